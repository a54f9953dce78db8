"""The rows of a card that say what the ground, a trap or a crash would do, and where a shove would end."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.core.plans import PHYSICAL
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.lettering import percent, sentence
from game.ui.graphics.sprites import sprite
from game.ui.play.cards.card import Card
from game.ui.widgets.canvas import Canvas
from game.views.records import Forecast, Preview
from game.views.roll_words import Names, response_lines

KINDS = ("ground", "trap", "crash")
MOST = 4


def perils_in(preview: Preview) -> list[Forecast]:
    return [forecast for forecast in preview.forecasts if forecast.plan.kind in KINDS]


def own_rolls(preview: Preview) -> list[Forecast]:
    """The forecasts of the action itself, without what it would set off."""
    return [forecast for forecast in preview.forecasts if forecast.plan.kind not in KINDS]


def knockout_word(forecast: Forecast) -> str:
    return "ends this phase" if forecast.ends_phase else "knockout"


def describe_aftermath(card: Card, preview: Preview, name: Names) -> None:
    perils = perils_in(preview)
    if not (perils or preview.shoves or preview.spoils):
        return
    card.rule()
    for line in preview.spoils[:MOST]:
        card.words(sentence(line), theme.PALE_GOLD)
    for shove in preview.shoves[:MOST]:
        card.words(sentence(shove.words), theme.PALE_GOLD)
    describe_perils(card, perils, name)


def describe_perils(card: Card, perils: Sequence[Forecast], name: Names) -> None:
    """The same peril met several times, as on a walk through flames, is one row. So are like victims."""
    met: dict[tuple[str, int | None], list[Forecast]] = {}
    for peril in perils:
        met.setdefault((peril.plan.name, peril.plan.target), []).append(peril)
    rows: dict[tuple[str, ...], list[Forecast]] = {}
    for first, *rest in met.values():
        plan, times = first.plan, f" × {len(rest) + 1}" if rest else ""
        notes = [f"{response}: {meaning}" for response, meaning in response_lines(plan)]
        notes += [f"{knockout_word(first)} {percent(first.odds.knockout)}"] if first.odds.knockout and not rest else []
        whom = name(plan.target) if plan.target else ""
        rows.setdefault((sentence(plan.name) + times, whom, blow_in_words(first), *notes), []).append(first)
    for (label, whom, _, *notes), victims in list(rows.items())[:MOST]:
        if len(victims) > 1:
            notes.insert(0, f"{whom} × {len(victims)}")
        elif whom:
            label += f": {whom}"
        card.row(theme.SMALL.line + 1, partial(draw_blow, card.ui, label, victims[0]))
        card.words(sentence(", ".join(notes)), theme.GOLD, theme.TINY)
    if len(rows) > MOST:
        card.words(f"and {len(rows) - MOST} more", theme.MUTED)


def draw_blow(ui: Canvas, label: str, blow: Forecast, rect: Rect) -> None:
    words = blow_in_words(blow)
    name, element, odds = split(rect, 0, 14, min(150, ui.width(words, theme.SMALL)), gap=2)
    ui.name(label, name, theme.SMALL)
    if blow.plan.element != PHYSICAL:
        ui.picture(sprite(f"element/{blow.plan.element}"), element)
    ui.name(words, odds, theme.SMALL, theme.MUTED, "right")


def blow_in_words(blow: Forecast) -> str:
    plan, chance = blow.plan, percent(blow.odds.hit)
    if not plan.damage:
        return chance
    amount = f"{plan.damage}{', or half' if plan.half_on_failure else ''}"
    return str(plan.damage) if blow.odds.hit == 1 else f"{chance} for {amount}"
