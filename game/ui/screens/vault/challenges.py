"""Picking the challenges for the next run."""

from collections.abc import Callable
from functools import partial

from game.maps.generator.tables import tables, together
from game.saves.profile.summary import Profile
from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, list_row, scrolling
from game.ui.widgets.canvas import Canvas


class ChallengeList(Dialog):
    def __init__(
        self, app: App, profile: Profile, chosen: tuple[str, ...], choose: Callable[[tuple[str, ...]], object]
    ) -> None:
        super().__init__(app)
        self.locks, self.chosen, self.choose = profile.locks("challenge"), chosen, choose

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Challenges", 760, 660)
        with scrolling(ui, body, "challenges", gap=2) as column:
            for name, challenge in tables().challenges.items():
                lock, is_on = self.locks.get(name), name in self.chosen
                list_row(
                    ui, column.take(48), challenge.name, partial(self._toggle, name),
                    icon="icon/lock" if lock else "icon/challenge",
                    detail=f"To unlock it: {lock.text}" if lock else challenge.text,
                    note=f"{'✓ On · ' * is_on}+{challenge.bonus}% score",
                    note_colour=theme.GOOD if is_on else theme.STAR,
                    selected=is_on, why_not=f"To unlock it: {lock.text}" if lock else "",
                )  # fmt: skip
        words, done = split(foot, 0, 160)
        ui.text(f"Together they add {together(self.chosen).bonus}% to the score.", words, colour=theme.MUTED)
        button(ui, done, "Done", self.close, key=Command.BACK, primary=True)

    def _toggle(self, name: str) -> None:
        self.chosen = tuple(sorted(set(self.chosen) ^ {name}))
        self.choose(self.chosen)
