"""Saves the game in play as a replay, each time in a new file."""

import secrets
import time

from game.content.files import user_folder
from game.core.errors import GameError
from game.saves.replay_file import SUFFIX
from game.session.game import Game
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message

NOT_SAVED = "The replay was not saved"
HOW_TO_WATCH = "To watch it, drop it on the title screen, or run: starvault replay FILE"


def save_replay(app: App, game: Game) -> None:
    path = user_folder() / "replays" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}{SUFFIX}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        game.save_replay(path)
    except OSError as error:
        app.push(Message(app, NOT_SAVED, f"The folder {path.parent} can’t be made ({error.strerror})."))
    except GameError as error:
        app.push(Message(app, NOT_SAVED, str(error)))
    else:
        app.push(Message(app, "The replay is saved", f"{path}\n{HOW_TO_WATCH}"))
