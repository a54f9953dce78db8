"""A character sheet, and the numbers that follow from it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.defs.spells import Spell

ATTRIBUTES = ("strength", "agility", "stamina", "awareness", "intelligence")
FIGHTER, THIEF, SPELLCASTER = "fighter", "thief", "spellcaster"
FOCUS = "focus"
HIGHEST_LEVEL = 20


class Calling(NamedTuple):
    pool: str
    attribute: str
    text: str


CLASSES = {
    FIGHTER: Calling("fury", "strength", "A weapon die a level, any armour, first aid, and Fury dice from Strength."),
    THIEF: Calling("finesse", "agility", "Sneak attacks, seven skills, leather, and Finesse dice from Agility."),
    SPELLCASTER: Calling(FOCUS, "intelligence", "Every spell of their level, robes, and Focus dice from Intelligence."),
}
POOLS = tuple(calling.pool for calling in CLASSES.values())


@dataclass(slots=True)
class D20Sheet:
    hp: int
    max_hp: int
    shown_hp: int  # as the last round ended: all that others may know
    species: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    classes: dict[str, int] = field(default_factory=dict)
    pools: dict[str, int] = field(default_factory=dict)
    xp: int = 0  # not yet spent on a level
    own_hp: tuple[int, int] | None = None  # HP and maximum, set aside while polymorphed
    doomed: bool = False  # dies as the round ends
    has_cast: bool = False  # this round
    bandaged: bool = False  # since the last fight
    orders: dict[str, str] = field(default_factory=dict)
    spells: list[Spell] = field(default_factory=list)  # its own inventions

    @property
    def level(self) -> int:
        return sum(self.classes.values())

    @property
    def caster_level(self) -> int:
        return self.classes.get(SPELLCASTER, 0)

    def full_pools(self) -> dict[str, int]:
        return {
            calling.pool: half(self.scores.get(calling.attribute, 10)) + self.classes[name]
            for name, calling in CLASSES.items()
            if name in self.classes
        }


def half(attribute: int) -> int:
    return (attribute + 1) // 2


def xp_cost(class_level: int) -> int:
    return 10 * class_level
