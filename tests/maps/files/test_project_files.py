"""A project's classes reach its maps, wherever it lies. Here a rock is a wall only by its class."""

import json

import pytest
from support.encounters import starvault
from support.shipped import load_level
from support.tiled import tag, thing, things, tileset, write_map

from game import Game, Move
from game.sim.running.setups import Setup
from game.ui.play.map_watcher import MapWatcher
from game.ui.shell.launch import Launch

WALLED, OPEN = ".#", ".."
FAR = "a/b/tiled"  # where no search from the maps looks


def write_project(folder, *listed, solid=True, name="p"):
    folder.mkdir(parents=True, exist_ok=True)
    rock = {"name": "Rock", "type": "class", "members": [{"name": "collides", "type": "bool", "value": solid}]}
    path = folder / f"{name}.tiled-project"
    path.write_text(json.dumps({"folders": listed, "propertyTypes": [rock]}))
    return path


def rocky(folder, **stairs):
    folder.mkdir(parents=True, exist_ok=True)
    ends = things(thing("start", 0, 0), thing("exit", 0, 4, **stairs))
    return write_map(folder, ends, rows=[".o"] + [".."] * 4, tilesets=tileset(tag("tile", id=6, type="Rock")))


def descend(game):
    first = game.world.level.source
    for _ in range(4):
        if game.world.level.source == first:
            game.perform(Move((0, 4)))
    assert game.world.level.source != first
    return game.world.level.rows[0]


@pytest.fixture
def project(tmp_path):
    """It lists the first map's folder, and not that of the second."""
    rocky(tmp_path / "dungeon/maps", to="../more/map.tmx")
    rocky(tmp_path / "dungeon/more")
    return write_project(tmp_path / "dungeon" / FAR, "../../../maps")


@pytest.mark.parametrize("by_folder", [False, True])
def test_an_opened_project_applies_in_check_play_and_sim(project, capsys, by_folder):
    opened = project.parent if by_folder else project
    assert json.loads(starvault(capsys, "check", "--json", opened).out)["grid"][0] == WALLED
    for game in (Game.start(opened, party="lone"), Launch(opened, party="lone").start()):
        assert (game.world.level.rows[0], descend(game)) == (WALLED, WALLED)
    assert [level.rows[0] for level in Setup(opened).trial().levels.values()] == [WALLED] * 2


@pytest.mark.parametrize("folder", ["dungeon", "moved"])
def test_it_applies_after_a_save_though_the_dungeon_is_moved(project, tmp_path, folder):
    Game.start(project, party="lone").save(tmp_path / "dungeon/save.json")
    (tmp_path / "dungeon").rename(tmp_path / folder)
    assert descend(Game.load(tmp_path / folder / "save.json")) == WALLED


def test_it_is_watched(project):
    launch = Launch(project, party="lone")
    watcher = MapWatcher(launch, launch.start())
    for solid, row in ((False, OPEN), (True, WALLED)):
        write_project(project.parent, "../../../maps", solid=solid)
        assert (watcher.poll(1) or watcher.poll(1)).world.level.rows[0] == row


def test_it_wins_over_a_nearer_one_except_in_a_dungeon_that_it_does_not_list(project, tmp_path):
    for folder in ("maps", "more"):
        write_project(tmp_path / "dungeon" / folder, ".", solid=False)
    game = Game.start(project, party="lone")
    assert (game.world.level.rows[0], descend(game)) == (WALLED, OPEN)


@pytest.mark.parametrize(
    ("maps", "listed", "row"),
    [
        ("maps", "../maps", WALLED),
        ("maps/act/one", "../maps", WALLED),
        ("maps/act/one/past-the-limit", "../maps", OPEN),
        ("maps", "../other", OPEN),
        ("maps", ".", OPEN),
        ("maps", "\0", OPEN),
    ],
)
def test_a_map_finds_a_neighbouring_project_that_lists_it(tmp_path, maps, listed, row):
    write_project(tmp_path / "proj", listed)
    assert load_level(rocky(tmp_path / maps)).rows[0] == row


@pytest.mark.parametrize(("others", "row"), [(98, WALLED), (100, OPEN)])
def test_the_search_ends_after_a_hundred_folders(tmp_path, others, row):
    for number in range(others):
        (tmp_path / str(number)).mkdir()
    write_project(tmp_path / "proj", "../maps")
    assert load_level(rocky(tmp_path / "maps")).rows[0] == row
