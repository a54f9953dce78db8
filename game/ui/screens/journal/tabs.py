"""A dialog with a row of tabs, each of which draws its own pages."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import Rect

from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.graphics.layout import split, stack
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, key_hints
from game.ui.widgets.canvas import Canvas

WIDEST_TAB = 290


class Pages(Protocol):
    title: str
    icon: str
    progress: str

    @property
    def chosen_name(self) -> str:
        """Of the control that has the focus when the tab is turned to."""

    def draw(self, ui: Canvas, rect: Rect) -> None: ...


class Tabbed(Dialog):
    def __init__(self, app: App, title: str, tabs: Sequence[Pages], first: int = 0) -> None:
        super().__init__(app)
        self.title, self.tabs = title, tabs
        self._turn_to(first)

    def _turn_to(self, index: int) -> None:
        self.index, tab = index, self.tabs[index]
        self.focus.name = tab.chosen_name or tab.title

    def on_command(self, command: Command) -> bool:
        if command in TURNS:
            self.app.audio.play("page")
            self._turn_to(turned(range(len(self.tabs)), self.index, command))
            return True
        return super().on_command(command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.title, 1180, 696)
        top, room = stack(body, 42, 0, gap=10)
        width = min(WIDEST_TAB, top.width // len(self.tabs) - 6)
        for index, (place, tab) in enumerate(zip(split(top, *[width] * len(self.tabs)), self.tabs, strict=True)):
            label, turn = f"{tab.title}: {tab.progress}", partial(self._turn_to, index)
            button(ui, place, label, turn, icon=tab.icon, selected=index == self.index, name=tab.title)
        self.tabs[self.index].draw(ui, room)
        keys, close = split(foot, 0, 160)
        key_hints(ui, keys, ("Another tab", (Command.PREVIOUS_TAB, Command.NEXT_TAB)))
        button(ui, close, "Close", self.close, key=Command.BACK)
