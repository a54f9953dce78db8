"""Illusions, smoke, noise, charms, summonings and changes of shape."""

import pytest

from game import Cast
from game.engine.combat.statuses import add_status
from game.engine.ecs.components.creatures import Condition, Status
from tests.support.monsters import Room, either_rules, sturdy
from tests.support.rooms import monster

HALL = """
    ################
    #..............#
    #..............#
    #..1.....m.....#
    #..............#
    #.............>#
    ################"""
TWO = HALL.replace("m..", "m.o")
ORC = monster(kind="orc")
MAGE = sturdy("d20", classes={"spellcaster": 3})


def mage_first(drawing=HALL, **legend):
    return Room(drawing, "d20", [MAGE], dice=[20, 1], **{"m": ORC, "o": ORC, **legend})


def cast(room, action, *faces):
    """The Spellcheck is 23, which no save of a bare D20 beats."""
    room.rolls(20, *faces).do(action)
    return room


@either_rules
def test_where_an_invisible_hero_went_changes_nothing(rules):
    def trail(square):
        room = Room(HALL, rules, m=ORC, seed=3)
        room.arrange(lambda world: add_status(world, room[1], Condition.INVISIBLE, Status())).put(1, square)
        room.history.clear()
        room.wait_for(lambda: not room.world.fighting, rounds=4)
        assert not room.victims_of("m")
        return room["m"].square

    assert trail((1, 1)) == trail((13, 5))


def test_the_invisibility_spell_ends_the_hunt_even_at_arms_length():
    room = cast(mage_first(), Cast("invisibility"))
    room.wait_for(lambda: not room.world.fighting, rounds=3)
    assert not room.victims_of("m")


def test_a_decoy_draws_the_blow_from_a_nearer_hero():
    room = cast(mage_first(HALL.replace("1.....m", "....1.m")), Cast("decoy", square=(12, 1))).wait(1)
    assert [room.game.name(victim) for victim in room.victims_of("m")] == ["Decoy"]


def test_smoke_stops_an_archer():
    room = mage_first(m=monster(kind="goblin-archer", move=0))
    room.do(Cast("smoke", square=room[1].square))
    assert not room.wait(2).victims_of("m")


def test_a_thrown_voice_leads_a_searcher_astray():
    room = cast(mage_first(), Cast("invisibility")).wait(1)
    before = room["m"].square[0]
    room.do(Cast("throw-voice", square=(10, 1)))
    room.wait(1)
    assert before < 6 and room["m"].square[0] >= 9


def charm(room, command):
    """What the monster did before the charm took hold is forgotten."""
    cast(room, Cast("charm", room["m"].id, option=command), 1).wait(1)
    room.history.clear()
    return room


def test_charmed_to_fight_it_turns_on_its_friend():
    room = mage_first(TWO)
    charm(room, "fight").wait(2)
    assert set(room.victims_of("m")) == {room["o"].id}


def test_charmed_to_stay_it_does_nothing():
    room = mage_first(TWO)
    square = charm(room, "stay")["m"].square
    room.wait(4)
    assert room["m"].square == square and not room.victims_of("m")


@pytest.mark.parametrize("drawing", [HALL, TWO])
def test_charmed_to_flee_it_runs_in_a_fight_or_out_of_one(drawing):
    room = mage_first(drawing)
    charm(room, "flee").wait(3)
    assert room.gap("m", 1) == 11 and not room.victims_of("m")


def test_a_summoned_beast_fights_for_the_party_but_lets_sleepers_lie():
    room = mage_first(HALL.replace("#..............#", "#o.............#", 1), o=monster(kind="orc", asleep=True))
    cast(room, Cast("summon", option="spider"), 1).wait(2)
    beast = next(one for one in room.world.creatures.values() if one.mind and one.mind.conjured)
    room._named["b"] = beast
    assert set(room.victims_of("b")) == {room["m"].id}


def test_a_caster_turned_into_a_wolf_only_bites():
    room = mage_first(m=monster(kind="cultist"))
    cast(room, Cast("polymorph", room["m"].id, option="wolf"), 1, 1).wait(3)
    assert {roll.plan.name for roll in room.rolls_by("m")} == {"Counterspell", "Bite"}


def test_a_fairy_reads_what_it_then_does():
    fairy = sturdy("d20", species="fairy")
    for kind, words, deed in [
        ("orc", "attack Ada", "Blow"),
        ("goblin-archer", "shoot Ada", "Shot"),
        ("goblin-shaman", "cast Force bolt", "Force bolt"),
    ]:
        room = Room(HALL, "d20", [fairy], dice=[20, 1], m=monster(kind=kind))
        before = room.game.digest()
        assert room.game.creature(room["m"].id).intention == words
        assert room.game.digest() == before
        assert room.wait(1).rolls_by("m")[0].plan.name == deed


def test_a_caster_that_has_cast_this_round_still_shows_its_next_spell():
    room = Room(HALL, "d20", [sturdy("d20", species="fairy")], dice=[1, 20], m=monster(kind="goblin-shaman"))
    assert room.rolls_by("m") and room.game.creature(room["m"].id).intention == "cast Force bolt"


def test_a_charmed_boss_leaves_no_marks_on_the_floor():
    room = mage_first(TWO, m=monster(kind="orc-chief"))
    charm(room, "fight").wait(3)
    assert room.victims_of("m") and not room.told("winds up")
