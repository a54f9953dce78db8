"""What each shipped level promises, checked by a walker who has no class, no senses and no luck."""

import re
from functools import cache
from itertools import product

import pytest
from support.shipped import inspect_map, load_level

from game import EndTurn, FightBegan, Game
from game.core.grid import Terrain
from game.defs.level import Fixture, Lighting
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.files.finding import find_map

NAMES = ("gatehouse", "training-ground", "sanctuary")
BLOCKING = {"door", "chest", "sign", "plant", "lever", "boulder", "light", "camp", "workshop", "forge", "stash"}


@cache
def level(name):
    return load_level(find_map(name))


def things(name, fixture):
    return [thing for thing in level(name).objects if thing.fixture == fixture]


def named(name, title):
    return next(thing for thing in level(name).objects if title in (thing.name, thing.monster and thing.monster.name))


def distance(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def walk(name, party=4, without=()):
    """The squares reached by plain steps, with the keys and levers found on the way. Locks and secrets stay shut."""
    objects = [thing for thing in level(name).objects if thing not in without]
    ground = {(x, y) for y, row in enumerate(level(name).rows) for x, cell in enumerate(row) if cell in ".~"}
    ground -= {thing.square for thing in level(name).objects if thing.fixture in BLOCKING or thing.fixture == "trap"}
    reached, before = {things(name, "start")[0].square}, None
    while (len(reached), len(ground)) != before:
        before = len(reached), len(ground)
        near = {(x + dx, y + dy) for x, y in reached for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        met = [thing for thing in objects if thing.square in near]
        loot = {drop for thing in met if thing.monster and thing.monster.party <= party for drop in thing.monster.drops}
        worked = {thing.target for thing in met if thing.fixture == "lever"}
        for door in (thing for thing in met if thing.fixture == "door" and not thing.secret):
            if not door.locked or f"key:{door.key}" in loot or door.id in worked:
                ground.add(door.square)
        reached |= near & ground
    return reached


@pytest.mark.parametrize("name", NAMES)
def test_a_level_has_no_errors_and_no_warnings(name):
    assert inspect_map(find_map(name)).problems == ()


@pytest.mark.parametrize(("name", "party"), list(product(NAMES, (1, 4))))
def test_anyone_can_walk_to_the_camp_and_the_exit_without_treading_on_a_trap(name, party):
    reached = walk(name, party)
    assert things(name, "exit")[0].square in reached
    assert any(distance(square, things(name, "camp")[0].square) == 1 for square in reached)


@pytest.mark.parametrize("name", NAMES)
def test_signs_name_no_control_and_no_number_from_a_rulebook(name):
    texts = [thing.text for thing in level(name).objects if thing.fixture in ("sign", "plant", "goal")]
    assert all(texts)
    assert not re.findall(r"(?i)\b(?:hp|ac|xp|dc|\d*d\d+|click|press|button)\b", " ".join(texts))


def test_the_gatehouse_has_two_ways_through():
    way_out = named("gatehouse", "Down to the Ossuary").square
    winch, crypt_door = named("gatehouse", "Winch"), named("gatehouse", "Crypt door")
    assert way_out in walk("gatehouse", without=[winch])
    assert way_out in walk("gatehouse", without=[crypt_door])
    assert way_out not in walk("gatehouse", without=[winch, crypt_door])


def test_the_chief_holds_the_way_to_the_goal_and_the_exit():
    chiefs = [thing for thing in things("gatehouse", "monster") if thing.monster.name == "Grask the Tollkeeper"]
    reached = walk("gatehouse", without=chiefs)  # one for each ruleset
    assert not reached & {named("gatehouse", name).square for name in ("Splinter of a star", "Down to the Ossuary")}


def test_no_monster_notices_a_party_that_waits_at_the_gatehouse_entrance():
    game = Game.start("gatehouse", seed=1)
    events = game.opening + [event for _ in range(10) for event in game.perform(EndTurn())]
    assert not [event for event in events if isinstance(event, FightBegan)]


def test_the_training_ground_has_something_for_every_rule():
    ground = level("training-ground")
    of_the_campaign = {Fixture.PERSON, Fixture.QUEST, Fixture.SHORTCUT}
    assert {thing.fixture for thing in ground.objects} == set(OBJECT_KINDS) - {Fixture.KEY} - of_the_campaign
    assert set("".join(ground.rows)) == set(Terrain)
    assert {chest.hoard for chest in things("training-ground", "chest")} == {"", "notable", "extraordinary"}
    assert {boulder.weight for boulder in things("training-ground", "boulder")} == {100, 400}
    monsters = [thing.monster for thing in things("training-ground", "monster")]
    for trait in ("invisible", "disguise", "caster_level", "boss_dice", "enchantment", "animal"):
        assert any(getattr(monster, trait) for monster in monsters), trait
    assert any(monster.asleep and monster.weight > 6000 for monster in monsters)


def test_the_training_goals_pay_for_class_levels_two_to_four():
    assert sum(goal.xp for goal in things("training-ground", "goal")) >= 20 + 30 + 40


def test_deep_sight_reaches_every_vein_from_where_anyone_can_walk():
    reached, rows = walk("training-ground"), level("training-ground").rows
    veins = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == Terrain.ORE]
    assert max(min(distance(vein, square) for square in reached) for vein in veins) <= 6


def test_the_sanctuary_is_safe_and_leads_back():
    assert level("sanctuary").light is Lighting.DAYLIGHT
    assert [placed.monster.behaviour for placed in things("sanctuary", "monster")] == ["inert"]
    assert not things("sanctuary", "trap")
    assert [way_out.back for way_out in things("sanctuary", "exit")] == [True]


@pytest.mark.parametrize("name", ["gatehouse", "training-ground"])
def test_under_3d6_no_sign_teaches_the_other_book(name):
    foreign = r"(?i)\b(fairy|gnomes?|dwarves|a thief|your thief|scroll|wand|enchant\w*|counterspell|charmed|diviner)\b"
    words = [dict(thing.texts).get("3d6", thing.text) for thing in level(name).objects]
    assert not [text for text in words if re.search(foreign, text)]
