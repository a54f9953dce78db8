"""The proof leaves out whatever the party can simply walk round, and nothing else."""

from random import Random

import pytest
from support.adventures import adventure
from support.stories import problems

from game.defs.level import Fixture, Level, MapObject
from game.maps.routes.flood_fill import FloodFill
from game.maps.routes.story.bypasses import easily_passed
from game.maps.routes.story.steps import Work

THINGS = {"+": Fixture.DOOR, "c": Fixture.ITEM}


def passed(drawing):
    """Someone stands on each `p` and `P`. One trigger covers each `t` and `P`."""
    rows = drawing.split()
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    ground = tuple("".join(mark if mark in "#_" else "." for mark in row) for row in rows)
    level = Level(ground, tuple(MapObject(THINGS[mark], at) for at, mark in marks.items() if mark in THINGS))
    flood, trigger = FloodFill(ground), MapObject(Fixture.TRIGGER, (0, 0))
    blocked = {flood.index(at) for at, mark in marks.items() if mark in "pP"}
    trodden = {flood.index(at): [trigger] for at, mark in marks.items() if mark in "tP"}
    return set(map(flood.square, easily_passed(level, flood, blocked, trodden, Work(100_000))))


@pytest.mark.parametrize(
    ("drawing", "squares"),
    [
        pytest.param("... .p. ...", {(1, 1)}, id="in the open"),
        pytest.param("#p# ... ...", {(1, 0)}, id="in an alcove"),
        pytest.param(".... .pp. ....", {(1, 1), (2, 1)}, id="a pair in the open"),
        pytest.param("..p.. .###. .....", {(2, 0)}, id="in one of two passages"),
        pytest.param("ttt tPt ttt", {(1, 1)}, id="in the middle of a trigger"),
        pytest.param("..p..", set(), id="in the only passage"),
        pytest.param("..p.. ..p..", set(), id="a pair that fills the passage"),
        pytest.param("..p.. .._..", set(), id="beside a pit"),
        pytest.param("..p.. .###. ..+..", set(), id="the other way has a door"),
        pytest.param("..p.. .###. ..t..", set(), id="the other way has a trigger"),
        pytest.param("... .P. ...", set(), id="on a trigger"),
        pytest.param("..pc", set(), id="before a thing"),
        pytest.param("..p+", set(), id="before a door"),
        pytest.param("..pp", set(), id="before someone else"),
        pytest.param("..p.. .###. ..p..", set(), id="each in the other's way round"),
    ],
)
def test_who_can_be_walked_round(drawing, squares):
    assert passed(drawing) == squares


def areas(squares):
    """As sets, joined by straight steps."""
    left, found = set(squares), []
    while left:
        area = [left.pop()]
        for x, y in area:
            beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= beside
            area += beside
        found.append(frozenset(area))
    return found


def test_in_random_rooms_taking_them_away_opens_no_new_way():
    chance, total = Random(1), 0
    for _ in range(300):
        rows = ["".join(chance.choices(".#p", (7, 2, 1), k=7)) for _ in range(6)]
        free = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
        gone = passed(" ".join(rows))
        total += len(gone)
        assert {area - gone for area in areas(free | gone)} == set(areas(free)), rows
    assert total > 300


HALL = "#######\n#.....#\n#@.p.>#\n#.....#\n#######"
PORTER = {"class": "person", "name": "Porter", "dialogue": "porter", "until": "paid"}
TALK = {
    "dialogue/porter.toml": '[start]\ntext = "Well?"\nchoices = [{ say = "Here.", takes = "gold:9999", deed = "paid" }]'
}


def is_unwinnable(folder, drawing, legend):
    return any("can't be won" in problem for problem in problems(adventure(folder, drawing, legend, TALK)))


def test_a_porter_who_is_never_paid_stops_the_party_only_in_a_passage(tmp_path):
    legend = {"p": PORTER}
    assert not is_unwinnable(tmp_path / "hall", HALL, legend)
    assert is_unwinnable(tmp_path / "passage", "#######\n#@.p.>#\n#######", legend)


@pytest.mark.parametrize(
    ("under_him", "way_out"),
    [
        ({"class": "exit"}, []),
        ({"class": "key", "key": "iron"}, {"class": "exit", "after": "has:key:iron"}),
        ({"class": "item", "items": "key:iron"}, {"class": "exit", "after": "has:key:iron"}),
        ({"class": "goal", "deed": "there"}, {"class": "exit", "after": "there"}),
    ],
)
def test_or_by_standing_on_what_the_party_needs(tmp_path, under_him, way_out):
    assert is_unwinnable(tmp_path, HALL, {"p": [PORTER, under_him], ">": way_out})
