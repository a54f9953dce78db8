"""An attack, a spell or a check before it is rolled. The same plan gives the odds and the result."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.core.dice import Formula, Modifier

PHYSICAL: Final = "physical"
USUAL_DC: Final = 12  # of a trap, a lock or a climb that names none
SURE_DC: Final = 20  # a hero with no skill and no pool dice can roll this, given time
FIRE: Final = "fire"
ELEMENTS = (PHYSICAL, FIRE, "cold", "lightning", "poison", "force", "radiance", "life", "shadow")
RESISTS: Final = "resists"
IMMUNE: Final = "immune"
WEAK: Final = "weak"
_HALVES_TAKEN: Final = {IMMUNE: 0, RESISTS: 1, WEAK: 3}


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
    PERSUADE = "persuade"


class Response(NamedTuple):
    """How a creature takes one element: not at all, by half, or with half as much again. Halves round down."""

    how: str  # IMMUNE, RESISTS or WEAK
    element: str

    def taken(self, damage: int) -> int:
        return damage * _HALVES_TAKEN[self.how] // 2


class Plan(NamedTuple):
    kind: str  # "attack", "spell", "stunt", "crash", "trap", "ground" or "check"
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
    weapon_element: str = ""  # of the last handful of damage, where a spell rides on a blow of another element
    responses: tuple[Response, ...] = ()  # the target's, to those elements
    position: tuple[Modifier, ...] = ()  # what helps (1) or hinders (-1) by where the two stand; `roll` has counted it

    def succeeds(self, roll: int, against: int) -> bool:
        return roll > against or (roll == against and self.ties_succeed)

    def dealt(self, damage: int, success: bool, by_weapon: int = 0) -> int:
        """A save halves it first. `by_weapon` is the part of the damage that is of the `weapon_element`."""
        if not success:
            damage, by_weapon = (damage // 2, by_weapon // 2) if self.half_on_failure else (0, 0)
        if not self.responses:
            return damage
        own = damage - by_weapon
        for response in self.responses:
            if response.element == self.element:
                own = response.taken(own)
            else:
                by_weapon = response.taken(by_weapon)
        return own + by_weapon

    def damage_parts(self) -> tuple[Formula, Formula]:
        """The damage of its own element, and the weapon's if the target takes the two differently."""
        damage = self.damage or Formula()
        if not (self.weapon_element and self.responses):
            return damage, Formula()
        return damage._replace(dice=damage.dice[:-1]), Formula(damage.dice[-1:])
