"""What would come of disturbing the ground. The preview shows it, the bots weigh it, and `bring_about` does it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.grid import Square
from game.core.plans import Plan
from game.defs.surfaces import Surface
from game.defs.traits import Hook


class Peril(NamedTuple):
    """One roll that the ground makes against one creature, who is the plan's target."""

    plan: Plan
    hook: Hook


class Burst(NamedTuple):
    """A barrel or a brazier gives way."""

    thing: int
    how: str  # "exploded", "broken" or "tipped"


class Flash(NamedTuple):
    """A blast, or a charge that runs through water."""

    look: str
    squares: tuple[Square, ...]


@dataclass(slots=True)
class Upshot:
    floor: dict[Square, Surface | None] = field(default_factory=dict)  # what would lie there afterwards
    air: dict[Square, Surface | None] = field(default_factory=dict)
    causes: dict[Square, str] = field(default_factory=dict)  # of each of those changes: an element, or "laid"
    bursts: list[Burst] = field(default_factory=list)
    flashes: list[Flash] = field(default_factory=list)
    perils: list[Peril] = field(default_factory=list)

    @property
    def plans(self) -> list[Plan]:
        return [peril.plan for peril in self.perils]

    @property
    def area(self) -> tuple[Square, ...]:
        return tuple(dict.fromkeys([*self.causes, *(square for flash in self.flashes for square in flash.squares)]))

    @property
    def is_nothing(self) -> bool:
        return not (self.causes or self.bursts or self.flashes)
