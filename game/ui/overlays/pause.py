"""The pause menu, with every key."""

from functools import partial

from pygame import Rect

from game.campaign.game import Game
from game.ui import navigation, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm, Dialog
from game.ui.keymap import SLOTS, Command
from game.ui.launch import Launch
from game.ui.layout import Column, split
from game.ui.widgets import button, heading, key_cap, scrolling
from game.ui.widgets.buttons import Press


class PauseMenu(Dialog):
    def __init__(self, app: App, game: Game, launch: Launch) -> None:
        super().__init__(app)
        self.place = game.view().title
        self.launch = launch

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Paused", 1060, 640)
        menu, keys = split(body.union(foot), 250, 0, gap=28)
        column = Column(menu, gap=8)
        ui.text(self.place, column.take(26), theme.STRONG, theme.STAR, "centre")
        button(ui, column.take(44), "Resume", self.close, key=Command.BACK, primary=True)
        button(ui, column.take(44), "Full screen", self.app.toggle_full_screen, key=Command.FULL_SCREEN)
        column.skip(16)
        for label, leave in (
            ("Start again", partial(navigation.play, self.app, self.launch)),
            ("Leave for the title", partial(navigation.to_title, self.app)),
            ("Quit", self.app.quit),
        ):
            button(ui, column.take(44), label, partial(self._ask, label, leave))
        self._draw_keys(ui, keys)

    def _ask(self, label: str, leave: Press) -> None:
        self.app.push(Confirm(self.app, f"{label}?", "This delve will end here, and can’t be resumed.", label, leave))

    def _draw_keys(self, ui: Canvas, rect: Rect) -> None:
        lines = [(command.value, ui.keymap.hints(command)) for command in Command if command not in SLOTS]
        lines.append(("The action bar", [ui.keymap.hint(SLOTS[0]), "to", ui.keymap.hint(SLOTS[-1])]))
        half = (len(lines) + 1) // 2
        with scrolling(ui, rect, "keys") as column:
            heading(ui, column.take(30), "Keys")
            for index in range(half):
                for cell, (label, hints) in zip(split(column.take(26), 0, 0, gap=32), lines[index::half], strict=False):
                    right = cell.right
                    for hint in reversed(hints):
                        right = key_cap(ui, hint, midright=(right, cell.centery)).left - 4
                    ui.text(label, cell.move_to(width=right - cell.left), theme.SMALL)
