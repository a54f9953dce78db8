"""Weak spots and cleaving, and what they and armour give gear over points, and listed damage over rolled."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from support.three_d6 import fight, foe, scores, warrior

from game import Attack, EndTurn, GameError, UseTalent

DUEL = "####\n#1o#\n####"
PAIR = "####\n#1o#\n#.p#\n####"
HIT = (6, 6, 6, 1, 1, 1)
TOTALS = Counter(map(sum, product(range(1, 7), repeat=3)))


def wins(lead):
    ways = sum(m * n for (a, m), (b, n) in product(TOTALS.items(), repeat=2) if a + lead > b)
    return Fraction(ways, 216**2)


def odds(table, action):
    return [one.odds for one in table.game.preview(action).forecasts]


@pytest.mark.parametrize(("spot", "lead", "damage"), [("head", -2, 6), ("arm", -1, 4), ("legs", 1, 2)])
def test_each_weak_spot_has_its_own_odds(spot, lead, damage):
    table = fight(DUEL, warrior())
    [found] = odds(table, UseTalent(spot, table["o"].id))
    assert (found.hit, found.mean_damage) == (wins(lead), damage * wins(lead))
    table.rolls(*HIT).do(UseTalent(spot, table["o"].id))
    assert scores(table["o"])[1] == 10 - damage


def test_a_wounded_arm_strikes_worse_and_wounded_legs_defend_worse():
    table = fight(DUEL, warrior(), o=foe(20, 10))
    target = table["o"].id
    table.rolls(*HIT).do(UseTalent("legs", target))
    assert odds(table, Attack(target))[0].hit == wins(1)
    table.rolls(*HIT).do(UseTalent("arm", target))
    with table.world as world:
        assert world.rules.contests.plan_retort(world, table["o"], table[1]).roll.bonus == 20 - 2 - 4 - 10 - 2


def test_a_spear_can_be_thrown_at_a_weak_spot():
    table = fight("######\n#1..o#\n######", warrior(gear=("spear",)))
    table.rolls(*HIT).do(UseTalent("head", table["o"].id))
    assert (scores(table["o"])[1], table[1].best_of("spear")) == (10 - 6, None)


def test_a_cleave_strikes_two_and_then_must_wait():
    table = fight(PAIR, warrior(), dice=(6, 1, 2), p=foe())
    cleave = UseTalent("cleave", table["o"].id)
    assert [one.hit for one in odds(table, cleave)] == [wins(-2)] * 2
    table.rolls(*HIT, *HIT).do(cleave)
    assert scores(table["o"])[1] == scores(table["p"])[1] == 7
    with pytest.raises(GameError, match="ready next round"):
        table.do(cleave)
    table.do(EndTurn(), cleave)


@pytest.mark.parametrize(("spot", "dial"), [("head", "rolled"), ("cleave", "rolled"), ("cleave", "effort")])
def test_a_placed_blow_deals_listed_damage(spot, dial):
    table = fight(DUEL, warrior())
    with pytest.raises(GameError, match=r"dial|rolled"):
        table.do(UseTalent(spot, table["o"].id).dialled(**{dial: 1}))


def test_listed_damage_at_the_head_beats_any_rolled_blow_and_rolled_beats_listed_at_the_body():
    table = fight(DUEL, warrior(12), o=foe(30, 10))

    def best(action, **dials):
        return max(odds(table, action.dialled(effort=n, **dials))[0].mean_damage for n in range(-2, 8))

    plain = Attack(table["o"].id)
    assert best(UseTalent("head", table["o"].id)) > best(plain, rolled=1) > best(plain)


def test_a_sword_at_the_head_beats_all_that_its_price_in_points_can_do():
    table = fight(DUEL, warrior(15, gear=()), o=foe(30, 10))
    blows = Attack(table["o"].id).dialled(rolled=1), UseTalent("head", table["o"].id)
    best = max(odds(table, blow.dialled(effort=n))[0].mean_damage for blow in blows for n in range(8))
    assert best == Fraction(11, 2) * wins(0)
    table = fight(DUEL, warrior(12), o=foe(30, 10))
    assert odds(table, UseTalent("head", table["o"].id))[0].mean_damage == 6 * wins(0)


def test_the_eye_of_the_tiger_beats_its_price_in_points_at_a_weak_spot():
    table = fight(DUEL, warrior(gear=("sword", "eye-of-the-tiger")))
    assert odds(table, Attack(table["o"].id))[0].hit == wins(2)
    assert odds(table, UseTalent("arm", table["o"].id))[0].hit == wins(2 + 1 - 1)


@pytest.mark.parametrize(("gear", "stopped"), [((), 0), (("leather",), 1), (("mail", "shield"), 4)])
def test_armour_blunts_great_blows_and_traps_but_no_plain_blow(gear, stopped):
    table = fight(DUEL, warrior(gear=gear), o=foe(damage=3))
    with table.world as world:
        contests, hero = world.rules.contests, table[1]
        assert contests.plan_great_blow(world, table["o"], hero).damage.bonus == 2 * 3 + 4 - stopped
        assert contests.plan_trap(0, hero, 12, (2, 6, 0)).damage.bonus == max(1, 4 - stopped)
        assert contests.plan_retort(world, table["o"], hero).damage.bonus == 3


def test_the_bot_cleaves_two_weaklings_and_goes_for_the_head_when_that_would_fell():
    def choice(drawing, attack, *never, **legend):
        return fight(drawing, warrior(attack, never=["stunts", *never]), dice=(6, 1, 2), **legend).game.suggest()

    assert choice(PAIR, 16, o=foe(7, 5), p=foe(7, 5)).talent == "cleave"
    assert choice(DUEL, 12, o=foe(5, 11)).talent == "head"
    assert isinstance(choice(DUEL, 12, "head", "arm", "legs", o=foe(11, 11)), Attack)
