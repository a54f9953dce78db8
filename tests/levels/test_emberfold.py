"""The town agrees with the gear tables and with the depths below it."""

import tomllib

import pytest
from support.shipped import read_level

from game.content.files import shipped
from game.content.rulesets import ruleset_ids
from game.defs.level import Fixture

DEPTHS = [
    "gatehouse",
    "ossuary",
    "deep-mine",
    "drowned-garden",
    "foundry",
    "sleepers-hall",
    "troll-bridge",
    "starvault",
]


def of(level, fixture):
    return [placed for placed in level.objects if placed.fixture == fixture]


@pytest.fixture(scope="module")
def levels():
    return [read_level(name) for name in ("town", *DEPTHS)]


@pytest.mark.parametrize("rules", ruleset_ids())
def test_the_shops_list_all_that_is_for_sale(levels, rules):
    gear = tomllib.loads((shipped("assets") / rules / "gear.toml").read_text(encoding="utf-8"))
    for_sale = {name for name, item in gear.items() if item.get("price") and item.get("for_sale", True)}
    listed = {item for person in of(levels[0], Fixture.PERSON) for item in person.items}
    assert for_sale and for_sale <= listed


def test_each_depth_has_two_quests_that_open_with_the_boss_above(levels):
    town, *depths = levels
    for depth, level in enumerate(depths, 1):
        offered = {
            quest.deed for quest in of(town, Fixture.QUEST) if quest.after == (f"boss-{depth - 1}" if depth > 1 else "")
        }
        assert len(offered) == 2
        assert offered == {placed.deed for placed in level.objects if placed.deed}


def test_only_the_last_depth_has_an_exit_that_wins(levels):
    """An exit with `back` returns the party to town, whatever else it says."""
    exits = [(level.depth, placed) for level in levels for placed in of(level, Fixture.EXIT)]
    assert not any(placed.back for _, placed in exits)
    assert [depth for depth, placed in exits if not placed.to] == [8]
