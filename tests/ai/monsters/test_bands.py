"""Monsters that need each other, and those that push, pull, charge, lay ground and call waves."""

import pytest

from game import Attack, Move
from game.engine.combat.footing import knock_down
from game.engine.ground.changes import lay
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster

YARD = """
    ##############
    #............#
    #............#
    #..1.....m...#
    #..2......f..#
    #............#
    #............#
    ##############"""
ALONE = YARD.replace("f", ".")


def lying_under(room, key):
    return room.game.view().surfaces.get(room[key].square)


def card(room, target):
    """The named terms of the first hero's shot."""
    with room.world as world:
        weapon = next(one for one in world.rules.contests.weapons(room[1]) if one.missile)
        plans = world.rules.handlers[Attack].plans(world, room[1], Attack(room[target].id, weapon=weapon.id))
    return repr(plans[0])


def behind_a_shield(rules):
    archer = sturdy(rules, gear=["shortbow" if rules == "d20" else "bow"])
    room = Room(
        YARD.replace("2", "."), rules, [archer], m=monster(kind="shield-bearer"), f=monster(kind="goblin-archer")
    )
    return room.wait(2)


@either_rules
def test_a_shield_bearer_steps_in_front_of_an_archer_and_covers_it(rules):
    room = behind_a_shield(rules)
    assert room["m"].square == (9, 4)
    assert "cover" in card(room, "f")
    assert "cover" not in card(room, "m")


@either_rules
def test_a_shield_is_no_cover_from_behind_or_once_its_bearer_is_floored(rules):
    assert "cover" not in card(behind_a_shield(rules).put(1, (12, 1)), "f")
    room = behind_a_shield(rules)
    room.arrange(lambda world: knock_down(world, room["m"]))
    assert "cover" not in card(room, "f")


@either_rules
def test_a_shield_bearer_with_nobody_to_cover_fights(rules):
    room = Room(ALONE, rules, m=monster(kind="shield-bearer"))
    room.wait_for(lambda: room.victims_of("m"))


@either_rules
def test_one_throws_oil_and_the_other_sets_it_alight(rules):
    room = Room(YARD, rules, m=monster(kind="oil-thrower"), f=monster(kind="torch-bearer"))
    room.wait_for(lambda: room.told("pot of oil"))
    oiled = next(hero for hero in (1, 2) if "oiled" in room[hero].statuses)
    assert sum(surface in ("oil", "fire") for surface in room.game.view().surfaces.values()) == 9
    room.wait_for(lambda: room.told("torch spinning"))
    assert lying_under(room, oiled) == "fire"


@either_rules
def test_a_torch_bearer_keeps_its_torch_until_something_will_burn(rules):
    room = Room(ALONE, rules, m=monster(kind="torch-bearer")).wait(4)
    assert room.victims_of("m")
    assert not room.told("torch spinning")


@either_rules
def test_water_washes_oil_off(rules):
    room = Room(ALONE.replace("2", "."), rules, m=monster(kind="oil-thrower"))
    room.wait_for(lambda: "oiled" in room[1].statuses and room.game.view().actor == room[1].id)
    room.arrange(lambda world: lay(world, [(2, 3)], "water", None)).do(Move((2, 3)))
    assert "oiled" not in room[1].statuses


@either_rules
def test_a_spinner_webs_the_pair_and_not_the_straggler(rules):
    room = Room(ALONE.replace("#............#", "#.....3......#", 1), rules, m=monster(kind="web-spinner"))
    room.wait_for(lambda: room.told("sheet of silk"))
    assert [lying_under(room, hero) for hero in (1, 2, 3)] == ["web", "web", None]


@either_rules
def test_a_gaoler_hauls_in_the_hero_at_the_back(rules):
    drawing = ALONE.replace("2", ".").replace("#............#", "#.......2....#", 1)
    room = Room(drawing, rules, m=monster(kind="gaoler"))
    room.wait_for(lambda: room[1].square != (3, 3), rounds=12)
    assert room.told("flings a hook at Ada")
    assert room.gap("m", 1) == 1


@either_rules
def test_a_nest_lets_out_three_waves_and_no_more(rules):
    room = Room(ALONE, rules, m=monster(kind="wasp-nest")).wait(8)
    with room.world as world:
        assert sum("wasp" in one.name and one is not room["m"] for one in world.creatures.values()) == 6


@either_rules
def test_a_giant_brings_the_roof_down_once(rules):
    room = Room(ALONE, rules, m=monster(kind="cave-giant", traits="rockfall")).wait(4)
    assert sum("at the roof" in line for line in room.story()) == 1
    assert list(room.game.view().surfaces.values()) == ["rubble"] * 9


@either_rules
@pytest.mark.parametrize("kind", ["boar-rider", "iron-ram", "minotaur"])
def test_a_charger_marks_a_line_to_a_hero(rules, kind):
    room = Room(ALONE.replace("2", "."), rules, m=monster(kind=kind))
    room.wait_for(lambda: room.game.view().threatened)
    assert room[1].square in room.game.view().threatened
    assert {y for _, y in room.game.view().threatened} == {3}
