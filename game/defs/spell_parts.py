"""What the spell maker builds spells from, and what each part costs. Prices are percentages of a spell's dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.errors import InputError, require_known
from game.defs.spells import LOOKS, Spell
from game.defs.traits import Effect

NO_RIDER = "none"
HIGHEST_PRICE = 90


@dataclass(frozen=True, slots=True)
class School:
    lingers: str  # the surface of its walls and fields
    allowance: int = 0  # towards a rider, to make up for a small die


@dataclass(frozen=True, slots=True)
class Shape:
    spell: Spell  # all but its name, its school, its look and its rider
    price: int = 0
    allowance: int = 0  # towards a rider, to make up for the area that it gives up
    lingers: bool = False  # it lays its school's surface, and takes no other rider
    only_in: str = ""  # the one school that can take it, and then with no rider


@dataclass(frozen=True, slots=True)
class Rider:
    name: str
    text: str
    price: int
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Idea:
    """A spell that the bot invents if it suits the caster."""

    name: str
    school: str
    shape: str
    look: str
    rider: str = NO_RIDER
    screened: bool = True  # it suits a caster whose friends hold the front, or else one who has no such friends


class Bill(NamedTuple):
    shape: int
    rider: int
    allowed: int  # of the rider's price

    @property
    def total(self) -> int:
        return self.shape + self.rider - self.allowed


@dataclass(frozen=True, slots=True)
class SpellParts:
    schools: Mapping[str, School] = field(default_factory=dict)
    shapes: Mapping[str, Shape] = field(default_factory=dict)
    riders: Mapping[str, Rider] = field(default_factory=dict)
    ideas: Mapping[str, Idea] = field(default_factory=dict)

    def bill(self, school: str, shape: str, rider: str) -> Bill:
        price = 0 if rider == NO_RIDER else self.riders[rider].price
        allowance = self.schools[school].allowance + self.shapes[shape].allowance
        return Bill(self.shapes[shape].price, price, min(price, allowance))

    def check(self, school: str, shape: str, rider: str, look: str) -> None:
        require_known("school", school, self.schools)
        require_known("shape", shape, self.shapes)
        require_known("rider", rider, (NO_RIDER, *self.riders))
        require_known("look", look, LOOKS)
        form = self.shapes[shape]
        if form.only_in and school != form.only_in:
            raise InputError(f"Only the school of {form.only_in} has {form.spell.name.lower()}.")
        if (form.only_in or form.lingers) and rider != NO_RIDER:
            raise InputError(f"{form.spell.name} takes no rider.")
        if (total := self.bill(school, shape, rider).total) > HIGHEST_PRICE:
            raise InputError(f"That would cost {total}% of the dice. Pick a cheaper rider, or a smaller die.")
