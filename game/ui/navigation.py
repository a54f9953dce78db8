"""The ways between the title and play. Each screen leads to the other, so both are imported late."""

from game.core.errors import GameError
from game.ui.app import App
from game.ui.dialogs import Message
from game.ui.launch import Launch


def play(app: App, launch: Launch) -> None:
    from game.ui.play.scene import PlayScene

    try:
        app.show(PlayScene(app, launch, launch.start()))
    except GameError as error:
        app.push(Message(app, "The game can’t start", str(error)))


def to_title(app: App) -> None:
    from game.ui.menus.title import Title

    app.show(Title(app))
