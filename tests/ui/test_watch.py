import pytest
from support.tiled import thing, things, write_map

from game import GameError
from game.ui.launch import Launch
from game.ui.watch import Watcher


def save(folder, x, **attributes):
    return write_map(folder, things(thing("start", x, 1), thing("exit", 4, 2, name="x" * x)), **attributes)


def news(watcher):
    return [found for _ in range(4) if (found := watcher.poll(1))]


@pytest.fixture
def watcher(tmp_path):
    return Watcher(Launch(save(tmp_path, 1), party="lone", watch=True))


def test_each_save_gives_one_new_game(watcher, tmp_path):
    assert news(watcher) == []
    save(tmp_path, 2)
    assert [game.view().heroes[0].square for game in news(watcher)] == [(2, 1)]


def test_a_broken_save_gives_its_cause_once_and_the_mend_is_seen(watcher, tmp_path):
    save(tmp_path, 1, orientation="hexagonal")
    (error,) = news(watcher)
    assert "hexagonal" in str(error)
    save(tmp_path, 3)
    assert [game.view().heroes[0].square for game in news(watcher)] == [(3, 1)]


def test_the_files_of_a_map_are_watched_even_while_missing(watcher, tmp_path):
    (tmp_path / "tiles.png").rename(tmp_path / "away.png")
    assert [isinstance(found, GameError) for found in news(watcher)] == [True]
    (tmp_path / "away.png").rename(tmp_path / "tiles.png")
    assert [isinstance(found, GameError) for found in news(watcher)] == [False]
