"""A list that scrolls by wheel, by its bar, by the page keys, and to follow the focus."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import Column
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, Point, Scroll

GUTTER = 12


@contextmanager
def scrolling(ui: Canvas, rect: Rect, name: str, gap: int = 0, paged: bool = True) -> Iterator[Column]:
    """Draw rows into the column that this gives. The place is remembered by name, in `ui.focus.scrolls`.

    Unless it is `paged`, it leaves the page keys to another list.
    """
    scroll = ui.focus.scrolls.setdefault(name, Scroll(rect))
    scroll.rect, scroll.paged = rect, paged
    scroll.move(0)
    ui.focus.shown_scrolls.append(scroll)
    column = Column(Rect(rect.left, rect.top - scroll.offset, rect.width - GUTTER, rect.height), gap)
    outer = ui.surface.get_clip()
    ui.surface.set_clip(ui.px(rect).clip(outer))
    ui.scroll = scroll
    yield column
    ui.scroll = None
    ui.surface.set_clip(outer)
    scroll.height = column.y - column.rect.top - gap
    if scroll.height > rect.height:
        _scroll_bar(ui, scroll, name)


def _scroll_bar(ui: Canvas, scroll: Scroll, name: str) -> None:
    track = Rect(scroll.rect.right - 6, scroll.rect.top, 6, scroll.rect.height)
    length = max(24, track.height * track.height // scroll.height)
    hidden, travel = scroll.height - track.height, max(1, track.height - length)

    def drag(point: Point) -> None:
        scroll.move((point[1] - track.top - length / 2) / travel * hidden - scroll.offset)

    lit = ui.control(Control(f"{name} bar", track.inflate(8, 0), drag=drag, focusable=False))
    ui.box(track, theme.NIGHT)
    top = track.top + travel * min(scroll.offset, hidden) // hidden
    ui.box(Rect(track.left, top, track.width, length), theme.GOLD if lit else theme.BRONZE)
