"""Counterspell and Dispel."""

import pytest
from support.d20 import HALL, QUIET, Play, fight, ogre, orc
from support.rooms import caster, fighter

from game import Attack, Cast, EndTurn, Hurt, Left, SetOrder, SpellCast


def spells(play):
    return [event.name for event in play.all(SpellCast)]


@pytest.mark.parametrize(("dice", "harm"), [([14, 13], 0), ([14, 12, 9], 1)])
def test_a_monster_cancels_a_spell_by_meeting_its_spellcheck(dice, harm):
    play = fight(HALL, caster(), o=ogre(caster_level=2))
    play.rolls(*dice).cast("firebolt", "o")
    assert (spells(play), len(play.all(Hurt))) == (["Firebolt", "Counterspell"], harm)
    assert (play.gauge(1, "Focus"), play["o"].sheet.pools["focus"]) == (6 - 1, 7 - 1)


def test_a_monster_counters_once_a_round():
    play = fight(HALL, caster(), caster(), o=ogre(caster_level=1))
    play.rolls(5, 20).cast("firebolt", "o")
    play.do(EndTurn())
    play.rolls(5).cast("firebolt", "o")
    assert spells(play) == ["Firebolt"]
    play.end_round()
    play.rolls(5, 20).cast("firebolt", "o")
    assert spells(play) == ["Firebolt", "Counterspell"]


def duel(order):
    """The shaman goes first in each round."""
    play = Play(HALL, caster(2, gear=["sling"]), o=orc(caster_level=1, spells=["lightning-bolt"]), dice=[1, 20])
    play.do(SetOrder("counterspell", order))
    return play.orders("o", Cast("lightning-bolt", play[1].id))


@pytest.mark.parametrize(
    ("order", "dice", "hp", "focus"),
    [
        ("never", [14, 5], 7, 7),
        ("always", [14, 13], 12, 6),
        ("always", [14, 12, 5], 7, 6),
        ("boosted", [14, 9, 4], 12, 5),
    ],
)
def test_a_hero_counters_by_standing_order(order, dice, hp, focus):
    play = duel(order)
    play.rolls(*dice).end_round()
    assert (play.gauge(1), play.gauge(1, "Focus")) == (hp, focus)


def test_countering_uses_up_the_rounds_casting_but_not_the_action():
    play = duel("always")
    play.rolls(14, 13).end_round()
    play.refuses(Cast("firebolt", play["o"].id), "this round's casting")
    play.do(Attack(play["o"].id))


def test_a_hero_who_has_cast_this_round_cannot_counter():
    play = fight(HALL, caster(), o=orc(caster_level=1, spells=["lightning-bolt"]))
    play["o"].mind.alert = False
    play.do(SetOrder("counterspell", "always"), Cast("glow"))
    play.orders("o", Cast("lightning-bolt", play[1].id)).rolls(14, 5).end_round()
    assert (spells(play), play.gauge(1)) == (["Lightning bolt"], 7)


def test_cantrips_and_wands_are_not_countered():
    play = fight(HALL, caster(gear=["wand-of-firebolts"]), o=ogre(caster_level=1))
    play.cast("glow")
    play.end_round()
    play.rolls(5).cast("firebolt", "o", item=play.items(1)["Wand of firebolts"])
    assert play["o"].sheet.pools["focus"] == 6


@pytest.mark.parametrize(("die", "ac"), [(14, "12"), (13, "15")])
def test_dispel_must_meet_the_spellcheck_that_made_the_spell(die, ac):
    play = fight(HALL, caster(), o=ogre(caster_level=1, spells=["protection"]))
    play.refuses(Cast("dispel", play["o"].id), "no spell on")
    play["o"].sheet.pools["focus"] = 1
    play.orders("o", Cast("protection")).rolls(14, 3).end_round()
    play.rolls(die).cast("dispel", "o")
    assert play.fact("o", "AC") == ac


def test_one_dispel_is_set_against_each_spell_on_a_creature():
    play = Play(QUIET, caster(2), fighter())
    play.rolls(18, 1, 1).cast("protection", 2)
    play.rolls(8, 4).cast("enchant-weapon", 2)
    play.rolls(8).cast("dispel", 2)
    assert (play.states(2), play.fact(2, "Attack")) == ({"protected"}, "+1")


def test_dispel_sends_a_summoned_animal_home():
    play = Play(QUIET, caster(2))
    play.rolls(10, 1).cast("summon", option="wolf")
    wolf = play.view.creatures[-1].id
    play.rolls(10).do(Cast("dispel", wolf))
    assert play.all(Left) == [Left(wolf)]


def test_a_monster_that_has_countered_cannot_cast_that_round():
    play = fight(HALL, caster(), o=ogre(caster_level=1))
    play.rolls(5, 20).cast("firebolt", "o")
    with pytest.raises(RuntimeError) as fault:  # a brain that tries it is at fault
        play.orders("o", Cast("firebolt", play[1].id)).end_round()
    assert "this round's casting" in str(fault.value.__cause__)
