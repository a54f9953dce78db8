import pytest
from support.replays import edit

from game.ui.shell import navigation


@pytest.fixture
def watch(app, tmp_path):
    """Opens a game's replay, paused before its first step."""

    def watch(game, change=None):
        game.save_replay(path := tmp_path / "game.replay")
        if change:
            edit(path, change)
        navigation.watch(app, path)
        app.top.projector.stop()
        app.step()
        return app.top

    return watch
