"""Traits, the hooks that they are made of, and the effects that hooks and spells have."""

from dataclasses import dataclass
from typing import Final

from game.core.plans import PHYSICAL

# The moments at which a modifier adds to a plan.
ATTACK_ROLL: Final = "attack"
DEFENCE: Final = "defence"
DAMAGE: Final = "damage"
MOVEMENT: Final = "move"
STEALTH: Final = "stealth"
STUNT_ROLL: Final = "stunt"
FOOTING: Final = "footing"  # against a foe's stunt
MODIFIER_MOMENTS = (ATTACK_ROLL, DEFENCE, DAMAGE, MOVEMENT, STEALTH, STUNT_ROLL, FOOTING)

# The moments at which a reaction is queued.
HITS: Final = "hits"
STRUCK: Final = "struck"  # hand to hand
FALLS: Final = "falls"
TURN_START: Final = "turn"
ENTERS: Final = "enters"  # a square, by any kind of move
VICTORY: Final = "victory"
REACTION_MOMENTS = (HITS, STRUCK, FALLS, TURN_START, ENTERS, VICTORY)

POWER_TARGETS = ("self", "friend", "foe", "square", "area")  # what an item's power may be aimed at


@dataclass(frozen=True, slots=True)
class Effect:
    """One of the shared things that a spell, a potion, a trap or a blow can do."""

    do: str
    status: str = ""
    seconds: tuple[int, ...] = ()  # by level, from the spell's lowest; the last holds for all above
    detail: str = ""
    count: int = 1
    share: float = 0  # of a creature's strength or weight
    radius: int = 0  # steps, of a surface that is laid


@dataclass(frozen=True, slots=True)
class Hook:
    """When, if, on whom, do what, and how often.

    A modifier `adds` a named term to a plan and changes nothing, so the odds stay exact. A reaction only queues its
    `effects`. An item's power is a reaction that its user sets off.
    """

    when: str = ""  # one of the moments above
    only: tuple[str, ...] = ()  # conditions, which must all hold
    adds: int = 0  # in D20 points
    which: tuple[str, ...] = ()  # the stunts that it adds to, if not all
    on: str = "other"  # whom a reaction catches
    reach: int = 1
    radius: int = 0  # of an item's area
    dc: int = 0  # with none, it can't be resisted
    potency: int = 0  # with one, the statuses that it lays are spells, which can be dispelled
    dice: tuple[int, int, int] | None = None  # as a trap's
    amount: int = 0  # in place of dice, in the ruleset's own points
    element: str = PHYSICAL
    effects: tuple[Effect, ...] = ()
    every: int = 0  # rounds
    uses: int = 0  # in one fight
    below: float = 1  # it waits until its owner's strength is down to this share
    takes_turn: bool = False
    intends: str = ""  # what a monster that has declared it means to do, such as "curse {target}"
    log: str = ""
    look: str = ""
    # These three come from whatever it belongs to.
    id: str = ""
    name: str = ""
    text: str = ""


@dataclass(frozen=True, slots=True)
class Trait:
    """Something that a monster, a piece of gear or a status has."""

    id: str = ""
    name: str = ""
    text: str = ""
    hooks: tuple[Hook, ...] = ()
    stunts: tuple[str, ...] = ()  # those that it teaches
    flight: bool = False
    swims: bool = False
    dark_sight: int = 0
    true_sight: bool = False
    screens: bool = False  # it is cover for a friend behind it
    wards: tuple[str, ...] = ()  # statuses that can't touch it
    resists: tuple[str, ...] = ()  # elements, as are the next two
    immune: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()

    def adds_to(self, moment: str) -> int:
        return sum(hook.adds for hook in self.hooks if hook.when == moment)
