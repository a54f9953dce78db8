"""The journal: quests, the bestiary and any relics."""

from game.session.game import Game
from game.ui.devices.keymap import Command
from game.ui.screens.journal.bestiary import BeastPages
from game.ui.screens.journal.quests import QuestPages
from game.ui.screens.journal.relics import RelicPages
from game.ui.screens.journal.tabs import Pages, Tabbed
from game.ui.shell.app import App


class Journal(Tabbed):
    def __init__(self, app: App, game: Game) -> None:
        view = game.view()
        tabs: list[Pages] = [QuestPages(view.quests), BeastPages(game.bestiary())]
        tabs += [RelicPages(view.relics)] if view.relics else []
        super().__init__(app, "Journal", tabs, 0 if view.quests else len(tabs) - 1)

    def on_command(self, command: Command) -> bool:
        return super().on_command(Command.BACK if command is Command.JOURNAL else command)
