"""The words of an ending, which appear a passage at a time and scroll if they are long."""

import re
from itertools import accumulate

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.theme import Style
from game.ui.screens.party.remarks import draw_remark, remark_height, remark_in
from game.ui.widgets import prose, scrolling
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Scroll
from game.ui.widgets.scrolling import GUTTER
from game.views.records import View

STYLE, GAP, MARGIN = Style(19), 14, 24
LEAST_SECONDS, LETTERS_A_SECOND, FADE_SECONDS = 3.2, 30, 1.0


class Tale:
    def __init__(self, view: View) -> None:
        paragraphs = [line.strip() for line in view.ending.splitlines() if line.strip()]
        self.passages = re.split(r"(?<=[.!?])\s+", paragraphs[0]) if len(paragraphs) == 1 else paragraphs
        self._remarks = [remark_in(passage, view) for passage in self.passages]
        pauses = [max(LEAST_SECONDS, len(passage) / LETTERS_A_SECOND) for passage in self.passages[:-1]]
        self._starts = list(accumulate(pauses, initial=0.0))
        self._last_in_sight = -1
        self.age = 0.0  # seconds
        self._scroll: Scroll | None = None

    @property
    def is_told(self) -> bool:
        """As far as there is room for, since the rest is shown whole as the reader scrolls."""
        return self.age >= self._starts[self._last_in_sight] + FADE_SECONDS

    @property
    def has_more_below(self) -> bool:
        scroll = self._scroll
        return scroll is not None and scroll.offset + scroll.rect.height < scroll.height

    def tell_all(self) -> None:
        self.age = max(self.age, self._starts[-1] + FADE_SECONDS)

    def scroll_by(self, lines: int) -> None:
        if self._scroll:
            self._scroll.move(lines * STYLE.line)

    def turn_page(self) -> None:
        """The last lines stay in sight, so that the eye can find its place."""
        if self._scroll:
            self.scroll_by(max(1, self._scroll.rect.height // STYLE.line - 2))

    def draw(self, ui: Canvas, most: Rect) -> Rect:
        """Returns as much of the room as it takes."""
        width = most.width - 2 * MARGIN - GUTTER
        heights = [
            remark_height(ui, remark, width, STYLE) if remark else ui.height(passage, width, STYLE)
            for passage, remark in zip(self.passages, self._remarks, strict=True)
        ]
        room = most.move_to(height=min(most.height, sum(heights) + GAP * (len(heights) - 1) + 2 * MARGIN))
        tops = accumulate((height + GAP for height in heights[:-1]), initial=2 * MARGIN)
        self._last_in_sight = sum(top < room.height for top in tops) - 1
        ui.shade(room, theme.NIGHT, 240)  # a star behind the words would pass for punctuation
        ui.box(room, None, theme.BRONZE, radius=0)
        if self._scroll and self._scroll.offset:  # the reader is ahead
            self.tell_all()
        with scrolling(ui, room.inflate(-2 * MARGIN, -2 * MARGIN), "tale", gap=GAP) as column:
            for passage, remark, start, height in zip(self.passages, self._remarks, self._starts, heights, strict=True):
                shown = min(1, round((self.age - start) / FADE_SECONDS, 1))
                if shown <= 0:
                    column.take(height)
                elif remark:
                    draw_remark(ui, column, remark, STYLE, shown)
                else:
                    prose(ui, column, passage, STYLE, theme.mix(theme.NIGHT, theme.TEXT, shown))
        self._scroll = ui.focus.scrolls["tale"]
        return room
