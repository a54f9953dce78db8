"""The text of a field while it is being typed."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.ui.graphics.text import printable


@dataclass
class LineEditor:
    name: str  # of its control
    text: str
    limit: int
    commit: Callable[[str], object]
    caret: int | None = None  # None while all of the text is selected
    on_screen: bool = False  # the keyboard on the screen is asked for
    composing: str = ""  # what an input method holds at the caret, and may yet change
    area: pygame.Rect | None = None  # where it was last drawn, in pixels

    def finish(self) -> None:
        if self.composing:
            self.insert(self.composing)
        self.commit(self.text)

    def insert(self, typed: str) -> None:
        self.composing = ""
        before, after = self.halves()
        before += printable(typed)[: max(0, self.limit - len(before + after))]
        self.text, self.caret = before + after, len(before)

    def key(self, key: int) -> None:
        before, after = self.halves()
        if key == pygame.K_BACKSPACE:
            self.text, self.caret = before[:-1] + after, len(before[:-1])
        elif key == pygame.K_DELETE:
            self.text, self.caret = before + after[1:], len(before)
        elif key in (pygame.K_LEFT, pygame.K_HOME):
            self.caret = len(before[:-1]) if key == pygame.K_LEFT else 0
        elif key in (pygame.K_RIGHT, pygame.K_END):
            to_end = key == pygame.K_END or self.caret is None
            self.caret = len(self.text) if to_end else len(before + after[:1])

    def halves(self) -> tuple[str, str]:
        """What typing would leave before and after the caret."""
        return ("", "") if self.caret is None else (self.text[: self.caret], self.text[self.caret :])
