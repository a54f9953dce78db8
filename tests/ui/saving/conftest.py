import pytest
from support.tiled import thing, things, write_map

from game.ui.shell import navigation
from game.ui.shell.launch import Launch

HALL = ("##########", "#........#", "#........#", "#........#", "##########")


@pytest.fixture
def hall(tmp_path):
    def make(*objects, folder="maps"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        return write_map(tmp_path / folder, things(thing("start", 2, 2), *objects), rows=HALL)

    return make


@pytest.fixture
def begin(app, hall):
    def start(*objects, rules="d20", **options):
        path = hall(*objects or [thing("exit", 8, 2)])
        navigation.play(app, Launch(path, rules, seed=1, party="veterans", **options))
        app.step()
        return path

    return start
