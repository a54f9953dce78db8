"""After a crash: the last sound turn saved, a report for whoever mends the fault, and word of both for the player.

The game in play is never saved, because the fault may have left an action half done.
"""

import platform
import secrets
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import pygame
from pygame import Rect

from game.content.files import user_folder
from game.saves import slots
from game.saves.replay_file import SUFFIX
from game.session.game import Game
from game.ui.crash_rescue import rescue
from game.ui.devices.keymap import Command
from game.ui.graphics.layout import centred
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.widgets import button
from game.ui.widgets.canvas import Canvas

ACTIONS_LISTED = 50
TITLE = "Starvault has crashed"
RESCUED = "Your last sound turn is saved. Start the game again and press Continue to go on from there."
SAVES = "Your saves are untouched. Start the game again and press Continue to go on from the last one."


class CrashNotice(Message):
    """The player is still pressing Space, Enter or the mouse for the game, so none of those may dismiss it."""

    def draw_buttons(self, ui: Canvas, foot: Rect) -> None:
        button(ui, centred(foot, 180, foot.height), "Quit", self.close, key=Command.BACK)

    def on_command(self, command: Command) -> bool:
        return command in (Command.CONFIRM, Command.END_TURN) or super().on_command(command)

    def on_mouse(self, event: pygame.Event) -> None:
        pass


@contextmanager
def crashes_reported(app: App) -> Iterator[None]:
    """Ends the program with status 1 if what is inside raises."""
    try:
        yield
    except KeyboardInterrupt:  # it may have landed in the middle of an action
        rescue(app)
        raise
    except Exception as fault:
        path = user_folder() / "crashes" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}.txt"
        whereabouts = _file(path, _report(app, fault, path.with_suffix(SUFFIX)))
        news = f"{RESCUED if rescue(app) else SAVES}\n{whereabouts}"
        _tell_the_terminal(f"{TITLE}.\n{news}")
        slots.finish_writing()
        with suppress(Exception):  # the window may be what broke
            app.show(CrashNotice(app, TITLE, news))
            pygame.event.clear()
            app.run()
        sys.exit(1)


def _tell_the_terminal(text: str) -> None:
    with suppress(OSError):  # it may have been closed
        print(text, file=sys.stderr)


def _report(app: App, fault: Exception, replay: Path) -> str:
    """Saves the replay, too."""
    from game.ui.play.scene import PlayScene  # slow to import, and the title opens without it

    lines = [
        f"Starvault {version('starvault')}",
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}, {platform.platform()}",
        f"Arguments: {sys.argv[1:]}",
        f"Screens: {', '.join(type(scene).__name__ for scene in app.scenes)}",
    ]
    for scene in app.scenes:
        if isinstance(scene, PlayScene):
            game = scene.state.game
            lines += [
                f"Rules: {game.world.rules.id}",
                f"Seed: {game.seed}",
                f"Map: {scene.launch.map}",
                f"Level: {game.world.level.source}",
                f"Replay: {_save_replay(game, replay)}",
                "\nRecent actions, the latest last:",
                *(f"  {deed!r}" for deed in _latest_deeds(game)),
            ]
    return "\n".join([*lines, "", "".join(traceback.format_exception(fault))])


def _latest_deeds(game: Game) -> list[object]:
    history = game.history
    return [*(step.deed for step in history.steps[-ACTIONS_LISTED:]), *filter(None, [history.crashed_on])]


def _save_replay(game: Game, path: Path) -> str:
    """Returns its name, or why there is none."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        game.save_replay(path)
    except Exception as error:  # the fault may lie there too
        return f"none ({error})"
    return path.name


def _file(path: Path, report: str) -> str:
    """Returns where the player will find it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report, encoding="utf-8", errors="backslashreplace")
    except OSError as error:
        _tell_the_terminal(report)
        return f"The report can’t be written in {path.parent} ({error.strerror}), so it was printed on the terminal."
    if (replay := path.with_suffix(SUFFIX)).exists():
        return (
            f"If you tell us of the fault, please attach this report, and the replay beside it:\n{path}\n{replay.name}"
        )
    return f"If you tell us of the fault, please attach this report:\n{path}"
