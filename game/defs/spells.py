"""Spells."""

from dataclasses import dataclass

from game.core.plans import PHYSICAL
from game.defs.traits import Effect

AIMS = ("self", "ally", "foe", "creature", "thing", "anything", "square", "area")
LOOKS = ("stars", "fire", "frost", "lightning", "force", "radiance", "poison", "shadow")


@dataclass(frozen=True, slots=True)
class Spell:
    id: str
    name: str
    effects: tuple[Effect, ...]
    family: str = ""
    text: str = ""
    level: int = 1  # the lowest caster level; 0 for a cantrip
    at: str = "self"  # one of AIMS
    reach: int = 12
    contest: str = ""  # what the ruleset rolls it against; with none, it can't fail
    with_weapon: bool = False  # it may ride on a blow
    school: str = ""  # sets the die
    die: int = 0  # for a spell with no school
    scales: bool = True  # one die a level, or just one
    look: str = "stars"

    @property
    def element(self) -> str:
        return self.school or PHYSICAL
