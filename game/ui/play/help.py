"""Every key of the play screen, and its two options."""

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.keymap import DIRECTIONS, SLOTS, Command
from game.ui.layout import Column, split
from game.ui.play.table import Preferences
from game.ui.widgets import button, heading, key_cap

C = Command
KEYS = {
    "Moving": (*DIRECTIONS, C.EXPLORE, C.LEAD, C.REST),
    "Acting": (
        C.CONFIRM, C.BACK, C.NEXT, C.ATTACK, C.INTERACT, C.ACTIONS, C.MORE, C.LESS, C.NEXT_TAB, C.END_TURN,
        C.AUTO_FIGHT,
    ),
    "Looking and saving": (
        C.LOOK, C.MAP, C.ZOOM_IN, C.ZOOM_OUT, C.SHEET, C.SPELLS, C.GROW, C.PAGE_UP, C.PAGE_DOWN, C.SPEED, C.FULL_SCREEN,
        C.QUICK_SAVE, C.QUICK_LOAD,
    ),
}  # fmt: skip
WORDING = {
    C.NEXT: "Next target",
    C.NEXT_TAB: "Next dial",
    C.PAGE_UP: "Scroll the log up",
    C.PAGE_DOWN: "Scroll the log down",
}
MOUSE = (
    "Click to walk, attack or use; point at anything to learn about it. Right-click cancels. "
    "The wheel zooms, and dragging with the right or middle button looks round."
)


class Help(Dialog):
    def __init__(self, app: App, preferences: Preferences) -> None:
        super().__init__(app)
        self.preferences = preferences

    def on_command(self, command: Command) -> bool:
        return super().on_command(Command.BACK if command is Command.HELP else command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, Command.HELP.value, 1000, 594)
        for rect, (title, commands) in zip(split(body, 0, 0, 0, gap=28), KEYS.items(), strict=True):
            column = Column(rect)
            heading(ui, column.take(28), title)
            for command in commands:
                row = column.take(27)
                right = row.right
                for hint in reversed(ui.keymap.hints(command)):
                    right = key_cap(ui, hint, midright=(right, row.centery)).left - 3
                ui.text(WORDING.get(command, command.value), row.move_to(width=right - row.left), theme.SMALL)
        slots = f"Keys {ui.keymap.hint(SLOTS[0])} to {ui.keymap.hint(SLOTS[-1])} press the bar's buttons. "
        ui.paragraph(slots + MOUSE, body.move_to(top=column.y + 14, height=44), theme.SMALL, theme.MUTED)
        speed, ending, close = split(foot, 0, 0, 160, gap=12)
        preferences = self.preferences
        button(ui, speed, f"Animation speed: ×{preferences.speed}", preferences.next_speed, key=C.SPEED, name="speed")
        label = f"End turns for me: {'on' if preferences.ends_turns else 'off'}"
        tip = "A turn ends itself when the hero has acted and stands next to a foe."
        button(ui, ending, label, self._toggle_ending, tip=tip, name="ending")
        button(ui, close, "Close", self.close, key=C.BACK)

    def _toggle_ending(self) -> None:
        self.preferences.ends_turns = not self.preferences.ends_turns
