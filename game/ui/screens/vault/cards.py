"""A row of tall cards, of which the player picks one."""

from collections.abc import Callable

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred, split
from game.ui.graphics.sprites import sprite
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

WIDTH, GAP, MARGINS = 290, 12, 44


def width_for(cards: int) -> int:
    """Of the dialog."""
    return max(2, cards) * (WIDTH + GAP) - GAP + MARGINS


def places_for(body: Rect, cards: int) -> list[Rect]:
    return split(centred(body, cards * (WIDTH + GAP) - GAP, body.height), *[WIDTH] * cards, gap=GAP)


def card(
    ui: Canvas, rect: Rect, title: str, icon: str, press: Callable[[], object], name: str, why_not: str = ""
) -> Column:
    """Returns the room below its title."""
    lit = ui.control(Control(name, rect, press, why_not=why_not))
    ui.box(rect, theme.RAISED if lit else theme.WELL, theme.GOLD if lit else theme.EDGE, line=2 if lit else 1)
    column = Column(rect.inflate(-28, -24), gap=6)
    ui.picture(sprite(icon), column.take(96), faded=bool(why_not))
    ui.name(title, column.take(30), theme.LARGE, theme.PALE_GOLD if lit else theme.TEXT, "centre")
    return column
