"""What stops a monster that is after the party, and what doesn't."""

import pytest

from game import Hurt
from game.engine.combat.statuses import add_status
from game.engine.ecs.components.creatures import Condition, Status
from game.engine.ground.changes import lay
from game.engine.senses.alarm import alert
from tests.support.monsters import Room, either_rules
from tests.support.rooms import monster

PASSAGE = """
    ############
    #1........m#
    ############"""
THUG = monster(weight=2000, die=2, move=9)


def behind_fire(rules, width, **traits):
    """The flames begin at x = 4, and the monster has just woken."""
    room = Room(PASSAGE, rules, m=THUG | {"asleep": True} | traits)
    room.arrange(lambda world: lay(world, [(4 + step, 1) for step in range(width)], "fire", None))
    return room.arrange(lambda world: alert(world, room["m"], (1, 1)))


def is_burning(room):
    return "fire" in room.game.view().surfaces.values()


def was_burnt(room):
    return any(isinstance(one, Hurt) and one.creature == room["m"].id for one in room.history)


@either_rules
def test_a_cunning_monster_waits_at_two_burning_squares_until_they_go_out(rules):
    room = behind_fire(rules, 2).wait(1)
    assert is_burning(room)
    assert room["m"].square == (6, 1)
    room.wait_for(lambda: room.victims_of("m"), rounds=12)
    assert not is_burning(room) and not was_burnt(room)


@either_rules
@pytest.mark.parametrize(("width", "traits"), [(1, {}), (2, {"behaviour": "mindless"}), (2, {"immune": "fire"})])
def test_it_dashes_across_one_and_the_mindless_and_the_fireproof_across_any(rules, width, traits):
    room = behind_fire(rules, width, **traits).wait(1)
    assert is_burning(room)
    assert room["m"].square[0] < 4


WARREN = """
    ###################
    #m................#
    #.#################
    #.................#
    #################>#
    ###################"""


def slipped_away(rules, x, veil=None, **traits):
    """The hero is round two corners, `x` - 1 squares from a monster that has no idea where he went."""
    drawing = WARREN.replace("#.................#", "#" + "." * (x - 1) + "1" + "." * (17 - x) + "#")
    room = Room(drawing, rules, m=THUG | {"move": 4, "until": "sent-home"} | traits)
    if veil:
        room.arrange(lambda world: add_status(world, room[1], veil, Status()))
    return room.arrange(lambda world: alert(world, room["m"], (1, 1)))


def gives_up(room):
    room.wait(3)
    return not room.world.fighting and room["m"].square == (1, 1)


@either_rules
def test_a_band_hears_a_hero_fourteen_squares_off_and_comes_for_him(rules):
    room = slipped_away(rules, 15, band="watch")
    room.wait_for(lambda: room.victims_of("m"), rounds=8)
    assert room.gap("m", 1) == 1


@either_rules
def test_it_does_not_at_fifteen_and_nor_does_a_monster_of_no_band(rules):
    assert gives_up(slipped_away(rules, 16, band="watch"))
    assert gives_up(slipped_away(rules, 15))


@either_rules
@pytest.mark.parametrize("veil", [Condition.HIDDEN, Condition.INVISIBLE])
def test_nor_does_it_hear_one_who_is_hidden_or_invisible(rules, veil):
    assert gives_up(slipped_away(rules, 15, veil, band="watch"))
