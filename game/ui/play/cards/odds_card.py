"""The odds card: every die and modifier of both sides, and exactly what may come of them."""

from fractions import Fraction
from functools import partial
from itertools import zip_longest

from pygame import Rect

from game.core.dice import Formula, signed
from game.core.odds import Odds
from game.core.plans import Plan
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import percent, sentence
from game.ui.graphics.sprites import sprite
from game.ui.graphics.theme import Style
from game.ui.play.cards.card import Card, pair
from game.ui.play.cards.perils import describe_aftermath, knockout_word, own_rolls
from game.ui.play.cards.placing import CARD
from game.ui.widgets import bar
from game.ui.widgets.canvas import Canvas
from game.views.records import Forecast, Preview
from game.views.roll_words import Names, edge_line, position_line, response_lines

MOST_BARS = 40
MOST_TARGETS = 5
NAME_LINES = 3
CHANCE = Style(26, bold=True)
FIRM = Style(13, bold=True)


def odds_card(ui: Canvas, preview: Preview, name: Names) -> Card:
    """For a preview that has rolls of its own."""
    card, rolls = Card(ui, CARD, theme.GOLD), own_rolls(preview)
    plan, odds = rolls[0].plan, rolls[0].odds
    card.row(40, partial(_headline, ui, plan, odds, name))
    card.row(9, lambda rect: bar(ui, rect.move_to(height=6), float(odds.hit), 1, chance_colour(odds.hit)))
    _sides(card, plan, name)
    if odds.countered:
        card.pair("Countered", percent(odds.countered), theme.VIOLET)
    if plan.damage:
        _damage(card, rolls[0], plan.damage)
    for note in plan.notes:
        card.words(sentence(note), theme.STAR)
    if len(rolls) > 1:
        _targets(card, rolls, name)
    describe_aftermath(card, preview, name)
    if preview.retort:
        _retort(card, preview.retort)
    return card


def terms(formula: Formula | None) -> list[tuple[str, str]]:
    """Each handful of dice and each modifier, by name."""
    if formula is None:
        return []
    rows = [
        (sentence(dice.name or formula.name or "roll"), f"D{dice.sides}" if dice.number == 1 else str(dice))
        for dice in formula.dice
    ]
    if len(rows) == 1 and any(sentence(modifier.name) == rows[0][0] for modifier in formula.modifiers):
        rows = [("Dice", rows[0][1])]  # or two rows would have one name
    for modifier in formula.modifiers:
        rows.append((sentence(modifier.name), signed(modifier.value) if rows else str(modifier.value)))
    return rows


def chance_colour(chance: Fraction) -> theme.Colour:
    if chance >= 0.6:
        return theme.GOOD
    return theme.GOLD if chance >= 0.35 else theme.BAD


def _headline(ui: Canvas, plan: Plan, odds: Odds, name: Names, rect: Rect) -> None:
    left, right = split(rect, 0, ui.width(percent(odds.hit), CHANCE) + 2, gap=4)
    if plan.half_on_failure:
        aim = "for full damage"
    elif plan.kind == "attack":
        aim = "to hit"
    else:
        aim = "to succeed"
    ui.text(percent(odds.hit), right, CHANCE, chance_colour(odds.hit), "right")
    ui.name(sentence(plan.name), left.move_to(height=21), theme.STRONG, theme.PALE_GOLD)
    ui.text(f"Chance {aim}", left.move_to(height=16, top=rect.top + 20), theme.SMALL, theme.MUTED)


