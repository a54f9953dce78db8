"""A keyboard on the screen, for typing by gamepad or by mouse."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.devices.line_editor import LineEditor
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, key_hints
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.fields import draw_typing

if TYPE_CHECKING:
    from game.ui.shell.app import App

ACROSS = 12
PAGES = {
    "Latin": ("1234567890-_", "qwertyuiop’!", "asdfghjkl:?~", "zxcvbnm,./\\'"),
    "Accents": ("àáâãäåæąçćčď", "ðèéêëęěğìíîï", "łñńňòóôõöøőœ", "řśšşßþùúûüýž"),
    "Кириллица": ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбюіїє", "ґўђјљњћџ-’,."),
    "Ελληνικά": ("αβγδεζηθικλμ", "νξοπρσςτυφχψ", "ωάέήίόύώϊϋ-’", "1234567890,."),
}


class ScreenKeyboard(Dialog):
    def __init__(self, app: "App", editor: LineEditor) -> None:
        super().__init__(app)
        self.editor = editor
        self.page = next(iter(PAGES))
        self.capital = True
        self.focus.name = "key 1 0"

    def on_key(self, event: pygame.Event) -> bool:
        """A real keyboard takes over, in the field itself."""
        self.close()
        self.editor.on_screen = False
        self.app.top.focus.editor = self.editor
        return False

    def on_button(self, name: str) -> bool:
        if name == "start":  # where consoles have Done, it must not throw the text away
            self._done()
        return name == "start"

    def on_command(self, command: Command) -> bool:
        if command in TURNS:
            self.page = turned(PAGES, self.page, command)
            return True
        held_trigger = command in (Command.LESS, Command.MORE) and self.app.input.repeating
        return held_trigger or super().on_command(command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Keyboard", 780, 508)
        column = Column(body, gap=6)
        left, line, right = split(column.take(44), 44, 0, 44)
        button(ui, left, "←", partial(self.editor.key, pygame.K_LEFT))
        ui.box(line, theme.WELL, theme.STAR, line=2)
        draw_typing(ui, line.inflate(-20, -16), self.editor)
        button(ui, right, "→", partial(self.editor.key, pygame.K_RIGHT))
        column.skip(6)
        for rect, page in zip(split(column.take(34), *[0] * len(PAGES), gap=6), PAGES, strict=True):
            button(ui, rect, page, partial(setattr, self, "page", page), selected=page == self.page, style=theme.SMALL)
        for row, letters in enumerate(PAGES[self.page]):
            for index, rect in enumerate(split(column.take(48), *[0] * ACROSS, gap=6)):
                letter = letters[index]
                letter = letter.upper() if self.capital and len(letter.upper()) == 1 else letter
                button(ui, rect, letter, partial(self._type, letter), style=theme.LARGE, name=f"key {row} {index}")
        self._draw_long_keys(ui, column.take(44))
        hints, cancel, done = split(foot, 0, 140, 140)
        if ui.keymap.on_pad:
            key_hints(ui, hints, ("Alphabet", (Command.PREVIOUS_TAB, Command.NEXT_TAB)))
        button(ui, cancel, "Cancel", self.close, key=Command.BACK)
        button(ui, done, "Done", self._done, key=Command.MORE if ui.keymap.on_pad else None, primary=True)

    def _draw_long_keys(self, ui: Canvas, row: Rect) -> None:
        keys = (
            ("Capital", Command.LESS, partial(setattr, self, "capital", not self.capital)),
            ("Space", Command.ACTIONS, partial(self._type, " ")),
            ("Delete", Command.END_TURN, partial(self.editor.key, pygame.K_BACKSPACE)),
        )
        for rect, (label, key, press) in zip(split(row, 179, 0, 179, gap=6), keys, strict=True):
            selected = self.capital and key is Command.LESS
            button(ui, rect, label, press, key=key if ui.keymap.on_pad else None, selected=selected)

    def _type(self, letter: str) -> None:
        self.editor.insert(letter)
        self.capital = False

    def _done(self) -> None:
        self.close()
        self.editor.finish()
