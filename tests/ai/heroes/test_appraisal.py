import random

import pytest

from game.ai.appraisal import estimate
from game.core.dice import Formula, Handful, fixed, named
from game.core.odds import exact_odds
from game.core.plans import Plan


def test_a_plain_blow():
    """D20 + 1 meets 12 on 11 to 20, and a D8 averages 4.5."""
    roll, damage = Formula((Handful(1, 20),), named(("level", 1))), Formula((Handful(1, 8),))
    odds = estimate(Plan("attack", "Sword", 1, 2, roll, fixed("AC", 12), damage=damage))
    assert (odds.hit, odds.mean, odds.at_least(7), odds.up_to(1)) == pytest.approx((0.5, 2.25, 0.125, 0.5))
    assert (odds.at_least(None), odds.at_least(9), odds.at_least(0)) == (0, 0, 1)


@pytest.mark.parametrize("seed", range(40))
def test_estimates_agree_with_the_exact_odds(seed):
    pick = random.Random(seed).choice

    def contest():
        dice = pick([(), (Handful(3, 6),), (Handful(1, 20),), (Handful(1, 20), Handful(2, 6))])
        edge = pick([-1, 0, 1]) if dice and dice[0].number == 1 else 0
        return Formula(dice, named(("bonus", pick(range(-3, 12)))), edge=edge)

    damage = Formula((Handful(pick([1, 3]), pick([4, 10])),), named(("bonus", pick([-3, 0, 2]))), floor=0)
    against, counter = pick([contest(), contest(), None]), pick([None, contest()])
    plan = Plan("spell", "", 1, 2, contest(), against, pick([True, False]), damage, pick([True, False]), "", counter)
    exact, quick = exact_odds(plan, 5), estimate(plan)
    assert (quick.hit, quick.mean, quick.at_least(5)) == pytest.approx((exact.hit, exact.mean_damage, exact.knockout))
