"""The story so far, newest at the bottom."""

from pygame import Rect

from game.ui.graphics import theme
from game.ui.play.state.message_log import MessageLog
from game.ui.widgets import scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Scroll
from game.ui.widgets.scrolling import GUTTER
from game.views.phrases import Line

GAP = 3
SIGNS = {"good": "▲ ", "bad": "▼ ", "note": "◆ "}  # so that a tone is not told by colour alone


class LogPanel:
    def __init__(self) -> None:
        self._heights: dict[Line, int] = {}
        self._measured_for = (0, 0.0)  # the width and the scale
        self._written = 0

    def draw(self, ui: Canvas, rect: Rect, log: MessageLog) -> None:
        room = well(ui, rect, padding=6)
        room.width += 3
        if self._measure(ui, room.width - GUTTER, log):
            scroll = ui.focus.scrolls.setdefault("log", Scroll(room))
            scroll.offset = scroll.height = sum(self._heights[line] + GAP for line in log.lines) - GAP
        with scrolling(ui, room, "log", GAP) as column:
            for line in log.lines:
                height = self._heights[line]
                if column.y + height < room.top or column.y > room.bottom:
                    column.skip(height + GAP)
                else:
                    ui.paragraph(_signed(line), column.take(height), _style(line), theme.TONES[line.tone])

    def _measure(self, ui: Canvas, width: int, log: MessageLog) -> bool:
        """True if anything was new."""
        same_size = self._measured_for == (width, ui.scale)
        if same_size and self._written == log.written:
            return False
        known = self._heights if same_size else {}
        self._heights = {line: known.get(line) or ui.height(_signed(line), width, _style(line)) for line in log.lines}
        self._measured_for, self._written = (width, ui.scale), log.written
        return True


def _signed(line: Line) -> str:
    return SIGNS.get(line.tone, "") + line.text


def _style(line: Line) -> theme.Style:
    return theme.SMALL._replace(bold=line.tone == "heading")
