"""Initiative, attacks, and rounds in which everyone strikes at once."""

import pytest
from support.d20 import HALL, MELEE, Play, fight, ogre, orc
from support.rooms import caster, fighter, hero, thing

from game import Attack, Cast, EndTurn, Fell, Hurt, Move, Rolled, Rose, SetOrder

CROWD = """
    ######
    #1.o>#
    #2.p.#
    #3...#
    ######"""


@pytest.mark.parametrize(
    ("dice", "order"),
    [
        ([15, 9, 3, 12], [1, 2, 3, "o", "p"]),
        ([9, 15, 3, 12], [2, 3, "o", "p", 1]),
        ([9, 3, 15, 12], [3, "o", "p", 1, 2]),
        ([3, 9, 12, 15], ["o", "p", 1, 2, 3]),
        ([3, 15, 15, 15], [2, 3, "o", "p", 1]),
    ],
)
def test_the_highest_initiative_starts_and_play_goes_round_the_table(dice, order):
    play = Play(CROWD, fighter(), fighter(), fighter(), o=orc(), p=orc(), dice=dice)
    assert [event.roll.total for event in play.all(Rolled)] == dice
    assert play.view.order == tuple(play[key].id for key in order)


def test_a_standing_order_adds_pool_dice_to_initiative():
    play = Play("######\n#1+.o#\n######", fighter(), o=orc())
    play.do(SetOrder("initiative", "2"))
    play.rolls(5, 4, 4, 12).do(Move((2, 1)))
    assert (play.view.order[0], play.gauge(1, "Fury")) == (play[1].id, 6 - 2)


def test_a_latecomer_sits_with_the_monsters():
    room = """
        ########
        #o1+..p#
        #.2#####
        ########"""
    play = fight(room, fighter(), fighter(), o=orc(), p=orc())
    play.do(Move((3, 1)))
    assert play.view.order == tuple(play[key].id for key in (1, 2, "o", "p"))


def test_a_turn_is_six_squares_and_one_action_in_any_order():
    play = fight(HALL, fighter(), o=ogre())
    play.do(Move((4, 1)))
    play.rolls(1).attack("o")
    play.refuses(Attack(play["o"].id), "has acted")
    play.refuses(Move((8, 3)), "Too far")
    play.do(Move((1, 1)))
    assert (play.view.round, play.gauge(1)) == (2, 12)


@pytest.mark.parametrize(("dice", "dealt"), [([11, 5], 5), ([10], 0)])
def test_an_attack_must_meet_ac_and_strength_adds_nothing(dice, dealt):
    play = fight(MELEE, fighter(scores={"strength": 18}), o=orc())
    assert play.rolls(*dice).attack("o").dealt == dealt


def test_all_levels_add_to_the_attack_once_and_fighter_levels_give_the_dice():
    play = fight(MELEE, hero(classes={"fighter": 3, "spellcaster": 2}, gear=["star-sword"]), o=ogre())
    result = play.rolls(5, 8, 7, 6).attack("o")
    assert (result.roll.total, result.dealt) == (5 + 5 + 2, 21)


def test_there_are_no_criticals_and_no_automatic_misses():
    assert fight(MELEE, fighter(), o=ogre()).rolls(20, 3).attack("o").dealt == 3
    assert fight(MELEE, fighter(), o=ogre(ac=2)).rolls(1, 3).attack("o").dealt == 3


WEAPONS = {"unarmed": 4, "dagger": 4, "sling": 4, "staff": 6, "shortsword": 6, "shortbow": 6, "sword": 8}
WEAPONS |= {"longbow": 8, "polearm": 10, "greatsword": 12}


@pytest.mark.parametrize(("weapon", "sides"), WEAPONS.items())
def test_anyone_but_a_fighter_rolls_one_die_of_the_weapon(weapon, sides):
    play = fight(MELEE, caster(4, gear=[weapon]), o=orc())
    assert str(play.game.preview(Attack(play["o"].id, weapon)).forecasts[0].plan.damage) == f"1D{sides}"


def test_any_number_of_dice_from_any_pools_add_to_an_attack():
    play = fight(MELEE, hero(classes={"fighter": 1, "spellcaster": 1}, gear=["sword"]), o=ogre(ac=20))
    play.refuses(Attack(play["o"].id).dialled(fury=7), "Fury must be from 0 to 6")
    play.refuses(Attack(play["o"].id).dialled(finesse=1), "unknown dial")
    play.refuses(Attack(play["o"].id, dials=(("fury", 6), ("fury", 6))), "each dial once")
    result = play.rolls(2, 6, 5, 4, 1, 7).attack("o", focus=1, fury=3)
    assert (result.roll.total, result.dealt) == (2 + 16 + 2, 7)
    assert (play.gauge(1, "Fury"), play.gauge(1, "Focus")) == (3, 5)


def test_a_missile_with_a_foe_adjacent_has_disadvantage_but_a_spell_has_not():
    assert fight(MELEE, fighter(gear=["sling"]), o=orc()).rolls(19, 4).attack("o").roll.total == 5
    play = fight(MELEE, caster(), o=orc())
    play.rolls(4).cast("firebolt", "o")
    assert play.result.roll.total == 5


