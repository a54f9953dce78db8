"""A new maker's mistakes that leave a map playable, but not as it was meant."""

from pathlib import Path

import pytest
from support.shipped import linked, load_level
from support.tiled import messages, properties, tag, thing, things, write_map

from game.maps.files.finding import find_map

START, EXIT = thing("start", 0, 0), thing("exit", 9, 0)
LEVER = thing("lever", 0, 1, target=99)
CORRIDOR = ("..........", "......####")


def warnings(folder, *cast):
    path = write_map(folder, things(*cast), rows=CORRIDOR)
    problems = linked([path]).chain(path)[0].problems
    assert {problem.level for problem in problems} <= {"warning"}
    return [problem.message for problem in problems]


def door(**values):
    return thing("door", 7, 0, id=99, **values)


@pytest.mark.parametrize(
    ("cast", "words"),
    [
        ([door(locked="true", dc=21)], "its dc is 21"),
        ([door(secret="true", dc=50)], "its dc is 50"),
        ([door(key="iron", dc=45), thing("key", 8, 0, key="iron")], "its dc is 45"),
        ([door(key="iron", secret="true", dc=45), thing("key", 1, 0, key="iron")], "put a lever within reach"),
        ([door(key="iron"), thing("chest", 0, 1, locked="true", dc=30, items="key:iron")], "its dc is 30"),
        ([door(to="below.tmx")], 'Only the "to" of an exit'),
        ([thing("exit", 5, 1, next_level="Below.TMX")], 'Only the "to" of an exit'),
        ([door(target=5)], "belongs to: monster, lever"),
        ([thing("monster", 5, 1, kind="orc", hp=50)], 'follows from its "weight"'),
        ([thing("monster", 5, 1, kind="orc", items="sword")], "belongs to: chest"),
        ([thing("monster", 5, 1, kind="orc")] * 2, "same square"),
        ([door(locked="true"), thing("key", 1, 0)], "opens nothing"),
        ([door(key="iron", dc=12), thing("key", 1, 0, key="irn")], 'Did you mean "irn"?'),
        ([thing("sign", 5, 1)], "says nothing"),
    ],
)
def test_each_slip_earns_one_warning(tmp_path, cast, words):
    (warning,) = warnings(tmp_path, START, EXIT, *cast)
    assert words in warning


@pytest.mark.parametrize(
    "cast",
    [
        [door(locked="true", dc=20)],
        [door(dc=45)],
        [door(key="iron", dc=45), thing("key", 1, 0, key="iron")],
        [door(secret="true", dc=45), LEVER],
        [thing("chest", 0, 1, locked="true", dc=45, gold=5)],
        [door(target=0, color="red")],
        [thing("item", 5, 1, item="rope")] * 2,
    ],
)
def test_sound_designs_earn_none(tmp_path, cast):
    assert warnings(tmp_path, START, EXIT, *cast) == []


def test_with_no_exit_a_hard_door_must_not_hide_a_monster(tmp_path):
    (warning,) = warnings(tmp_path, START, door(locked="true", dc=40), thing("monster", 9, 0, kind="rat"))
    assert "its dc is 40" in warning


def test_back_and_to_together(tmp_path):
    write_map(tmp_path, things(START, EXIT), rows=CORRIDOR, file="below.tmx")
    (warning,) = warnings(tmp_path, START, thing("exit", 9, 0, to="below.tmx", back="true"))
    assert 'ignores "to"' in warning


def test_a_key_for_a_later_map_is_not_spare(tmp_path):
    write_map(tmp_path, things(START, door(key="iron"), EXIT), rows=CORRIDOR, file="below.tmx")
    assert warnings(tmp_path, START, thing("key", 1, 0, key="iron"), thing("exit", 9, 0, to="below.tmx")) == []


def test_squares_twice_the_size_of_the_tiles(tmp_path):
    path = write_map(tmp_path, tilewidth=16, tileheight=16)
    assert "squares are 16 × 16 pixels and its tiles only 8 × 8" in messages(path, "warning")[0]


def test_music_in_any_case_and_misspelt(tmp_path):
    assert load_level(write_map(tmp_path, properties(music="Crypt"))).music == "crypt"
    assert 'Did you mean "crypt"?' in messages(write_map(tmp_path, properties(music="cript")), "warning")[0]


def test_a_lost_tileset_has_no_echoes(tmp_path):
    orc = tag("object", properties(weight=300), gid=2, x=8, y=16, width=8, height=8)
    path = write_map(tmp_path, things(orc), tilesets=tag("tileset", firstgid=1, source="gone.tsx"))
    assert (len(messages(path, "error")), messages(path, "warning")) == (1, [])


def test_later_maps_are_named_as_the_first_was(tmp_path, monkeypatch):
    write_map(tmp_path, file="below.tmx")
    write_map(tmp_path, things(thing("exit", 1, 1, to="below.tmx")), file="dungeon.tmx")
    monkeypatch.chdir(tmp_path.parent)
    first = find_map(tmp_path.name)
    assert [one.path for one in linked([first]).chain(first)] == [
        Path(tmp_path.name, name) for name in ("dungeon.tmx", "below.tmx")
    ]
