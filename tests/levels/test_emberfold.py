"""The town agrees with the gear tables and with the depths below it."""

import tomllib

import pytest
from support.campaign import DEPTHS, MAPS, RULES, as_met, deeds_on, level

from game.content.files import shipped
from game.defs.level import Fixture


def of(place, fixture):
    return [placed for placed in place.objects if placed.fixture == fixture]


@pytest.mark.parametrize("rules", RULES)
def test_the_shops_list_all_that_is_for_sale(rules):
    gear = tomllib.loads((shipped("assets") / rules / "gear.toml").read_text(encoding="utf-8"))
    for_sale = {name for name, item in gear.items() if item.get("price") and item.get("for_sale", True)}
    wares = [ware for person in of(as_met("town", rules), Fixture.PERSON) if not person.after for ware in person.items]
    assert for_sale and for_sale <= {ware.partition("=")[0] for ware in wares}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("depth", "name"), list(enumerate(DEPTHS, 1)))
def test_the_boss_above_opens_a_quest_for_each_depths_boss_and_another_errand_there(depth, name, rules):
    opener = f"boss-{depth - 1}" if depth > 1 else ""
    offered = {quest.deed for quest in of(level("town"), Fixture.QUEST) if quest.after == opener}
    assert {f"boss-{depth}"} < offered <= deeds_on(name, rules)


def test_only_the_last_depth_has_exits_that_win():
    """An exit with `back` returns the party to where it came from, whatever else it says."""
    exits = [(name, placed) for name in MAPS for placed in of(level(name), Fixture.EXIT)]
    assert {name for name, placed in exits if placed.back} == {"sanctuary"}
    assert {name for name, placed in exits if not (placed.to or placed.back)} == {"starvault"}
