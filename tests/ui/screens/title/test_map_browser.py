import pytest
from support.tiled import thing, things, write_map

from game.content.files import user_folder
from game.ui.screens.title.map_browser import Browser
from game.ui.screens.title.party_choice import PartyChoice
from game.ui.screens.title.recent_maps import recent_maps
from game.ui.screens.title.screen import Title

WAY_THROUGH = things(thing("start", 1, 1), thing("exit", 4, 2))


@pytest.fixture
def caves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "Höhlen").mkdir()
    write_map(folder, WAY_THROUGH, file="Cave.TMX")
    write_map(folder, WAY_THROUGH, file="tilted.tmx", orientation="isometric")
    return folder


def test_a_map_is_found_stocked_played_and_remembered(player, caves):
    player.open(Browser(player.app))
    player.turn("Stock", 2)
    player.press("Working folder")
    player.press("file Höhlen")
    assert "tiles.png" not in player.reads()
    player.press("file Cave.TMX")
    player.press("party lone")
    assert (player.app.top.launch.map, player.app.top.launch.stock) == (caves / "Cave.TMX", 2)
    player.open(Browser(player.app))
    assert player.focus.name == "file Cave.TMX"


def test_a_broken_map_shows_its_cause_and_the_next_drop_works(mouse, caves):
    mouse.open(Title(mouse.app))
    mouse.drop(caves / "tilted.tmx")
    assert "isometric" in mouse.reads()
    mouse.drop(caves / "Cave.TMX")
    assert [type(scene) for scene in mouse.app.scenes] == [Title, PartyChoice]
    assert recent_maps() == [caves / "Cave.TMX"]


def test_a_path_may_be_typed_with_its_quotes(mouse, caves):
    mouse.open(Browser(mouse.app))
    mouse.write("Path", f' "{caves}" ')
    assert mouse.focus.name == "file Cave.TMX"


@pytest.mark.parametrize("typed", ["nowhere.tmx", "~nobody-here/x", "x" * 400], ids=["missing", "tilde", "long"])
def test_a_bad_path_gets_a_message(mouse, typed):
    mouse.open(Browser(mouse.app))
    mouse.write("Path", typed)
    assert "no such map" in mouse.reads()


@pytest.mark.parametrize("content", [b"\xff\xfe{", b"7", b"[null]", b'["\\u0000"]'])
def test_a_damaged_recent_list_is_passed_over(app, content):
    user_folder().mkdir()
    (user_folder() / "recent-maps.json").write_bytes(content)
    assert recent_maps() == []


def test_a_dropped_project_shows_its_maps(mouse, caves):
    (project := caves / "caves.tiled-project").write_text("{}")
    mouse.open(Browser(mouse.app))
    mouse.drop(project)
    assert mouse.focus.name == "file Cave.TMX"
