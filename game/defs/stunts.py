"""Stunts: feats of strength and skill that take the place of an attack."""

from dataclasses import dataclass
from typing import Final

from game.defs.traits import Effect

STUNT_AIMS: Final = ("foe", "anything", "ally", "self", "square")  # "anything" is a foe or a thing that can be pushed

# What a stunt's roll rests on. Each ruleset says what that comes to.
FORCE: Final = "force"
SKILL: Final = "skill"
STUNT_CONTESTS: Final = (FORCE, SKILL)


@dataclass(frozen=True, slots=True)
class StuntKind:
    id: str
    name: str
    effects: tuple[Effect, ...]
    text: str = ""
    icon: str = ""  # a sprite; with none, icon/<id>
    at: str = "foe"  # one of STUNT_AIMS
    reach: int = 1
    contest: str = ""  # with none, it can't fail
    heft: float = 0  # the heaviest target, as a multiple of its user's might; with none, weight is no bar
    hurts: bool = False  # it does its user's impact in damage
    only: tuple[str, ...] = ()  # conditions, as a hook's
    taught: bool = False  # it is only for those with a trait that lists it
    classes: tuple[str, ...] = ()  # these know it untaught, and their levels count in full for its roll
    uses: int = 0  # in one fight
    wary: bool = False  # whoever has fallen for it is harder to catch again, and a boss is never caught twice
    throws_item: bool = False  # hit or miss, something loose from its user's pack lands by the target
    rare: bool = False  # it is offered only while there is something to use it on
