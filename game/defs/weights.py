"""The weight table: any weight in pounds gives a monster. Both rulebooks start from it."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

COLOSSAL_ABOVE = 6000
HIGHEST_TO_HIT = 19


class Build(NamedTuple):
    """A row of the weight table. It is also a component of each monster, and of whatever has an animal's shape."""

    hp: int
    to_hit: int
    hit_dice: int  # also its dice of damage, and its XP
    colossal: bool


def nearest(value: Fraction | float) -> int:
    """Halves go up."""
    return math.floor(value + Fraction(1, 2))


@lru_cache(maxsize=1024)
def build_of(weight: float, boss_dice: int = 0) -> Build:
    pounds = Fraction(str(weight))
    if pounds <= COLOSSAL_ABOVE:
        hp = math.ceil(pounds / 20)
    elif pounds <= 16_000:
        hp = nearest(300 + (pounds - 6000) / Fraction("33.33"))
    else:
        hp = nearest(600 + (pounds - 16_000) / 200)
    to_hit = pounds // 200 if pounds <= 1600 else min(HIGHEST_TO_HIT, nearest(8 + (pounds - 1600) / 1600))
    return Build(hp, to_hit, max(1, to_hit) + boss_dice, pounds > COLOSSAL_ABOVE)
