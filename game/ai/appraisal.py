"""Quick estimates of a plan, in floats. The exact odds are too slow for a bot's every turn."""

from functools import lru_cache
from typing import NamedTuple

from game.core.dice import Formula
from game.core.plans import Plan

Spread = tuple[tuple[int, float], ...]
_NOTHING = Formula()


class Estimate(NamedTuple):
    hit: float  # for an area, the chance of a failed save
    mean: float  # damage, or whatever the plan gives in its place; misses count as 0
    tail: tuple[float, ...]  # the chance of at least 1, of at least 2, and so on

    def at_least(self, amount: int | None) -> float:
        """`amount` may come straight from `thresholds`, where None is out of reach."""
        if amount is None or amount > len(self.tail):
            return 0.0
        return self.tail[amount - 1] if amount > 0 else 1.0

    def up_to(self, amount: int | None) -> float:
        """The mean, leaving out whatever goes past `amount`."""
        return self.mean if amount is None else sum(self.tail[: max(0, amount)])


def estimate(plan: Plan) -> Estimate:
    if plan.responses:
        return _estimate_by_element(plan._replace(actor=0, target=None, name="", notes=()))
    return _estimate(plan.roll, plan.against, plan.ties_succeed, plan.damage, plan.half_on_failure, plan.counter)


def hit_chance(plan: Plan) -> float:
    return estimate(plan).hit


def mean_of(amount: Formula) -> float:
    return _estimate(None, None, True, amount, False, None).mean


def chance_of_at_least(plan: Plan, amount: int | None) -> float:
    return estimate(plan).at_least(amount)


@lru_cache(maxsize=2048)
def _estimate(
    roll: Formula | None,
    against: Formula | None,
    ties_succeed: bool,
    damage: Formula | None,
    half_on_failure: bool,
    counter: Formula | None,
) -> Estimate:
    hit, countered = _contest(roll or _NOTHING, against, ties_succeed, counter)
    amounts = _spread(damage or _NOTHING)
    exactly = [0.0] * (max(0, amounts[-1][0]) + 1)
    for amount, chance in amounts:
        if amount > 0:
            exactly[amount] += chance * hit
            exactly[amount // 2 if half_on_failure else 0] += chance * (1 - hit - countered)
    return _summed(hit, exactly)


@lru_cache(maxsize=1024)
def _estimate_by_element(plan: Plan) -> Estimate:
    hit, countered = _contest(plan.roll or _NOTHING, plan.against, plan.ties_succeed, plan.counter)
    own_amounts, weapon_amounts = map(_spread, plan.damage_parts())
    exactly = [0.0] * (max(0, plan.dealt(own_amounts[-1][0] + weapon_amounts[-1][0], True, weapon_amounts[-1][0])) + 1)
    for own, own_chance in own_amounts:
        for by_weapon, weapon_chance in weapon_amounts:
            for success, share in ((True, hit), (False, 1 - hit - countered)):
                exactly[max(0, plan.dealt(own + by_weapon, success, by_weapon))] += own_chance * weapon_chance * share
    return _summed(hit, exactly)


def _summed(hit: float, exactly: list[float]) -> Estimate:
    """From the chance of each amount."""
    for amount in range(len(exactly) - 2, 0, -1):
        exactly[amount] += exactly[amount + 1]
    return Estimate(hit, sum(exactly[1:]), tuple(exactly[1:]))


@lru_cache(maxsize=1024)
def _contest(roll: Formula, against: Formula | None, ties: bool, counter: Formula | None) -> tuple[float, float]:
    """The chances of success and of being countered."""
    others, counters = _spread(against) if against else (), _spread(counter) if counter else ()
    hit = countered = 0.0
    for total, chance in _spread(roll):
        stopped = sum(share for other, share in counters if other >= total)
        wins = sum(share for other, share in others if other < total + ties) if against else 1.0
        countered += chance * stopped
        hit += chance * (1 - stopped) * wins
    return hit, countered


def _spread(formula: Formula) -> Spread:
    dice = tuple((handful.number, handful.sides) for handful in formula.dice)
    least, bonus = formula.floor, formula.bonus
    totals = _sums(dice, formula.edge)
    return tuple((total + bonus if least is None else max(least, total + bonus), chance) for total, chance in totals)


@lru_cache(maxsize=256)
def _sums(dice: tuple[tuple[int, int], ...], edge: int) -> Spread:
    totals = {0: 1.0}
    for index, (number, sides) in enumerate(dice):
        faces = [1 / sides] * sides
        if edge and index == 0:
            number, faces = 1, [(2 * face + 1) / sides**2 for face in range(sides)][:: 1 if edge > 0 else -1]
        for _ in range(number):
            before, totals = totals, {}
            for total, chance in before.items():
                for face, share in enumerate(faces, 1):
                    totals[total + face] = totals.get(total + face, 0.0) + chance * share
    return tuple(sorted(totals.items()))
