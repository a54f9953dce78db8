"""First aid, rest, experience and levels."""

import pytest
from support.d20 import HOUR, MELEE, QUIET, Play, fight, orc
from support.rooms import caster, fighter, hero, thing

from game import Advance, Arrived, Attack, FirstAid, Interact, Move, Rest, SetOrder

CAMP = """
    ########
    #12c..>#
    #......#
    ########"""


def camp(*heroes):
    return Play(CAMP, *heroes, c=thing("camp"))


def after_a_fight(blow):
    """The fighter has felled the orc, which struck the caster."""
    play = fight(MELEE, fighter(2), caster(hp=8, gear=["rations"]), o=orc())
    play.rolls(15, 5, 5).attack("o")
    play.refuses(FirstAid(play[2].id), "Finish the fight first")
    play.orders("o", Attack(play[2].id)).rolls(15, blow).end_round()
    return play


def test_first_aid_heals_1d4_once_after_each_fight():
    play = after_a_fight(blow=6)
    play.refuses(FirstAid(play[2].id, by=play[2].id), "Only a Fighter")
    play.rolls(3).do(FirstAid(play[2].id))
    assert play.gauge(2) == 5
    play.refuses(FirstAid(play[2].id), "has had first aid")


def test_the_next_fight_allows_first_aid_again():
    play = Play("######\n#1+o>#\n######", fighter(2, gear=["sword", "sling"]), o=orc(weight=20)).hurt(1, 2)
    play.rolls(1).do(FirstAid(play[1].id))
    play.rolls(20, 1).do(Move((2, 1)))
    play.rolls(15, 1, 1).attack("o", "sling")
    play.end_round()
    play.rolls(4).do(FirstAid(play[1].id))
    assert play.gauge(1) == 7


def test_first_aid_raises_nobody_but_rest_does():
    play = after_a_fight(blow=8)
    play.refuses(FirstAid(play[2].id), "rises only by magic or rest")
    play.rolls(5, 2).do(Rest())
    assert (play.states(2), play.gauge(2), play.gauge(2, "Focus")) == (set(), 5, 1)


@pytest.mark.parametrize(("species", "die"), [("human", 10), ("dwarf", 8), ("elf", 6), ("gnome", 6), ("fairy", 4)])
def test_an_hour_of_rest_gives_a_health_die_and_one_pool_die(species, die):
    play = camp(fighter(5, hp=40, species=species)).hurt(1, 1)
    play[1].sheet.pools["fury"] = 0
    play.rolls(die).do(Rest())
    assert f"1D{die} " in " ".join(play.log())
    assert (play.gauge(1), play.gauge(1, "Fury"), play.view.seconds) == (1 + die, 1, HOUR)


def test_rest_fills_nothing_past_its_top():
    play = camp(fighter()).hurt(1, 11)
    play.rolls(10).do(Rest(), Rest())
    assert (play.gauge(1), play.gauge(1, "Fury")) == (12, 6)


def test_a_multiclass_hero_still_regains_one_die_and_chooses_its_pool():
    play = camp(hero(classes={"fighter": 1, "spellcaster": 1}))
    play[1].sheet.pools.update(fury=0, focus=5)
    play.do(SetOrder("recovery", "focus"), Rest())
    assert (play.gauge(1, "Fury"), play.gauge(1, "Focus")) == (0, 6)
    play.do(Rest())
    assert (play.gauge(1, "Fury"), play.gauge(1, "Focus")) == (1, 6)


def test_away_from_a_camp_each_hour_takes_rations():
    play = Play(QUIET, fighter(gear=["rations"]))
    play.rolls(2).do(Rest())
    assert (play.items(1), play.all(Arrived)) == ({}, [])
    play.refuses(Rest(), "takes rations")


def test_away_from_a_camp_a_1_on_a_d6_brings_wanderers():
    play = Play(QUIET, fighter(gear=["rations"]))
    play.rolls(1).do(Rest())
    assert (len(play.all(Arrived)), play.view.round) == (1, 1)
    play.refuses(Rest(), "Finish the fight first")


def test_a_camp_is_free_and_safe():
    play = camp(fighter(gear=["rations"]))
    play.do(*[Rest()] * 24)
    assert (list(play.items(1)), play.all(Arrived)) == (["Rations"], [])


def test_every_hero_earns_a_point_for_each_hit_die_even_when_down():
    play = fight(MELEE, fighter(4), caster(hp=8), o=orc(weight=600))
    play.rolls(15, 8, 8, 8, 6).attack("o")
    play.orders("o", Attack(play[2].id)).rolls(15, 4, 2, 2).end_round()
    assert (play.fact(1, "XP"), play.fact(2, "XP"), play.states(2)) == ("3", "3", {"down"})


@pytest.mark.parametrize(("hoard", "xp"), [("", "0"), ("notable", "3"), ("extraordinary", "10")])
def test_hoards(hoard, xp):
    play = Play("#####\n#21c#\n#####", fighter(), caster(), c=thing("chest", gold=10, hoard=hoard))
    play.do(Interact(play["c"].id))
    assert (play.fact(1, "XP"), play.fact(2, "XP")) == (xp, xp)


def test_a_goal_pays_once():
    play = Play("#####\n#1g.#\n#####", fighter(), g=thing("goal", xp=4))
    play.do(Move((2, 1)), Move((3, 1)), Move((2, 1)))
    assert play.fact(1, "XP") == "4"


def test_level_n_costs_ten_times_n_and_brings_a_health_die_and_a_pool_die():
    play = Play(QUIET, fighter(xp=89))
    play.rolls(7, 2).do(Advance("fighter"), Advance("fighter"))
    assert [play.fact(1, name) for name in ("Class", "XP", "Attack", "Damage")] == ["Fighter 3", "39", "+3", "3D8"]
    assert (play.gauge(1), play.gauge(1, "Fury")) == (12 + 7 + 2, 5 + 3)
    play.refuses(Advance("fighter"), "costs 40 XP")


def test_30_xp_buy_fighter_2_and_spellcaster_1():
    play = Play(QUIET, fighter(xp=30))
    play.refuses(Advance("bard"), "unknown way to grow")
    play.rolls(1, 1).do(Advance("fighter"), Advance("spellcaster"))
    assert [play.fact(1, name) for name in ("Class", "XP", "Attack")] == ["Fighter 2, Spellcaster 1", "0", "+3"]
    play.rolls(10, 2).cast("protection", 1)
    assert (play.result.roll.total, play.gauge(1, "Focus")) == (10 + 1, 5)
