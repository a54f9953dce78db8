"""`starvault replay`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.play import in_a_window
from game.session.game import Game
from game.session.replays.player import ReplayPlayer


def command(
    file: Annotated[Path, typer.Argument(help="From sim --replay, the game's menu or a crash.", readable=False)],
) -> None:
    """Watch a replay in a window, and take over when you like."""
    player = ReplayPlayer(file, Game)
    with in_a_window() as app:
        from game.ui.replay.scene import ReplayScene

        app.show(ReplayScene(app, player))
