"""The shape of the campaign: its endings, its bosses and its keys. No test here knows how hard a fight is."""

from itertools import product

import pytest
from support.campaign import CAMPAIGN, DEPTHS, MAPS, RULES, as_met, boss_of, level
from support.stories import linked

from game import Game
from game.defs.difficulty import DIFFICULTIES
from game.defs.level import Fixture
from game.maps.files.finding import find_map
from game.maps.routes.route import keys_in

TITLES = {
    "town": "Emberfold",
    "gatehouse": "The Fallen Gatehouse",
    "ossuary": "The Ossuary",
    "deep-mine": "The Deep Mine",
    "drowned-garden": "The Drowned Garden",
    "foundry": "The Foundry",
    "sleepers-hall": "The Sleeper's Hall",
    "troll-bridge": "The Troll's Bridge",
    "starvault": "The Starvault",
}  # as in release 0.1.0


def test_check_proves_three_endings_under_both_rulesets_and_warns_of_nothing():
    maps = linked(CAMPAIGN.adventure.folder)
    chain = maps.chain(maps.opening)
    assert sorted(inspection.path.stem for inspection in chain) == sorted(MAPS)
    assert [problem.message for inspection in chain for problem in inspection.problems] == []
    assert {ending.exit.name: ending.rules for ending in maps.reviews[maps.opening].endings} == {
        "The open sky": list(RULES),
        "The night-light": list(RULES),
        "The throne": list(RULES),
    }


@pytest.mark.parametrize("rules", RULES)
def test_every_party_meets_eight_different_bosses_and_each_has_a_second_phase(rules):
    for party, difficulty in product((1, 2, 3, 4), DIFFICULTIES):
        bosses = [boss_of(as_met(name, rules, party, difficulty)).monster for name in DEPTHS]
        assert len({boss.name for boss in bosses}) == len({boss.behaviour for boss in bosses}) == 8
        assert [boss.name for boss in bosses if not (boss.named_boss and CAMPAIGN.phases_of(boss))] == []


@pytest.mark.parametrize("rules", RULES)
def test_only_the_last_boss_has_the_key_of_the_vault(rules):
    last = as_met("starvault", rules)
    (vault,) = (one for one in last.objects if one.fixture == Fixture.DOOR and one.name == "The vault of stars")
    assert vault.locked and vault.dc is None
    holders = [one for name in MAPS for one in as_met(name, rules).objects if vault.key in keys_in(one)]
    assert holders == [boss_of(last)]


def test_no_key_opens_a_lock_on_another_map():
    for name, other in product(MAPS, MAPS):
        found = {key for thing in level(name).objects for key in keys_in(thing)}
        assert name == other or not found & {thing.key for thing in level(other).objects}, (name, other)


def test_the_levels_of_the_first_release_keep_their_names():
    for depth, (name, title) in enumerate(TITLES.items()):
        assert str(find_map(name).resolve()) == level(name).source
        assert (level(name).title, level(name).depth) == (title, depth)


def test_a_depth_that_is_started_by_its_name_plays_with_the_campaigns_content():
    game = Game.start("ossuary", seed=1)
    assert game.view().title == TITLES["ossuary"]
    assert "Nephret the Embalmer" in [one.name for one in game.world.creatures.values()]
