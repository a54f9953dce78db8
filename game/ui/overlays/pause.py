"""The pause menu."""

from functools import partial

from game.ui import navigation, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm, Dialog
from game.ui.keymap import Command
from game.ui.layout import Column, split
from game.ui.rules.reader import RulesReader
from game.ui.saving.keeper import NO_GOING_BACK, Keeper
from game.ui.saving.lists import LoadList, SaveList
from game.ui.settings.screen import SettingsScreen
from game.ui.widgets import button
from game.ui.widgets.buttons import Press

ROW = 44


class PauseMenu(Dialog):
    def __init__(self, app: App, keeper: Keeper, open_help: Press) -> None:
        super().__init__(app)
        self.keeper = keeper
        self.open_help = open_help
        self.place = keeper.game.view().title + (" · one life" if keeper.launch.one_life else "")

    def draw(self, ui: Canvas) -> None:
        app, keeper = self.app, self.keeper
        body, foot = self.frame(ui, "Paused", 520, 548)
        column = Column(body.union(foot), gap=8)
        ui.text(self.place, column.take(26), theme.STRONG, theme.STAR, "centre")
        button(ui, column.take(ROW), "Resume", self.close, key=Command.BACK, primary=True)
        column.skip(8)
        self._draw_saving(ui, column)
        column.skip(8)
        button(ui, column.take(ROW), Command.HELP.value, self.open_help, key=Command.HELP)
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Rules", lambda: app.push(RulesReader(app, keeper.game.view().rules)), key=Command.RULES)
        button(ui, right, "Settings", lambda: app.push(SettingsScreen(app)))
        column.skip(8)
        button(ui, column.take(ROW), "Start again", self._ask_to_start_again)
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Leave for the title", partial(keeper.leave, partial(navigation.to_title, app)))
        button(ui, right, "Quit", app.quit)
        ui.text("Leaving saves the game. Continue picks it up.", column.take(22), theme.SMALL, theme.MUTED, "centre")

    def _draw_saving(self, ui: Canvas, column: Column) -> None:
        keeper = self.keeper
        barred = NO_GOING_BACK if keeper.launch.one_life else ""
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Save", self._save)
        button(ui, right, "Load", self._load, why_not=barred)
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, Command.QUICK_SAVE.value, self._quick_save, key=Command.QUICK_SAVE)
        button(ui, right, Command.QUICK_LOAD.value, keeper.quick_load, key=Command.QUICK_LOAD, why_not=barred)

    def _save(self) -> None:
        if self.keeper.launch.one_life:
            self._quick_save()
        else:
            self.app.push(SaveList(self.app, self.keeper, self.close))

    def _load(self) -> None:
        self.app.push(LoadList(self.app, self.keeper.load, self.keeper.count_as_unsaved))

    def _quick_save(self) -> None:
        if self.keeper.quick_save():
            self.close()

    def _ask_to_start_again(self) -> None:
        again = partial(self.keeper.leave, partial(navigation.play, self.app, self.keeper.launch))
        text = "The party begins afresh. This game is saved first, and can be loaded later."
        self.app.push(Confirm(self.app, "Start again?", text, "Start again", again))
