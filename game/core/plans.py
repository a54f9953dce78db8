"""An attack, a spell or a check before it is rolled. The same plan gives the odds and the result."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.core.dice import Formula

PHYSICAL: Final = "physical"
ELEMENTS = (PHYSICAL, "fire", "cold", "lightning", "poison", "force", "radiance", "life", "shadow")


class Task(StrEnum):
    """What a hero may try outside an attack. The ruleset picks the dice."""

    UNLOCK = "unlock"
    FORCE = "force"
    SPOT = "spot"
    DISARM = "disarm"
    CLIMB = "climb"
    SNEAK = "sneak"
    HIDE = "hide"
    PICK_POCKET = "pick-pocket"
    PALM = "palm"


class Plan(NamedTuple):
    kind: str  # "attack", "spell", "trap" or "check"
    name: str  # the weapon, the spell or the task
    actor: int
    target: int | None
    roll: Formula | None  # None when there is nothing to roll
    against: Formula | None  # None when it can't fail
    ties_succeed: bool = True
    damage: Formula | None = None
    half_on_failure: bool = False
    helps: str = ""  # names what `damage` gives in place of harm, such as "healing"
    counter: Formula | None = None  # a reaction that cancels it by meeting the roll
    look: str = ""  # "" for a blow, else the missile or the magic
    notes: tuple[str, ...] = ()
    resisted: bool = False  # `against` is the target's save
    element: str = PHYSICAL  # of the damage
    signalled: bool = False  # its squares were marked a turn ahead

    def succeeds(self, roll: int, against: int) -> bool:
        return roll > against or (roll == against and self.ties_succeed)

    def dealt(self, damage: int, success: bool) -> int:
        if success:
            return damage
        return damage // 2 if self.half_on_failure else 0
