"""The story so far, newest at the bottom."""

from collections import deque

from pygame import Rect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Scroll
from game.ui.widgets import scrolling, well
from game.ui.widgets.scrolling import GUTTER
from game.views.narration import Line, joined

KEPT = 500
GAP = 3
SIGNS = {"good": "▲ ", "bad": "▼ ", "note": "◆ "}  # so that a tone is not told by colour alone


class Log:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=KEPT)
        self._heights: deque[int] = deque(maxlen=KEPT)
        self.written = 0
        self._unmeasured = 0
        self._measured_for = (0, 0.0)

    def add(self, line: Line) -> None:
        if self.lines and (both := joined(self.lines[-1], line)):
            line = both
            self.lines.pop()
            if self._unmeasured:
                self._unmeasured -= 1
            else:
                self._heights.pop()
        self.lines.append(line)
        self.written += 1
        self._unmeasured += 1

    def draw(self, ui: Canvas, rect: Rect) -> None:
        room = well(ui, rect, padding=6)
        room.width += 3
        if self._measure(ui, room.width - GUTTER):
            scroll = ui.focus.scrolls.setdefault("log", Scroll(room))
            scroll.offset = scroll.height = sum(self._heights) + GAP * (len(self._heights) - 1)
        with scrolling(ui, room, "log", GAP) as column:
            for line, height in zip(self.lines, self._heights, strict=True):
                if column.y + height < room.top or column.y > room.bottom:
                    column.skip(height + GAP)
                else:
                    ui.paragraph(_signed(line), column.take(height), _style(line), theme.TONES[line.tone])

    def _measure(self, ui: Canvas, width: int) -> bool:
        """True if anything was new."""
        if self._measured_for != (width, ui.scale):
            self._measured_for, self._unmeasured = (width, ui.scale), len(self.lines)
            self._heights.clear()
        fresh = list(self.lines)[-self._unmeasured :] if self._unmeasured else []
        self._heights.extend(ui.height(_signed(line), width, _style(line)) for line in fresh)
        self._unmeasured = 0
        return bool(fresh)


def _signed(line: Line) -> str:
    return SIGNS.get(line.tone, "") + line.text


def _style(line: Line) -> theme.Style:
    return theme.SMALL._replace(bold=line.tone == "heading")
