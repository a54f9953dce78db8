"""The pause menu."""

from functools import partial

from pygame import Rect

from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.saving.replay_saver import save_replay
from game.ui.saving.saver import NO_GOING_BACK, Saver
from game.ui.screens.menus.rules_reader import RulesReader
from game.ui.screens.menus.save_lists import LoadList, SaveList
from game.ui.screens.menus.settings import SettingsScreen
from game.ui.shell import navigation
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Dialog, Message
from game.ui.widgets import button
from game.ui.widgets.buttons import Press
from game.ui.widgets.canvas import Canvas

ROW = 44


class PauseMenu(Dialog):
    def __init__(self, app: App, saver: Saver, open_help: Press) -> None:
        super().__init__(app)
        self.saver = saver
        self.open_help = open_help
        self.place = saver.game.view().title + (" · one life" if saver.launch.one_life else "")

    def draw(self, ui: Canvas) -> None:
        app, saver = self.app, self.saver
        body, foot = self.frame(ui, "Paused", 520, 548)
        column = Column(body.union(foot), gap=8)
        ui.text(self.place, column.take(26), theme.STRONG, theme.STAR, "centre")
        button(ui, column.take(ROW), "Resume", self.close, key=Command.BACK, primary=True)
        column.skip(8)
        self._draw_saving(ui, column)
        column.skip(8)
        self._draw_help(ui, column.take(ROW))
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Rules", lambda: app.push(RulesReader(app, saver.game.view().rules)), key=Command.RULES)
        button(ui, right, "Settings", lambda: app.push(SettingsScreen(app)))
        column.skip(8)
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Start again", self._ask_to_start_again)
        button(ui, right, "Save a replay", partial(save_replay, app, saver.game))
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Leave for the title", partial(saver.leave, partial(navigation.to_title, app)))
        button(ui, right, "Quit", app.quit)
        leaving = saver.launch.why_unsaved or "Leaving saves the game. Continue picks it up."
        ui.text(leaving, column.take(22), theme.SMALL, theme.MUTED, "centre")

    def _draw_help(self, ui: Canvas, row: Rect) -> None:
        level = self.saver.game.world.level
        if level.hint:
            place, row = split(row, 140, 0)
            hint = Message(self.app, "A hint", f"{level.text}\n{level.hint}".strip())
            button(ui, place, "Hint", partial(self.app.push, hint), icon="icon/hint")
        button(ui, row, Command.HELP.value, self.open_help, key=Command.HELP)

    def _draw_saving(self, ui: Canvas, column: Column) -> None:
        saver = self.saver
        unsaved = saver.launch.why_unsaved
        barred = NO_GOING_BACK if saver.launch.one_life else unsaved
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, "Save", self._save, why_not=unsaved)
        button(ui, right, "Load", self._load, why_not=barred)
        left, right = split(column.take(ROW), 0, 0)
        button(ui, left, Command.QUICK_SAVE.value, self._quick_save, key=Command.QUICK_SAVE, why_not=unsaved)
        button(ui, right, Command.QUICK_LOAD.value, saver.quick_load, key=Command.QUICK_LOAD, why_not=barred)

    def _save(self) -> None:
        if self.saver.launch.one_life:
            self._quick_save()
        else:
            self.app.push(SaveList(self.app, self.saver, self.close))

    def _load(self) -> None:
        self.app.push(LoadList(self.app, self.saver.load, self.saver.count_as_unsaved))

    def _quick_save(self) -> None:
        if self.saver.quick_save():
            self.close()

    def _ask_to_start_again(self) -> None:
        again = partial(self.saver.leave, partial(navigation.play, self.app, self.saver.launch))
        fate = self.saver.launch.why_unsaved or "This game is saved first, and can be loaded later."
        text = f"The party begins afresh. {fate}"
        self.app.push(Confirm(self.app, "Start again?", text, "Start again", again))
