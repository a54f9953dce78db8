"""The exact odds of a plan."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm

from game.core.dice import Formula
from game.core.plans import Plan

Spread = tuple[tuple[int, Fraction], ...]


@dataclass(frozen=True, slots=True)
class Odds:
    hit: Fraction  # for an area, the chance of a failed save
    damage: Spread  # each amount with its chance, misses as 0
    mean_damage: Fraction
    knockout: Fraction
    kill: Fraction  # outright
    countered: Fraction


@lru_cache(maxsize=256)
def spread(formula: Formula) -> Spread:
    import icepool  # slow to import, and a fight between bots never needs it

    total = icepool.Die([formula.bonus])
    for index, (number, sides, _) in enumerate(formula.dice):
        die = icepool.d(sides)
        if index == 0 and formula.edge:
            total += die.highest(2, 1) if formula.edge > 0 else die.lowest(2, 1)
        else:
            total += number @ die
    if formula.floor is not None:
        total = total.clip(formula.floor)
    return tuple((outcome, Fraction(ways, total.denominator())) for outcome, ways in total.items())


@lru_cache(maxsize=256)
def ways(formula: Formula) -> tuple[tuple[int, int], ...]:
    """Each total with its share of the rolls, in whole numbers, which are much quicker to work with."""
    chances = spread(formula)
    rolls = lcm(*[chance.denominator for _, chance in chances])
    return tuple([(total, int(chance * rolls)) for total, chance in chances])


def exact_odds(plan: Plan, to_fell: int | None = None, to_kill: int | None = None) -> Odds:
    """`to_fell` and `to_kill` are the least damage that does each, or None if none would."""
    return _odds(plan._replace(actor=0, target=None, name="", notes=()), to_fell, to_kill)


@lru_cache(maxsize=256)
def _odds(plan: Plan, to_fell: int | None, to_kill: int | None) -> Odds:
    hit = countered = Fraction(0)
    for total, chance in spread(plan.roll or Formula()):
        stopped = _at_least(spread(plan.counter), total) if plan.counter else 0
        wins = sum(p for other, p in spread(plan.against) if plan.succeeds(total, other)) if plan.against else 1
        countered += chance * stopped
        hit += chance * (1 - stopped) * wins
    amounts = {0: countered}
    for (own, own_chance), (by_weapon, weapon_chance) in product(*map(spread, plan.damage_parts())):
        for success, share in ((True, hit), (False, 1 - hit - countered)):
            dealt = plan.dealt(own + by_weapon, success, by_weapon)
            amounts[dealt] = amounts.get(dealt, Fraction(0)) + own_chance * weapon_chance * share
    damage = tuple(sorted((amount, chance) for amount, chance in amounts.items() if chance))
    mean = sum((amount * chance for amount, chance in damage), Fraction(0))
    kill = _at_least(damage, to_kill)
    return Odds(hit, damage, mean, max(kill, _at_least(damage, to_fell)), kill, countered)


def _at_least(chances: Spread, least: int | None) -> Fraction:
    return sum((chance for value, chance in chances if least is not None and value >= least), Fraction(0))
