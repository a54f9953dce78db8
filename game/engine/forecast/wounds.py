"""One creature's health in a forecast: every value that it may have, each with a weight."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from game.engine.ecs.ruleset import HealthState

# Its state, the harm that it has taken so far, and the amounts that have been rolled against it but have yet to land.
Case = tuple[HealthState, int, tuple[int, ...]]
Wounds = dict[Case, int]  # never changed once made. Only the ratios of the weights count.


def certain(state: HealthState) -> Wounds:
    return {(state, 0, ()): 1}


def mixed(parts: Sequence[tuple[Fraction, Wounds]]) -> Wounds:
    """Of several courses, each with its chance."""
    first = parts[0][1]
    if all(wounds is first for _, wounds in parts):
        return first
    shares = [chance / sum(wounds.values()) for chance, wounds in parts]
    scale = lcm(*[share.denominator for share in shares])
    mixture: Wounds = {}
    for share, (_, wounds) in zip(shares, parts, strict=True):
        factor = share.numerator * (scale // share.denominator)
        for case, weight in wounds.items():
            mixture[case] = mixture.get(case, 0) + weight * factor
    common = gcd(*mixture.values())
    return {case: weight // common for case, weight in mixture.items()}


def without_debts(wounds: Wounds) -> Wounds:
    """What was rolled and never landed is forgotten."""
    left: Wounds = {}
    for (state, harm, _), weight in wounds.items():
        left[state, harm, ()] = left.get((state, harm, ()), 0) + weight
    return left
