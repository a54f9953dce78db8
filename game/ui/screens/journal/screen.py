"""The journal's frame, and its two tabs."""

from functools import partial

from game.session.game import Game
from game.ui.devices.keymap import TURNS, Command
from game.ui.graphics.layout import split, stack
from game.ui.screens.journal.bestiary import BeastPages
from game.ui.screens.journal.quests import QuestPages
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, key_hints
from game.ui.widgets.canvas import Canvas


class Journal(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        quests = game.view().quests
        self.tabs: list[QuestPages | BeastPages] = [QuestPages(quests), BeastPages(game.bestiary())]
        self._turn_to(0 if quests else 1)

    def _turn_to(self, index: int) -> None:
        self.index, tab = index, self.tabs[index]
        self.focus.name = tab.chosen_name or tab.title

    def on_command(self, command: Command) -> bool:
        if command in TURNS:
            self.app.audio.play("page")
            self._turn_to(1 - self.index)
            return True
        return super().on_command(Command.BACK if command is Command.JOURNAL else command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Journal", 1180, 696)
        top, room = stack(body, 42, 0, gap=10)
        for index, (place, tab) in enumerate(zip(split(top, 290, 290), self.tabs, strict=True)):
            label, turn = f"{tab.title}: {tab.progress}", partial(self._turn_to, index)
            button(ui, place, label, turn, icon=tab.icon, selected=index == self.index, name=tab.title)
        self.tabs[self.index].draw(ui, room)
        keys, close = split(foot, 0, 160)
        key_hints(ui, keys, ("Quests or bestiary", (Command.PREVIOUS_TAB, Command.NEXT_TAB)))
        button(ui, close, "Close", self.close, key=Command.BACK)
