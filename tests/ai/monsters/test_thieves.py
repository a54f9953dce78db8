"""A thief takes something and runs, and can be caught."""

import pytest

from game import GameError, Move
from game.engine.actions.monsters import Escape, Snatch
from game.engine.ecs.components.creatures import State
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster

ALLEY = """
    ##############
    #>1..m.......#
    ############.#
    #............#
    #.############
    #............#
    ##############"""
CELL = """
    ######
    #>1.m#
    ######"""
THIEF = monster(kind="goblin-cutpurse", drops="")


def robbed(rules, drawing=ALLEY, **hero):
    room = Room(drawing, rules, [sturdy(rules, **hero)], m=THIEF)
    return room.wait_for(lambda: room.told("snatches"))


@either_rules
def test_it_takes_half_the_purse_and_gets_away(rules):
    room = robbed(rules, gold=10)
    assert room["m"].pack.coins == room[1].pack.coins > 0
    room.wait_for(lambda: room.told("got away"), rounds=5)
    assert room["m"].body.state is State.GONE


@either_rules
def test_caught_it_gives_the_loot_back(rules):
    room = robbed(rules, CELL, gold=10)
    purse = room[1].pack.coins + room["m"].pack.coins
    room.wait(5)
    assert room["m"].up, "a thief that is cornered and in sight can't escape"
    fell_at = room["m"].square
    room.weaken("m", 0).wait_for(lambda: not room.world.fighting)
    room.do(Move(fell_at))
    assert room[1].pack.coins == purse


@either_rules
def test_with_no_coins_it_takes_something_loose(rules):
    room = robbed(rules, gear=["sword", "dagger"])
    assert [item.gear for item in room["m"].pack.items] == ["dagger"]
    assert [item.gear for item in room[1].pack.items] == ["sword"]


@either_rules
def test_with_nothing_to_take_it_fights(rules):
    room = Room(ALLEY, rules, m=THIEF).wait(3)
    assert room.victims_of("m") and not room.told("Snatch")


@either_rules
def test_heroes_have_no_monsters_actions(rules):
    room = Room(CELL, rules, m=THIEF)
    for action in (Escape(), Snatch(room["m"].id, 1)):
        with pytest.raises(GameError, match="Only a monster"):
            room.do(action)