def test_the_unseen_attack_with_advantage_and_are_attacked_with_disadvantage():
    play = Play(HALL, fighter(gear=["sling"]), o=orc(reach=8), light="dark", dice=[20, 1])
    play.orders("o", Attack(play[1].id)).rolls(2, 17, 3).end_round()
    assert (play.result.roll.total, play.gauge(1)) == (17 + 1, 9)
    assert play.rolls(17, 2).attack("o").roll.total == 2 + 1


def test_advantage_and_disadvantage_cancel():
    play = Play(MELEE, fighter(gear=["sling"], species="gnome"), o=orc(asleep=True), light="daylight", dice=[20])
    assert play.game.preview(Attack(play["o"].id)).forecasts[0].plan.roll.edge == 0


def test_a_monster_at_0_hp_still_takes_its_turn_and_falls_as_the_round_ends():
    play = fight(MELEE, fighter(2), o=orc())
    play.rolls(15, 5, 5).attack("o")
    assert (play.all(Fell), play.gauge("o"), play.states("o")) == ([], 10, set())
    play.orders("o", Attack(play[1].id)).rolls(15, 7).do(EndTurn())
    assert [event for event in play.events if isinstance(event, Hurt | Fell)] == [
        Hurt(play[1].id, 7, "HP", play["o"].id),
        Fell(play["o"].id, dead=False),
    ]
    assert (play.gauge("o"), play.view.round) == (0, 0)


def struck_first(damage, *heroes):
    """Round 2 has begun with the ogre's blow on the first hero."""
    play = Play(MELEE, *heroes, o=ogre(), dice=[1] * len(heroes) + [20])
    play.orders("o", Attack(play[1].id)).rolls(15, *damage).end_round()
    return play


def test_a_hero_at_0_hp_still_acts_then_falls_and_loses_every_pool_die():
    play = struck_first([4, 2, 2, 2, 2], fighter(), caster())
    assert play.rolls(15, 6).attack("o").dealt == 6
    play.end_round()
    assert (play.all(Fell), play.gauge(1, "Fury")) == ([Fell(play[1].id, dead=False)], 0)
    assert play.view.actor == play[2].id


def test_healing_in_the_same_round_saves_a_hero():
    play = struck_first([4, 2, 2, 2, 2], fighter(), caster())
    play.do(EndTurn())
    play.rolls(10, 3).cast("heal", 1)
    play.end_round()
    assert (play.all(Fell), play.gauge(1), play.gauge(1, "Fury")) == ([], 3, 6)


def test_magic_raises_the_fallen_without_their_pool_dice():
    play = struck_first([4, 2, 2, 2, 2], fighter(), caster())
    play.end_round()
    play.rolls(10, 3).cast("heal", 1)
    assert (play.all(Rose), play.gauge(1), play.gauge(1, "Fury")) == ([Rose(play[1].id)], 3, 0)


def test_one_hit_above_maximum_hp_kills_and_no_healing_helps():
    play = struck_first([5, 2, 2, 2, 2], fighter(), caster())
    play.do(EndTurn())
    play.refuses(Cast("heal", play[1].id), "past healing")
    play.end_round()
    assert play.all(Fell) == [Fell(play[1].id, dead=True)]


def test_two_hits_in_one_round_only_fell_but_a_hit_in_the_next_kills():
    play = fight("#####\n#o1p#\n#.2.#\n#####", fighter(hp=8), fighter(), o=orc(), p=orc())
    blow = Attack(play[1].id)
    play.orders("o", blow).orders("p", blow).rolls(15, 2, 8, 15, 2, 8).end_round()  # they flank him
    assert play.all(Fell) == [Fell(play[1].id, dead=False)]
    play.orders("o", blow).rolls(15, 15, 1).end_round()
    assert play.all(Fell) == [Fell(play[1].id, dead=True)]


def test_if_both_sides_fall_the_party_loses():
    play = fight(MELEE, fighter(2, hp=8), o=orc())
    play.rolls(15, 5, 5).attack("o")
    play.orders("o", Attack(play[1].id)).rolls(15, 8).do(EndTurn())
    assert (len(play.all(Fell)), play.game.outcome) == (2, "lost")


def test_a_trap_is_dodged_by_a_save_that_beats_it():
    for dice, hp in (([15], 12), ([14, 2, 3], 7)):
        play = Play("#####\n#1t.#\n#####", fighter(), t=thing("trap", dc=14, damage="2d6"), dice=[1])
        play.rolls(*dice).do(Move((2, 1)))
        assert play.gauge(1) == hp


def test_a_blow_outside_a_fight_lands_before_initiative():
    play = Play(HALL, fighter(3, gear=["sling"]), o=orc(asleep=True))
    play.rolls(1, 15, 4, 4, 2).attack("o")
    assert (play.states("o"), play.view.round) == ({"down"}, 0)


def test_water_costs_double():
    play = fight("#########\n#1~~~..o#\n#########", fighter(), o=orc())
    play.refuses(Move((5, 1)), "takes 7 movement")
