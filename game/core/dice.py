"""Seeded dice, and the formulas that are rolled with them."""

import random
from dataclasses import dataclass
from typing import NamedTuple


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
        return sum(modifier.value for modifier in self.modifiers)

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
    return tuple(Modifier(name, value) for name, value in modifiers if value)


class Dice:
    def __init__(self, seed: int | str) -> None:
        self.generator = random.Random(str(seed))

    def die(self, sides: int) -> int:
        # random() alone is promised to give the same stream in every Python version.
        return int(self.generator.random() * sides) + 1

    def roll(self, formula: Formula) -> Roll:
        handfuls, modifiers, _, edge, _, floor = formula
        if len(handfuls) == 1 and handfuls[0][0] == 1 and not edge and floor is None:  # most rolls
            face = total = self.die(handfuls[0][1])
            for modifier in modifiers:
                total += modifier[1]
            return Roll(formula, ((face,),), total)
        total, dropped = 0, None
        faces: tuple[tuple[int, ...], ...] = ()
        for number, sides, _ in handfuls:
            if edge and dropped is None:
                kept, dropped = sorted((self.die(sides), self.die(sides)), reverse=edge > 0)
                shown: tuple[int, ...] = (kept,)
                total += kept
            elif number == 1:
                shown = (self.die(sides),)
                total += shown[0]
            else:
                shown = tuple([self.die(sides) for _ in range(number)])
                total += sum(shown)
            faces += (shown,)
        for modifier in modifiers:
            total += modifier[1]
        return Roll(formula, faces, total if floor is None or total > floor else floor, dropped)
