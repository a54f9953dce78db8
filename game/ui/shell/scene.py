"""A screen, or an overlay on one."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.devices.keymap import Command
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Focus

if TYPE_CHECKING:
    from game.defs.catalog import Catalog
    from game.ui.shell.app import App


class Scene:
    """Draws itself afresh from its own state. Only the top scene gets input and time."""

    overlay = False  # the scene below shows through, dimmed
    dimming = 165  # out of 255
    catalog: "Catalog | None" = None  # whose pictures and sounds it has; with none, those of the scene below
    always_focused = True  # False where the arrows and Enter belong to the map until Tab or the mouse picks a button
    notice_top = 72  # a passing notice goes no higher

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus(app.notify, app.audio.play, self.always_focused)

    def frame_rate(self) -> int:
        """Frames a second wanted just now. At 0 the window sleeps until there is input."""
        return 0

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def on_command(self, command: Command) -> bool:
        """Has first refusal, before the buttons' keys and the focus. True if the command was used."""
        return False

    def on_key(self, event: pygame.Event) -> bool:
        """Sees a key before it means a command. True if the key was used."""
        return False

    def on_button(self, name: str) -> bool:
        """The same for a gamepad's button."""
        return False

    def on_mouse(self, event: pygame.Event) -> None:
        """Every motion, and each click or wheel that no panel or control took. Its `pos` is in pixels."""

    def on_drop(self, path: Path) -> None:
        self.app.notify("To play a map, drop it on the title screen.")

    def on_installed(self, place: Path) -> None:
        """Every scene is told when an adventure has been installed."""

    def has_unsaved_play(self) -> bool:
        return False

    def save_when_idle(self, seconds: float) -> None:
        """Called each frame on the bottom scene, whatever covers it."""

    def leave(self, go: Callable[[], object]) -> None:
        """The window is to close. A scene with something to save calls `go` once that is safe."""
        go()

    def close(self) -> None:
        self.app.remove(self)
