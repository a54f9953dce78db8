"""Casters choose spells, spare their friends, heal and counter."""

import pytest

from game import Cast
from game.engine.messages.events import Healed, Hurt, SpellCast
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster

CHAPEL = """
    ############
    #..........#
    #.12....m..#
    #.34.....f.#
    #..........#
    ############"""
POST = monster(weight=400, move=0, behaviour="mindless")


def spells(room):
    return [event for event in room.history if isinstance(event, SpellCast) and event.caster == room["m"].id]


@either_rules
def test_a_caster_uses_magic_from_a_distance(rules):
    room = Room(CHAPEL, rules, m=monster(kind="goblin-shaman"), f=POST).wait(2)
    assert room.rolls_by("m")[0].plan.name == {"d20": "Force bolt", "3d6": "Magic Arrow"}[rules]
    assert min(room.gap("m", hero) for hero in (1, 2, 3, 4)) >= 4


def test_an_area_goes_where_the_heroes_are_thickest():
    room = Room(CHAPEL, "d20", m=monster(kind="cultist"), f=POST).wait(2)
    assert set(spells(room)[0].squares) == {room[hero].square for hero in (1, 2, 3, 4)}


@pytest.mark.parametrize("level", [1, 2, 3, 5])
@pytest.mark.parametrize("rank", [".1f2", "f12f", "1ff2"])
def test_an_area_never_catches_a_friend(level, rank):
    drawing = CHAPEL.replace(".12.", rank).replace(".34", ".f.")
    room = Room(drawing, "d20", m=monster(weight=100, caster_level=level, spells="fireball"), f=POST).wait(3)
    hurt = {event.creature for event in room.history if isinstance(event, Hurt) and event.source == room["m"].id}
    assert hurt and hurt <= {room[1].id, room[2].id}


def test_a_healer_walks_to_a_hurt_friend_and_raises_a_fallen_one():
    room = Room(CHAPEL.replace(".....f.", "......f"), "d20", m=monster(kind="goblin-shaman"), f=POST)
    room.weaken("f", 0.3).wait(2)
    assert any(isinstance(event, Healed) and event.creature == room["f"].id for event in room.history)
    room.weaken("f", 0).wait_for(lambda: room.told("gets up"), rounds=2)


def test_a_counterspell_costs_its_casting_but_it_still_hangs_back():
    mage = sturdy("d20", classes={"spellcaster": 1})
    drawing = CHAPEL.replace("2", ".").replace("34", "..")
    room = Room(drawing, "d20", [mage], dice=[20, 1], m=monster(kind="cultist"), f=POST)
    room.rolls(5, 18).do(Cast("firebolt", room["m"].id))
    room.wait(1)
    assert [cast.name for cast in spells(room)] == ["Counterspell"]
    assert room["m"].square == room.squares["m"] and room["m"].sheet.hp == 8


def test_out_of_focus_it_fights_by_hand():
    room = Room(CHAPEL, "d20", m=monster(kind="goblin-shaman"), f=POST).wait(9)
    assert len(spells(room)) == 6  # Focus is half of 10, plus its level
    assert room.rolls_by("m")[-1].plan.kind == "attack"


def test_it_wards_itself_and_summons_before_it_attacks():
    wizard = monster(weight=200, caster_level=2, spells="protection, summon, firebolt")
    room = Room(CHAPEL, "d20", m=wizard, f=POST).wait(7)
    names = list(dict.fromkeys(cast.name for cast in spells(room)))
    assert names == ["Protection", "Summon", "Firebolt"]
