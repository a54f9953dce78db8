import pytest
from support.shipped import load_level
from support.tiled import layer, messages, properties, tag, thing, things, tile, tileset, write_map

HALL = ["......"] * 3
WALLED = ["o" * 12] * 3 + ["ooo######ooo"] + ["ooo#....#ooo"] * 3 + ["ooo######ooo"] + ["o" * 12] * 3


def start_of(path):
    (square,) = [entry.square for entry in load_level(path).objects if entry.fixture == "start"]
    return square


@pytest.mark.parametrize(
    "mark",
    [
        *(
            things(thing(label, 4, 2))
            for label in ("Player", "player_start", "PlayerSpawn", "info_player_start", "spawn")
        ),
        *(
            things(thing("", 4, 2, name=label))
            for label in ("Spawn Point", "playerstart", "hero", "Player 1", "entrance")
        ),
        things(thing("marker", 4, 2, name="start")),
        things(thing("entity", 4, 2, type="player")),
        things(thing("", 4, 2, isStart="true")),
        things(thing("", 4, 2), name="Player"),
        layer(HALL) + layer(["      ", "      ", "    . "], name="spawn"),
        layer(["......", "......", "....m."]),
        properties(startX=4, startY=2),
        properties(spawn_x=36, spawn_y=20),
    ],
)
def test_other_games_marks(tmp_path, mark):
    path = write_map(tmp_path, mark, things(thing("exit", 0, 0)), rows=HALL, tilesets=tileset(tile(7, player="true")))
    assert (start_of(path), messages(path, "warning")) == ((4, 2), [])


@pytest.mark.parametrize(
    "mark",
    [
        things(thing("enemy_spawn", 4, 2)),
        things(thing("spawn", 4, 2, name="goblin")),
        things(thing("spawn", 4, 2, type="enemy")),
        things(thing("spawn", 4, 2), name="NPCs"),
        things(thing("", 4, 2, name="player house")),
        things(thing("", 4, 2, start="false")),
        things(tag("object", tag("text", "Hello"), name="player", x=32, y=16)),
        layer(HALL) + layer(["      ", "      ", "   .. "], name="player"),
        properties(startX="nan", startY=1e9),
    ],
)
def test_what_marks_no_start(tmp_path, mark):
    path = write_map(tmp_path, mark, rows=HALL)
    assert start_of(path) == (0, 0)
    assert any("no start" in warning for warning in messages(path, "warning"))


@pytest.mark.parametrize(
    ("weaker", "surer"), [("spawn", "player"), ("player", "player_spawn"), ("player_spawn", "start")]
)
def test_the_surest_mark_wins(tmp_path, weaker, surer):
    assert start_of(write_map(tmp_path, things(thing(weaker, 1, 1), thing(surer, 4, 2)), rows=HALL)) == (4, 2)


def test_a_players_own_collision_shape_is_no_wall(tmp_path):
    hero = tag("tile", things(tag("object", width=8, height=8)), id=6, type="Player")
    path = write_map(tmp_path, things(tag("object", gid=7, x=32, y=24)), rows=HALL, tilesets=tileset(hero))
    assert start_of(path) == (4, 2)


def test_a_mark_in_a_wall_only_warns(tmp_path):
    path = write_map(tmp_path, things(thing("player", 0, 0)), rows=["#.."])
    assert start_of(path) == (1, 0)
    assert "inside a wall" in messages(path, "warning")[0]


@pytest.mark.parametrize(
    "cast",
    [[], [thing("monster", 6, 5, kind="rat")], [thing("exit", 6, 5), thing("chest", 0, 0), thing("chest", 9, 9)]],
)
def test_the_party_never_starts_on_the_backdrop(tmp_path, cast):
    assert start_of(write_map(tmp_path, things(*cast), rows=WALLED)) == (4, 4)


def test_ground_round_a_house_is_no_backdrop(tmp_path):
    assert start_of(write_map(tmp_path, rows=[*WALLED[:-1], "ooommooooooo"])) == (0, 0)


def test_rooms_that_doors_join_are_one_part(tmp_path):
    cast = things(thing("door", 3, 0), thing("monster", 4, 0, kind="rat"))
    assert start_of(write_map(tmp_path, cast, rows=["...#.#......"])) == (0, 0)
