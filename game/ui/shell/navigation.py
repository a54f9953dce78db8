"""The ways between the title and play, for any screen to take."""

from dataclasses import replace
from pathlib import Path
from typing import Protocol

from game.core.errors import GameError
from game.saves.slots import Save
from game.session.game import Game
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.shell.launch import Launch
from game.ui.shell.scene import Scene


class MainScreens(Protocol):
    """Builds the title and the play screen. With this passed in, neither has to import the other."""

    def title(self, app: App) -> Scene: ...

    def new_game(self, app: App, launch: Launch, game: Game) -> Scene: ...

    def saved_game(self, app: App, save: Save) -> tuple[Scene, str]:
        """The play screen as it was saved, and the id of its run. Raises GameError."""

    def replay(self, app: App, path: Path) -> Scene:
        """Raises GameError."""

    def install(self, app: App, pack: Path) -> None:
        """Tells the player how it went."""


def play(app: App, launch: Launch) -> None:
    try:
        app.show(app.main_screens.new_game(app, replace(launch, taken_over=False), launch.start()))
    except GameError as error:
        app.push(Message(app, "The game can’t start", str(error)))


def watch(app: App, replay: Path) -> None:
    try:
        app.show(app.main_screens.replay(app, replay))
    except GameError as error:
        app.push(Message(app, "This replay can’t be played", str(error)))


def to_title(app: App) -> None:
    app.show(app.main_screens.title(app))
