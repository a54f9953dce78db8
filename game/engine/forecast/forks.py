"""Plays one turn again and again, taking another way at each fork, until every way has been taken."""

from collections.abc import Sequence
from fractions import Fraction
from heapq import heappop, heappush

from game.core.dice import Dice, Formula, Roll
from game.core.odds import ways


class Forks:
    def __init__(self) -> None:
        self.chance = Fraction(1)  # of the way that is being taken
        self._untried: list[tuple[Fraction, tuple[int, ...]]] = []  # the likeliest first
        self._planned: tuple[int, ...] = ()
        self._taken: tuple[int, ...] = ()

    def start_afresh(self) -> None:
        self._untried = [(Fraction(-1), ())]

    def has_untried(self) -> bool:
        return bool(self._untried)

    def take_next(self) -> None:
        self._planned, self._taken, self.chance = heappop(self._untried)[1], (), Fraction(1)

    def choose(self, weights: Sequence[int]) -> int:
        """Returns an index. Each way that has any weight is taken in some run."""
        possible = [index for index, weight in enumerate(weights) if weight]
        if len(possible) == 1:
            return possible[0]
        total = sum(weights)
        if len(self._taken) < len(self._planned):
            chosen = self._planned[len(self._taken)]
        else:
            chosen = max(possible, key=weights.__getitem__)
            for other in possible:
                if other != chosen:
                    heappush(self._untried, (-self.chance * weights[other] / total, (*self._taken, other)))
        self._taken += (chosen,)
        self.chance *= Fraction(weights[chosen], total)
        return chosen


class ForkingDice(Dice):
    """For the few rolls that are no part of a plan: each total is a fork."""

    def __init__(self, forks: Forks) -> None:
        self._forks = forks

    def die(self, sides: int) -> int:
        return 1 + self._forks.choose([1] * sides)

    def roll(self, formula: Formula) -> Roll:
        totals = ways(formula)
        return Roll(formula, (), totals[self._forks.choose([count for _, count in totals])][0])
