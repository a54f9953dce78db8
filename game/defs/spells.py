"""Spells."""

from dataclasses import dataclass

from game.core.errors import InputError, require_known
from game.core.plans import PHYSICAL
from game.core.shapes import BLOCK, FROM_THE_CASTER, SHAPES
from game.defs.traits import Effect

AIMS = ("self", "ally", "foe", "creature", "thing", "anything", "square", "area")
LOOKS = ("stars", "fire", "frost", "lightning", "force", "radiance", "poison", "shadow")
LARGEST_SHAPE = 20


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
    shape: str = BLOCK  # of its area
    size: tuple[int, ...] = ()  # of that shape, by level, as an effect's seconds are; with none, the caster's level
    power: int = 100  # the percentage of its dice that it keeps

    @property
    def element(self) -> str:
        return self.school or PHYSICAL

    def size_at(self, level: int) -> int:
        return self.size[min(max(0, level - self.level), len(self.size) - 1)] if self.size else level

    def reach_at(self, level: int) -> int:
        """How far away the square that it is aimed at may be caught."""
        return self.size_at(level) if self.shape in FROM_THE_CASTER else self.reach


def check_shape(spell: Spell) -> None:
    require_known("shape", spell.shape, SHAPES)
    if spell.at != "area" and (spell.size or spell.shape != BLOCK):
        raise InputError('only an area has a shape and a size. Add at = "area".')
    if not all(1 <= size <= LARGEST_SHAPE for size in spell.size):
        raise InputError(f"size is {list(spell.size)}. Give numbers from 1 to {LARGEST_SHAPE}.")
    if not 1 <= spell.power <= 100:
        raise InputError(f"power is {spell.power}. Give a percentage from 1 to 100.")
