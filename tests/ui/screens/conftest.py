import pytest
from support.tiled import thing, things, write_map

from game.ui.play.scene import PlayScene
from game.ui.shell.launch import Launch

HALL = ("############", "#.......#..#", "#.......#..#", "#.......#..#", "############")


@pytest.fixture
def delve(app, tmp_path):
    """Starts the veterans on the play screen, in a hall with these fixtures and an exit, and gives the game."""

    def start(rules, *fixtures):
        objects = [thing(fixture, 2 + index, 1) for index, fixture in enumerate(fixtures)]
        path = write_map(tmp_path, things(thing("start", 2, 2), thing("exit", 7, 2), *objects), rows=HALL)
        launch = Launch(path, rules, seed=1, party="veterans")
        game = launch.start()
        app.show(PlayScene(app, launch, game))
        app.step()
        return game

    return start
