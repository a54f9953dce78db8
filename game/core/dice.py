"""Seeded dice, and the formulas that are rolled with them."""

import random
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.core.errors import InputError, WrongFace

LARGEST_DIE, LONGEST_SCRIPT = 100, 10_000


class Handful(NamedTuple):
    number: int
    sides: int
    name: str = ""

    def __str__(self) -> str:
        return f"{self.number}D{self.sides}"


class Modifier(NamedTuple):
    name: str
    value: int


class Formula(NamedTuple):
    """Dice plus named modifiers. With no dice it is a fixed number, such as an AC."""

    dice: tuple[Handful, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    name: str = ""
    edge: int = 0  # 1 rolls the first die twice and keeps the better, -1 the worse
    edge_reason: str = ""
    floor: int | None = None

    @property
    def bonus(self) -> int:
        total = 0
        for modifier in self.modifiers:
            total += modifier[1]
        return total

    def __str__(self) -> str:
        dice = " + ".join(map(str, self.dice))
        if not dice or not self.bonus:
            return dice or str(self.bonus)
        return f"{dice} {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}"


@dataclass(slots=True)
class Roll:
    formula: Formula
    faces: tuple[tuple[int, ...], ...]  # one tuple a handful
    total: int
    dropped: int | None = None  # the face that advantage or disadvantage set aside


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def fixed(name: str, value: int) -> Formula:
    return Formula((), (Modifier(name, value),), name)


def named(*modifiers: tuple[str, int]) -> tuple[Modifier, ...]:
    """The modifiers that change anything."""
    return tuple([Modifier(name, value) for name, value in modifiers if value])


@lru_cache(maxsize=1024)
def _every_roll(formula: Formula) -> tuple[Roll, ...]:
    """One for each face, if it is a single plain die. Most rolls are, and they share these."""
    if formula.edge or formula.floor is not None or len(formula.dice) != 1 or formula.dice[0].number != 1:
        return ()
    bonus = formula.bonus
    return tuple([Roll(formula, ((face,),), face + bonus) for face in range(1, formula.dice[0].sides + 1)])


class Dice:
    def __init__(self, seed: int | str) -> None:
        self.generator = random.Random(str(seed))

    @property
    def script(self) -> tuple[int, ...]:
        """The faces that are to come before the seeded ones."""
        return ()

    def seeded_copy(self) -> "Dice":
        copy = Dice(0)
        copy.generator.setstate(self.generator.getstate())
        return copy

    def die(self, sides: int) -> int:
        # random() alone is promised to give the same stream in every Python version.
        return int(self.generator.random() * sides) + 1

    def roll(self, formula: Formula) -> Roll:
        if rolls := _every_roll(formula):
            return rolls[self.die(len(rolls)) - 1]
        handfuls, modifiers, _, edge, _, floor = formula
        total, dropped = 0, None
        faces: tuple[tuple[int, ...], ...] = ()
        for number, sides, _ in handfuls:
            if edge and dropped is None:
                kept, dropped = self.die(sides), self.die(sides)
                if (kept < dropped) == (edge > 0):
                    kept, dropped = dropped, kept
                shown: tuple[int, ...] = (kept,)
                total += kept
            elif number == 1:
                shown = (self.die(sides),)
                total += shown[0]
            else:
                shown = tuple(map(self.die, [sides] * number))
                total += sum(shown)
            faces += (shown,)
        for modifier in modifiers:
            total += modifier[1]
        return Roll(formula, faces, total if floor is None or total > floor else floor, dropped)


class ScriptedDice(Dice):
    """A class apart, so that plain dice spend no time looking for a script."""

    def __init__(self, generator: random.Random, faces: Sequence[int]) -> None:
        self.generator, self._faces = generator, deque(faces)

    @property
    def script(self) -> tuple[int, ...]:
        return tuple(self._faces)

    def die(self, sides: int) -> int:
        if not self._faces:
            return super().die(sides)
        if self._faces[0] > sides:
            raise WrongFace(f"The next scripted face is {self._faces[0]}, but the die that is rolled is a D{sides}.")
        return self._faces.popleft()


def scripted(dice: Dice, faces: Sequence[int]) -> Dice:
    """The same seeded dice, with these faces first in place of any earlier script."""
    if len(faces) > LONGEST_SCRIPT:
        raise InputError(f"{len(faces):,} dice are scripted. Give at most {LONGEST_SCRIPT:,}.")
    for face in faces:
        if not 1 <= face <= LARGEST_DIE:
            raise InputError(f"no die shows {face}. Script faces from 1 to {LARGEST_DIE}.")
    return ScriptedDice(dice.generator, faces) if faces or dice.script else dice
