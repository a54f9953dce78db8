"""Every command of the play screen, with its keys. Choosing one gives it, so none needs a key or a button."""

from functools import partial

from pygame import Rect

from game.ui.devices.command_groups import GROUPS
from game.ui.devices.keymap import SLOTS, Command
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.screens.menus.settings import SettingsScreen
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, heading, key_cap
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

C = Command
COLUMNS = (("Moving",), ("Acting",), ("Looking", "The game"))
ROW, ADVICE = 30, 40  # heights
WORDING = {
    C.NEXT: "Next target",
    C.PREVIOUS: "Previous target",
    C.NEXT_TAB: "Next dial",
    C.PREVIOUS_TAB: "Previous dial",
    C.PAGE_UP: "Scroll the log up",
    C.PAGE_DOWN: "Scroll the log down",
}
MOUSE = (
    "Click to walk, attack or use; point at anything to learn about it. Right-click cancels. "
    "The wheel zooms, and dragging with the right or middle button looks round."
)
PAD = "The d-pad and the left stick walk, or move the cursor while you aim or look. Choose any command here to give it."


class Help(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus.name = app.input.last_listed.name

    def on_command(self, command: Command) -> bool:
        return super().on_command(Command.BACK if command is Command.HELP else command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, C.HELP.value, 1060, 696)
        lists, advice = stack(body, 0, ADVICE)
        longest = max(sum(1 + len(GROUPS[title]) for title in titles) for titles in COLUMNS)
        row = min(ROW, lists.height // longest)
        for rect, titles in zip(split(lists, 0, 0, 0, gap=24), COLUMNS, strict=True):
            column = Column(rect)
            for title in titles:
                heading(ui, column.take(row), title)
                for command in GROUPS[title]:
                    if command is not C.HELP:
                        self._draw_command(ui, column.take(row), command)
        slots = f"Keys {ui.keymap.hint(SLOTS[0])} to {ui.keymap.hint(SLOTS[-1])} press the bar’s buttons. "
        ui.paragraph(PAD if ui.keymap.on_pad else slots + MOUSE, advice.inflate(-16, 0), theme.SMALL, theme.MUTED)
        settings, _, close = split(foot, 260, 0, 160)
        button(
            ui,
            settings,
            "Settings and rebinding",
            lambda: self.app.push(SettingsScreen(self.app)),
            icon="icon/settings",
        )
        button(ui, close, "Close", self.close, key=C.BACK)

    def _draw_command(self, ui: Canvas, row: Rect, command: Command) -> None:
        lit = ui.control(Control(command.name, row, partial(self._give, command)))
        if lit:
            ui.box(row, theme.RAISED, theme.GOLD)
        room = row.inflate(-16, 0)
        for hint in reversed(ui.keymap.hints(command)):
            room.width -= key_cap(ui, hint, midright=room.midright).width + 3
        ui.text(WORDING.get(command, command.value), room, theme.SMALL, theme.PALE_GOLD if lit else theme.TEXT)

    def _give(self, command: Command) -> None:
        while self.app.top.overlay:  # the pause menu may lie between
            self.app.top.close()
        self.app.input.last_listed = command
        self.app.input.command(command)
