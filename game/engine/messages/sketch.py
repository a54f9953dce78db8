"""A spell that is still being made, as it would go on a practice floor."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from game.core.grid import Square
from game.core.plans import Plan

WIDTH: Final = 15
HEIGHT: Final = 9


class Dummy(NamedTuple):
    square: Square
    is_caught: bool
    ends_at: Square


@dataclass(frozen=True, slots=True)
class Sketch:
    caster: Square
    squares: tuple[Square, ...]  # in the order in which it reaches them
    dummies: tuple[Dummy, ...]
    status: str  # that it gives to those whom it catches
    surface: str  # that it leaves
    extent: str  # its size, in words
    prices: tuple[tuple[str, int], ...]  # each part, and the percentage of the dice that it takes or gives back
    plan: Plan  # against one dummy
    plain_plan: Plan  # the same, with all of its dice
    notes: tuple[str, ...]  # on what its status and its surface do
