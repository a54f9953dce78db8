from itertools import product
from random import Random

import pytest
from support.shipped import linked, load_level
from support.tiled import messages, thing, things, write_map

from game import Game, GameError
from game.defs.level import Fixture, Level, MapObject
from game.maps.routes.route import Route

LEGEND = {
    "@": ("start", {}),
    ">": ("exit", {}),
    "B": ("door", {"key": "bronze"}),
    "I": ("door", {"key": "iron"}),
    "P": ("door", {"key": "bronze", "dc": 15}),
    "L": ("door", {"locked": "true"}),
    "G": ("door", {"locked": "true", "id": 99}),
    "/": ("lever", {"target": 99}),
    "b": ("key", {"key": "bronze"}),
    "i": ("key", {"key": "iron"}),
    "c": ("chest", {"items": "key:bronze"}),
    "C": ("chest", {"items": "key:bronze", "key": "bronze"}),
    "r": ("monster", {"kind": "rat", "drops": "key:bronze"}),
    "R": ("monster", {"kind": "rat", "drops": "key:bronze", "party": 3}),
    "{": ("exit", {"back": "true"}),
    "O": ("boulder", {}),
    "K": ("barrel", {"holds": "powder"}),
    "Z": ("brazier", {}),
    "?": ("sign", {}),
    "v": ("exit", {"to": "below.tmx"}),
    "<": ("exit", {"to": "map.tmx"}),
}


def drawn(folder, sketch, file="map.tmx"):
    rows = sketch.split()
    cast = [
        thing(LEGEND[letter][0], x, y, **LEGEND[letter][1])
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter in LEGEND
    ]
    ground = ["".join("." if letter in LEGEND else letter for letter in row) for row in rows]
    return write_map(folder, things(*cast), rows=ground, file=file)


@pytest.mark.parametrize(
    "sketch",
    [
        "@~^>",
        "@O>",
        "@KZ>",
        "b@B>",
        "c@B>",
        "r@B>",
        "@P>b",
        "@L>",
        "/@G>",
        "bIi@B>",
        "@_ _>",
        "@? ?>",
        "@.> ___ /_b ___ G..",
        "@LL>",
    ],
)
def test_maps_that_can_be_finished(tmp_path, sketch):
    assert messages(drawn(tmp_path, sketch), "error") == []


@pytest.mark.parametrize(
    ("sketch", "words"),
    [
        ("@#>", "exit can't be reached"),
        ("@_>", "exit can't be reached"),
        ("@*>", "exit can't be reached"),
        ("@# _>", "exit can't be reached"),
        ("@Bb>", 'needs the key "bronze"'),
        ("C@B>", 'needs the key "bronze"'),
        ("bI@Bi>", 'needs the key "iron"'),
        (">@Bb", 'needs the key "bronze"'),
        ("@G./>", "needs its lever"),
    ],
)
def test_maps_that_cannot(tmp_path, sketch, words):
    assert words in messages(drawn(tmp_path, sketch), "error")[0]


@pytest.mark.parametrize(("sketch", "passable"), [("@??>", [True, True]), ("@?> ...", [False]), (">@?.", [False])])
def test_furniture_in_the_only_way_is_squeezed_past(tmp_path, sketch, passable):
    path = drawn(tmp_path, sketch)
    assert [entry.passable for entry in load_level(path).objects if entry.fixture == "sign"] == passable
    assert sum("only way through" in message for message in messages(path, "warning")) == sum(passable)


@pytest.mark.parametrize(
    ("first", "second", "ok"),
    [("b@v", "@B>", True), ("i@v", "@B>", False), ("v@B>", "<@b", True), ("@Bv", "@b>", False), ("@v", "@#>", False)],
)
def test_keys_travel_between_maps(tmp_path, first, second, ok):
    path = drawn(tmp_path, first)
    drawn(tmp_path, second, "below.tmx")
    chain = linked([path]).chain(path)
    assert [inspection.path.name for inspection in chain] == ["map.tmx", "below.tmx"]
    assert all(inspection.ok for inspection in chain) == ok


def test_a_later_map_loads_without_its_key(tmp_path):
    path = drawn(tmp_path, "@B>")
    assert len(load_level(path).objects) == 3
    assert '"bronze" is not on this map' in messages(path, "warning")[0]


@pytest.mark.parametrize(
    ("first", "second", "endless"),
    [
        ("@v", "@>", False),
        ("@v", "@v", True),
        ("@v", "@<", True),
        ("@v", "@{", True),
        ("{@v", "@<", False),
        ("@v", "@r", False),
    ],
)
def test_a_series_needs_an_end(tmp_path, first, second, endless):
    path = drawn(tmp_path, first)
    drawn(tmp_path, second, "below.tmx")
    assert any("can't be won" in problem.message for problem in linked([path]).chain(path)[0].problems) == endless


@pytest.mark.parametrize(("sketch", "warned"), [("R@B>", True), ("r@B>", False), ("Rb@B>", False), ("R@P>", False)])
def test_a_key_must_be_there_for_a_small_party_too(tmp_path, sketch, warned):
    assert any("fewer than 3" in message for message in messages(drawn(tmp_path, sketch), "warning")) == warned


@pytest.mark.parametrize("sketch", ["@", "@.>", "@..>", "@r.>", "@r..>", "@L.>", "@L..>", "?@.>", "@?.>", "@.>#...."])
def test_it_warns_just_when_the_usual_party_has_no_room(tmp_path, sketch):
    path = drawn(tmp_path, sketch)
    try:
        Game.start(path)
    except GameError:
        assert "no room" in messages(path, "warning")[-1]
    else:
        assert not any("no room" in message for message in messages(path, "warning"))


def test_monsters_on_one_square_need_a_square_each(tmp_path):
    path = write_map(tmp_path, things(thing("start", 0, 0), *[thing("monster", 4, 0, kind="rat")] * 2), rows=["....."])
    assert "no room" in messages(path, "warning")[-1]


def walkable_by_the_rules(rows):
    def at(x, y):
        return rows[y][x] if 0 <= x < len(rows[0]) and 0 <= y < len(rows) else "#"

    seen = [(0, 0)]
    for x, y in seen:
        for dx, dy in product((-1, 0, 1), repeat=2):
            there = x + dx, y + dy
            corners = [side for side in ((x + dx, y), (x, y + dy)) if at(*side) in "#*"]
            if at(*there) in ".~^" and not (dx and dy and corners) and there not in seen:
                seen.append(there)
    return set(seen)


@pytest.mark.parametrize("seed", range(40))
def test_the_flood_agrees_with_a_plain_search(seed):
    random = Random(seed)
    rows = ["".join(random.choices(".~^#*_", (9, 1, 1, 2, 1, 5), k=9)) for _ in range(9)]
    rows[0] = "." + rows[0][1:]
    level = Level(tuple(rows), (MapObject(Fixture.START, (0, 0)),))
    assert set(Route(level).squares()) == walkable_by_the_rules(rows)