def _sides(card: Card, plan: Plan, name: Names) -> None:
    if plan.roll is None and plan.against is None:
        if plan.target is not None and (plan.kind != "stunt" or plan.target != plan.actor):
            card.pair("Target", sentence(name(plan.target)), style=FIRM)
        return
    ui = card.ui

    def both(own: tuple[str, str], theirs: tuple[str, str], rect: Rect) -> None:
        for half, term in zip(split(rect, 0, 0, gap=20), (own, theirs), strict=True):
            pair(ui, half, *term)
        ui.box(Rect(rect.centerx, rect.top, 1, rect.height), theme.RAISED, radius=0)

    if not plan.against:
        defender = ""
    elif plan.target is None:
        defender = "Against"
    else:
        defender = sentence(name(plan.target))
    names = sentence(name(plan.actor)), defender
    tallest = max(ui.height(one, (card.width - 20) // 2, FIRM) for one in names)

    def titles(rect: Rect) -> None:
        for half, one, colour in zip(split(rect, 0, 0, gap=20), names, (theme.STAR, theme.BAD), strict=True):
            ui.paragraph(one, half.move(0, 1), FIRM, colour)

    card.row(min(tallest, NAME_LINES * FIRM.line) + 2, titles)
    for own, theirs in zip_longest(terms(plan.roll), terms(plan.against), fillvalue=("", "")):
        card.row(theme.SMALL.line, partial(both, own, theirs))
    if plan.roll and plan.against and not plan.ties_succeed:
        card.words("A tie fails.", theme.FAINT, theme.TINY)
    for formula, whose in ((plan.roll, ""), (plan.against, "their ")):
        if formula and formula.edge_reason:
            helps = (formula.edge > 0) == (formula is plan.roll)
            colour = theme.GOOD if helps else theme.BAD
            card.words(sentence(whose + edge_line(formula)), colour if formula.edge else theme.GOLD)


def _damage(card: Card, forecast: Forecast, damage: Formula) -> None:
    plan, odds = forecast.plan, forecast.odds
    card.rule()
    card.pair(sentence(plan.helps or "damage"), str(damage), style=FIRM)
    if len(parts := terms(damage)) > 1:
        card.words(", ".join(f"{label} {value}" for label, value in parts), theme.MUTED, theme.TINY)
    _responses(card, plan)
    if damage.dice:
        with card.if_there_is_room():
            card.row(48, partial(draw_chart, card.ui, odds, bool(plan.helps)))
    card.pair("On average", f"{float(odds.mean_damage):.1f}")
    if not plan.helps:
        label = sentence(knockout_word(forecast))
        card.pair(label, percent(odds.knockout), theme.GOLD if odds.knockout else theme.MUTED, FIRM)


def _responses(card: Card, plan: Plan) -> None:
    for label, meaning in response_lines(plan):
        card.pair(sentence(label), meaning, theme.GOLD, FIRM)


def draw_chart(ui: Canvas, odds: Odds, helps: bool, rect: Rect) -> None:
    """A bar for each amount, gold and striped where it would knock out."""
    chances = {amount: float(chance) for amount, chance in odds.damage}
    nothing = chances.pop(0, 0)
    if not chances:
        return
    low, high = min(chances), max(chances)
    span = (high - low) // MOST_BARS + 1
    bars = [sum(chances.get(at + more, 0) for more in range(span)) for at in range(low, high + 1, span)]
    plot = Rect(rect.left, rect.top + 3, rect.width, rect.height - 18)
    labels = Rect(rect.left, plot.bottom + 1, rect.width, 14)
    ui.box(Rect(plot.left, plot.bottom, plot.width, 1), theme.EDGE, radius=0)
    if nothing:
        ui.text(percent(odds.damage[0][1]), plot.move(0, 6), theme.SMALL, theme.MUTED)
        ui.text("Nothing", labels, theme.TINY, theme.MUTED)
    start = plot.left + (56 if nothing else 0)
    pitch = min(28, (plot.right - start) // len(bars))
    tallest, at_least = max(bars), sum(bars)
    for index, chance in enumerate(bars):
        height = max(1, round(plot.height * chance / tallest)) if chance else 0
        knocks_out = not helps and at_least <= odds.knockout + 1e-12
        if helps:
            colour = theme.GOOD
        elif knocks_out:
            colour = theme.GOLD
        else:
            colour = theme.BLOOD
        ui.box(Rect(start + index * pitch, plot.bottom - height, max(1, pitch - 2), height), colour, radius=0)
        if knocks_out:
            for y in range(plot.bottom - 4, plot.bottom - height, -5):
                ui.box(Rect(start + index * pitch, y, max(1, pitch - 2), 1), theme.BRONZE, radius=0)
        at_least -= chance
    numbered = range(len(bars)) if pitch >= 18 else (0, len(bars) // 2, len(bars) - 1)
    for index in numbered:
        under = labels.move_to(width=36, centerx=start + index * pitch + pitch // 2 - 1)
        ui.text(str(low + index * span), under, theme.TINY, theme.MUTED, "centre")


def _targets(card: Card, forecasts: list[Forecast], name: Names) -> None:
    card.rule()
    for forecast in forecasts[:MOST_TARGETS]:
        plan, odds = forecast.plan, forecast.odds
        knockout = f", {knockout_word(forecast)} {percent(odds.knockout)}" if plan.damage and not plan.helps else ""
        is_immune = any(one.how == "immune" for one in plan.responses) and not odds.mean_damage
        figures = "Immune" if is_immune else percent(odds.hit) + knockout
        card.pair(sentence(plan.name if plan.target is None else name(plan.target)), figures)
    if len(forecasts) > MOST_TARGETS:
        card.words(f"and {len(forecasts) - MOST_TARGETS} more", theme.MUTED)


def _retort(card: Card, retort: Forecast) -> None:
    ui, odds = card.ui, retort.odds
    card.rule()
    heading = f"In return: {retort.plan.name}" if retort.plan.kind == "spell" else "In return"
    card.pair(heading, f"{percent(odds.hit)} for {retort.plan.damage} damage")
    if placed := position_line(retort.plan):
        card.words(sentence(placed), theme.GOLD)
    _responses(card, retort.plan)
    for note in retort.plan.notes:
        card.words(sentence(note), theme.MUTED)
    if odds.knockout:
        card.pair("Knocks you out", percent(odds.knockout), theme.BAD)

    def warn(rect: Rect) -> None:
        strip = rect.move_to(height=22, top=rect.top + 4)
        ui.box(strip, theme.mix(theme.BLOOD, theme.NIGHT, 0.45))
        ui.picture(sprite("icon/skull"), strip.move_to(width=26))
        ui.text(f"It can kill outright: {percent(odds.kill)}", strip.move(28, 0), FIRM)

    if odds.kill:
        card.row(26, warn)
