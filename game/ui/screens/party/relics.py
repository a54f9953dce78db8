"""A relic's words, and a row of relics, for any screen that shows them."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import Column
from game.ui.graphics.sprites import sprite
from game.ui.widgets import prose
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control
from game.views.records import RelicView


def draw_relic_words(ui: Canvas, column: Column, relic: RelicView) -> None:
    prose(ui, column, relic.gift)
    if relic.curse:
        prose(ui, column, f"Curse: {relic.curse}", theme.STRONG, theme.BAD)
    if relic.combines_with:
        prose(ui, column, f"✓ Combines with your {', '.join(relic.combines_with)}.", theme.SMALL, theme.GOOD)
    for label, themes in (("Builds on", relic.builds_on), ("Brings", relic.brings)):
        if themes:
            prose(ui, column, f"{label}: {', '.join(themes)}.", theme.SMALL, theme.MUTED)


def relic_tip(relic: RelicView) -> str:
    return f"{relic.name}\n{relic.gift}" + f"\nCurse: {relic.curse}" * bool(relic.curse)


def draw_relic_row(
    ui: Canvas, rect: Rect, relics: Sequence[RelicView], press: Callable[[], object] | None = None
) -> None:
    """They overlap if there are too many."""
    pitch = min(rect.height, (rect.width - rect.height) // max(1, len(relics) - 1))
    for index, relic in enumerate(relics):
        place = Rect(rect.left + index * pitch, rect.top, rect.height, rect.height)
        ui.picture(sprite(relic.icon), place)
        ui.control(Control(f"relic {relic.id}", place, press, tip=relic_tip(relic), focusable=False))
