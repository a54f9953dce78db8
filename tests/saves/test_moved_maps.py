import json
import shutil
from pathlib import Path, PureWindowsPath

import pytest
from support.tiled import thing, things, write_map

from game import Game, Move
from game.saves.files import seal

HALL = ("########", "#......#", "#......#", "########")


def dungeon(folder, stairs=5):
    (folder / "deep").mkdir(parents=True)
    write_map(folder, things(thing("start", 1, 1), thing("exit", stairs, 1, to="deep/below.tmx")), rows=HALL)
    cast = things(thing("start", 1, 1), thing("exit", 5, 2, back="true"), thing("exit", 6, 1, to="last.tmx"))
    write_map(folder / "deep", cast, rows=HALL, file="below.tmx")
    write_map(folder / "deep", things(thing("start", 1, 1), thing("exit", 5, 1)), rows=HALL, file="last.tmx")


@pytest.fixture
def top(tmp_path, monkeypatch):
    """Deep enough that no search reaches another test's folder."""
    top = tmp_path / "a/b/c/d"
    dungeon(top / "maps/crypt")
    for folder in ("saves", "far/away", "idle"):
        (top / folder).mkdir(parents=True)
    monkeypatch.chdir(top / "idle")
    return top


@pytest.fixture
def game(top):
    return Game.start(top / "maps/crypt/map.tmx", seed=1, party="lone")


def after_walking(save, *squares):
    game = Game.load(save)
    for square in squares:
        game.perform(Move(square))
    return Path(game.view().source)


@pytest.mark.parametrize(
    ("save", "moved", "to", "save_after", "dungeon_after"),
    [
        ("maps/crypt/s.json", "maps/crypt", "far/away/Zoë [1]", "far/away/Zoë [1]/s.json", "far/away/Zoë [1]"),
        ("maps/crypt/deep/s.json", "maps/crypt", "far/away/x", "far/away/x/deep/s.json", "far/away/x"),
        ("maps/s.json", "maps", "far/away/x", "far/away/x/s.json", "far/away/x/crypt"),
        ("saves/s.json", "maps/crypt", "maps/tomb", "saves/s.json", "maps/tomb"),
        ("saves/s.json", "maps", "atlas", "saves/s.json", "atlas/crypt"),
        ("saves/s.json", "maps/crypt", "idle/tomb", "saves/s.json", "idle/tomb"),
    ],
)
def test_the_stairs_lead_on_after_a_move(top, game, save, moved, to, save_after, dungeon_after):
    game.save(top / save)
    (top / moved).rename(top / to)
    assert after_walking(top / save_after, (5, 1)) == top / dungeon_after / "deep/below.tmx"


def test_the_levels_that_were_left_move_too(top, game):
    game.perform(Move((5, 1)))
    game.save(save := top / "saves/s.json")
    (top / "maps/crypt").rename(top / "maps/tomb")
    assert after_walking(save, (5, 2)) == top / "maps/tomb/map.tmx"
    assert after_walking(save, (6, 1)) == top / "maps/tomb/deep/last.tmx"


def test_a_map_beside_the_save_may_have_been_edited(top, game):
    dungeon(top / "far/away/x", stairs=4)
    game.save(top / "far/away/x/s.json")
    shutil.rmtree(top / "maps")
    assert after_walking(top / "far/away/x/s.json", (5, 1)) == top / "far/away/x/deep/below.tmx"


@pytest.mark.parametrize("stairs", [[4], [5, 5]])
def test_another_dungeon_or_one_of_two_copies_is_not_taken_for_it(top, game, stairs):
    game.save(top / "saves/s.json")
    shutil.rmtree(top / "maps/crypt")
    for number, x in enumerate(stairs):
        dungeon(top / f"maps/other{number}", x)
    assert after_walking(top / "saves/s.json", (5, 1)) == top / "maps/crypt/map.tmx"


def test_a_dungeon_that_is_still_there_is_preferred_to_a_copy(top, game):
    game.save(top / "maps/crypt/s.json")
    shutil.copytree(top / "maps/crypt", top / "copy")
    assert after_walking(top / "copy/s.json", (5, 1)) == top / "maps/crypt/deep/below.tmx"


def test_a_save_from_windows_finds_the_dungeon_that_came_with_it(top, game):
    game.save(save := top / "maps/crypt/s.json")
    text = save.read_text()
    for name in ("map.tmx", "deep/below.tmx"):
        text = text.replace(json.dumps(str(save.parent / name)), json.dumps(str(PureWindowsPath("Q:/Zoë/crypt", name))))
    save.write_bytes(seal({key: json.dumps(value) for key, value in json.loads(text).items() if key != "checksum"}))
    assert after_walking(save, (5, 1)) == top / "maps/crypt/deep/below.tmx"
