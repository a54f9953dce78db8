"""Windows within the window: the frame of every overlay, a message and a question."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import centred, split, stack
from game.ui.shell.scene import Scene
from game.ui.widgets import button, panel, prose, scrolling
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dialog_header import torchlit_wall
from game.ui.widgets.scrolling import GUTTER

if TYPE_CHECKING:
    from game.ui.shell.app import App

FRAME_HEIGHT = 148  # what a dialog's title, foot and margins take
WIDTH = 620


class Dialog(Scene):
    overlay = True
    notice_top = 6

    def frame(self, ui: Canvas, title: str, width: int, height: int, *, ours: bool = True) -> tuple[Rect, Rect]:
        """Draws the panel, and returns its body and its row for buttons. A title that is not `ours` is set in Inter."""
        inside = panel(ui, centred(ui.rect, width, min(height, ui.rect.height - 24)), ornate=True, padding=22)
        top, body, foot = stack(inside, 40, 0, 40, gap=12)
        torchlit_wall(ui, Rect(top.left - 17, top.top - 17, top.width + 34, top.height + 13), self.app.time)
        ui.text(title, top.inflate(-120, 0).move(0, -8), theme.HEADING if ours else theme.LARGE, theme.GOLD, "centre")
        rule = Rect(top.left - 17, top.bottom - 4, top.width + 34, 1)
        ui.box(rule, theme.EDGE, radius=0)
        ui.box(centred(rule, 120, 1), theme.GOLD, radius=0)
        return body, foot

    def on_command(self, command: Command) -> bool:
        if command is Command.BACK:
            self.close()
        return command is Command.BACK

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.on_command(Command.BACK)


class Message(Dialog):
    """Plain text of any length."""

    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title = title
        self.text = text

    def on_drop(self, path: Path) -> None:
        self.close()
        self.app.top.on_drop(path)

    def draw(self, ui: Canvas) -> None:
        paragraphs = self.text.splitlines()
        height = sum(ui.height(paragraph, WIDTH - 44 - GUTTER) + 10 for paragraph in paragraphs)
        body, foot = self.frame(ui, self.title, WIDTH, FRAME_HEIGHT + height, ours=False)
        with scrolling(ui, body, "text", gap=10) as column:
            for paragraph in paragraphs:
                prose(ui, column, paragraph)
        self.draw_buttons(ui, foot)

    def draw_buttons(self, ui: Canvas, foot: Rect) -> None:
        button(ui, centred(foot, 180, foot.height), "Close", self.close, key=Command.BACK)


class Confirm(Message):
    def __init__(self, app: "App", title: str, text: str, yes: str, agreed: Callable[[], object]) -> None:
        super().__init__(app, title, text)
        self.yes = yes
        self.agreed = agreed

    def draw_buttons(self, ui: Canvas, foot: Rect) -> None:
        left, right = split(foot, 0, 0, gap=12)
        button(ui, left, self.yes, self._agree, primary=True)
        button(ui, right, "Cancel", self.close, key=Command.BACK)

    def _agree(self) -> None:
        self.close()
        self.agreed()
