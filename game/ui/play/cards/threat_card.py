"""The threat forecast as a card: what each hero stands to suffer, the blows that make it up, and its spread."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect

from game.core.odds import Odds
from game.engine.space.position import Stance
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import percent, sentence
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.play.cards.card import Card
from game.ui.play.cards.odds_card import CHANCE, FIRM, draw_chart
from game.ui.play.cards.perils import blow_in_words, draw_blow
from game.ui.play.render.glyphs import glyph
from game.ui.play.render.prospect import DEADLY, Prospect, fall_of, harm_in_words, harm_of, is_threat, short_percent
from game.ui.widgets.canvas import Canvas
from game.views.records import CreatureView, Forecast, Intent
from game.views.roll_words import Names

WORTH_A_LINE = 0.1  # of expected harm
MOST_BLOWS = 6
COLUMN = 88
ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def ordinal(place: int) -> str:
    return f"{place}{ENDINGS.get(place if place < 20 else place % 10, 'th')}"


def trend(now: float, then: float) -> theme.Colour:
    if then == now:
        return theme.TEXT
    return theme.GOOD if then < now else theme.BAD


def describe_changes(card: Card, words: str, heroes: Sequence[CreatureView], prospect: Prospect) -> None:
    """A row for each hero: their threat, and what the walk would make of it."""
    ui = card.ui

    def heading(rect: Rect) -> None:
        title, harm, fall = split(rect, 0, COLUMN, COLUMN, gap=0)
        ui.text(words, title, FIRM, theme.PALE_GOLD)
        ui.text("Harm", harm, theme.TINY, theme.MUTED, "right")
        ui.text("Falls", fall, theme.TINY, theme.MUTED, "right")

    def row(hero: CreatureView, rect: Rect) -> None:
        now, then = prospect.now.get(hero.id), prospect.then.get(hero.id)
        face, name, harm, fall = split(rect, 24, 0, COLUMN, COLUMN, gap=0)
        ui.picture(portrait(hero.look), face.move(-2, 0))
        ui.name(hero.name, name, FIRM)
        harms, falls = (harm_of(now), harm_of(then)), (fall_of(now), fall_of(then))
        draw_change(ui, harm, harm_in_words(harms[0]), harm_in_words(harms[1]), trend(*harms))
        draw_change(ui, fall, short_percent(falls[0]), short_percent(falls[1]), trend(*map(float, falls)))

    if heroes:
        card.rule()
        card.row(18, heading)
    for hero in heroes:
        card.row(24, partial(row, hero))


def draw_change(
    ui: Canvas, rect: Rect, now: str, then: str, colour: theme.Colour, style: theme.Style = theme.STRONG
) -> int:
    """Against the right of the rect. Returns where it begins."""
    left = rect.right - ui.width(then, style)
    ui.text(then, rect.move_to(left=left, width=rect.right - left), style, colour, "right")
    if now != then:
        width = ui.width(f"{now}→", theme.TINY)
        left -= width
        ui.text(f"{now}→", rect.move_to(left=left, width=width), theme.TINY, theme.MUTED)
    return left


def describe_threat(
    card: Card, title: str, odds: Odds | None, blows: Sequence[Forecast], order: Sequence[int], name: Names
) -> None:
    """In full, for one hero. `order` is that in which the monsters will act."""
    ui = card.ui
    card.words(title, theme.PALE_GOLD, theme.STRONG, most=2)
    if odds is None or not (blows or is_threat(odds)):
        card.words("No known blow is coming.", theme.GOOD)
        return

    def headline(rect: Rect) -> None:
        falling = theme.BAD if odds.knockout >= DEADLY else theme.GOLD if odds.knockout else theme.MUTED
        figures = (
            ("harm", harm_in_words(harm_of(odds)), "Expected harm", theme.TEXT),
            ("skull", percent(odds.knockout), "Chance of falling", falling),
        )
        for half, (sign, figure, label, colour) in zip(split(rect, 0, 0), figures, strict=True):
            ui.picture(glyph(sign), Rect(half.left, half.top + 2, 27, 28))
            ui.text(figure, Rect(half.left + 31, half.top, half.width - 31, 32), CHANCE, colour)
            ui.text(label, half.move_to(height=16, top=half.top + 31), theme.SMALL, theme.MUTED)

    card.row(50, headline)
    if odds.mean_damage:
        with card.if_there_is_room():
            card.row(56, partial(draw_chart, ui, odds, False))
    if odds.kill:
        card.pair("Killed outright", percent(odds.kill), theme.BAD, FIRM)
    if blows:
        card.rule()
    for blow in blows[:MOST_BLOWS]:
        plan = blow.plan
        who = sentence(name(plan.actor)) if plan.actor in order else sentence(plan.name)
        when = ordinal(order.index(plan.actor) + 1) if plan.actor in order else ""
        card.row(theme.SMALL.line, partial(_draw_blow, ui, when, who, blow))
    if len(blows) > MOST_BLOWS:
        card.words(f"and {len(blows) - MOST_BLOWS} more", theme.MUTED)
    # Without this line, the blows that are listed wouldn't add up to the headline.
    if (rest := float(odds.mean_damage) - sum(float(blow.odds.mean_damage) for blow in blows)) >= WORTH_A_LINE:
        card.pair("What may follow from blows", f"{harm_in_words(rest)} harm", theme.MUTED)


def describe_staying(card: Card, odds: Odds | None) -> None:
    falls = f", falls {short_percent(fall_of(odds))}" if fall_of(odds) else ""
    card.rule()
    card.pair("Staying put", f"{harm_in_words(harm_of(odds))} harm{falls}", theme.MUTED)


def _draw_blow(ui: Canvas, when: str, who: str, blow: Forecast, rect: Rect) -> None:
    turn, rest = split(rect, 28, 0, gap=1)
    ui.text(when, turn, theme.TINY, theme.PALE_GOLD)
    draw_blow(ui, who if blow.plan.damage or not when else f"{who}: {blow.plan.name}", blow, rest)


def describe_intent(card: Card, intent: Intent, place: int | None) -> None:
    """`place` is its place among the monsters that will act, from 1."""
    ui, words = card.ui, f"Will {intent.words}" if intent.words else sentence(intent.kind)
    height = max(24, ui.height(words, card.width - 62, FIRM) + 4)

    def paint(rect: Rect) -> None:
        icon, label, turn = split(rect, 24, 0, 30, gap=4)
        ui.picture(sprite(intent.icon), icon.move_to(height=24), faded=bool(intent.spoiled))
        ui.paragraph(words, label.move(0, 3), FIRM, theme.FAINT if intent.spoiled else theme.TEXT)
        if intent.spoiled:
            struck = min(label.width, ui.width(words, FIRM))
            ui.box(Rect(label.left, label.top + 12, struck, 1), theme.TEXT, radius=0)
        if place:
            ui.text(ordinal(place), turn.move_to(height=24), theme.TINY, theme.PALE_GOLD, "right")

    card.row(height, paint)
    if intent.spoiled:
        card.words(f"Spoiled: {intent.spoiled}", theme.GOOD)
    elif intent.forecast:
        card.pair(sentence(intent.forecast.plan.name), blow_in_words(intent.forecast))
    for risk in () if intent.spoiled else intent.risks:
        card.words(f"May be stopped first: {risk.plan.name}, {percent(risk.odds.hit)} to hit.", theme.GOOD)
    if intent.squares and not intent.spoiled:
        card.words(_meaning_of_squares(intent), theme.MUTED)


def _meaning_of_squares(intent: Intent) -> str:
    if intent.fixed:
        return "It lands on the crossed squares."
    if intent.kind == "stunt":
        return "It would send its target over the striped squares."
    return "The striped squares follow its target."


def describe_spoiling(card: Card, now: Mapping[int, Intent], then: Mapping[int, Intent], name: Names) -> None:
    spoiled = [(one, it.spoiled) for one, it in then.items() if it.spoiled and one in now and not now[one].spoiled]
    for monster, why in spoiled[:3]:
        card.words(f"Spoils {name(monster)}: {why}", theme.GOOD)
    if len(spoiled) > 3:
        card.words(f"and {len(spoiled) - 3} more", theme.GOOD)


def describe_stance(card: Card, stance: Stance, name: Names) -> None:
    def some(foes: Sequence[int]) -> str:
        return " and ".join(map(name, foes)) if len(foes) <= 2 else f"{len(foes)} foes"

    lines = (
        ("flank", stance.flanks and f"Flanks {some(stance.flanks)}", theme.GOLD),
        ("high", stance.high and "High ground", theme.GOLD),
        ("cover", stance.cover_from and f"Cover from {some(stance.cover_from)}", theme.STAR),
        ("flank", stance.flanked_by and f"Flanked by {some(stance.flanked_by)}", theme.BAD),
    )
    for sign, words, colour in lines:
        if words:
            card.signed(glyph(sign), words, colour)
