"""Saves the last sound turn of a game that has crashed or hung."""

from contextlib import suppress

from game.session.game import Game
from game.ui.shell.app import App
from game.ui.shell.launch import Launch


def rescue(app: App) -> bool:
    """True if a game was in play and that turn is now on the disk. It leaves the window's scenes unfit for use."""
    from game.ui.play.scene import PlayScene  # slow to import, and the title opens without it

    scene = next((scene for scene in app.scenes if isinstance(scene, PlayScene)), None)
    with suppress(Exception):  # the fault may lie in saving or loading
        if scene and (turns := scene.state.recorder.last_turns()) and not turns[0].outcome:
            # Continue must not lead straight back to the crash. If no turn can be drawn, the window is what broke.
            sound = next((game for game in turns if _can_be_drawn(app, scene.launch, game)), turns[0])
            return scene.saver.rescue(sound)
    return False


def _can_be_drawn(app: App, launch: Launch, game: Game) -> bool:
    try:
        app.show(app.main_screens.new_game(app, launch, game))
        app.draw()
    except Exception:
        return False
    return True
