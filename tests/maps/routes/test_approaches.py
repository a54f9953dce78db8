from pathlib import Path
from random import Random

import pytest

from game.defs.level import Level, MapObject
from game.maps.routes.approaches import approaches


def series(**maps):
    """Each map is a corridor with a start, and then its objects on every other square. Ids count from there."""
    return {
        Path(name): Level(
            ("." * (2 * len(objects) + 2),),
            tuple(
                MapObject(square=(2 * number, 0), id=number, **thing)
                for number, thing in enumerate([{"fixture": "start"}, *objects])
            ),
        )
        for name, objects in maps.items()
    }


def stairs(to="", **more):
    return {"fixture": "exit", "to": to, **more}


def key(name):
    return {"fixture": "key", "key": name}


def door(name):
    return {"fixture": "door", "locked": True, "key": name}


def cleared(levels):
    return {path.name: "".join(map(str, way.cleared)) for path, way in approaches(levels, Path("a")).items()}


def test_a_side_trip_counts_for_nothing_further_on():
    levels = series(a=[stairs("b"), stairs("c")], b=[], c=[stairs("d")], d=[])
    assert cleared(levels) == {"a": "", "b": "a", "c": "a", "d": "ac"}


def test_the_map_that_holds_the_key_comes_before_the_lock():
    levels = series(a=[stairs("b"), stairs("c"), door("k"), stairs("d")], b=[], c=[key("k"), stairs(back=True)], d=[])
    assert cleared(levels)["d"] == "ac"


def test_a_way_with_two_locks_waits_for_both_keys():
    hub = [stairs("b"), stairs("c"), door("j"), door("k"), stairs("d")]
    levels = series(a=hub, b=[key("j"), stairs("a")], c=[key("k"), stairs("a")], d=[])
    assert set(cleared(levels)["d"]) == set("abc")


@pytest.mark.parametrize(("way_home", "paid"), [([stairs(back=True)], True), ([], False)])
def test_a_quest_pays_only_if_the_party_can_go_back(way_home, paid):
    town = [{"fixture": "person"}, {"fixture": "quest", "target": 1, "deed": "bell"}, stairs("b")]
    levels = series(a=town, b=[{"fixture": "goal", "deed": "bell"}, *way_home, stairs("c")], c=[])
    ways = approaches(levels, Path("a"))
    assert (2 in ways[Path("b")].won_on(Path("a")), 2 in ways[Path("c")].won_on(Path("a"))) == (False, paid)


@pytest.mark.parametrize("seed", range(30))
def test_every_linked_map_is_approached_and_nothing_won_is_lost(seed):
    random, names = Random(seed), "abcdefg"
    parts = [*map(stairs, names), *map(key, "jk"), *map(door, "jk"), stairs(back=True)]
    maps = {name: random.sample(parts, 4) for name in names}
    linked = ["a"]
    for name in linked:
        linked += [thing["to"] for thing in maps[name] if thing.get("to") and thing["to"] not in linked]
    ways = approaches(series(**maps), Path("a"))
    assert {path.name for path in ways} == set(linked)
    for path, way in ways.items():
        assert path not in way.cleared
        assert way.after is None or all(ways[way.after].won_on(one) <= way.won_on(one) for one in ways)
