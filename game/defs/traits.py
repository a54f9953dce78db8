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
SOAK: Final = "soak"  # comes off the damage of a blow against its owner
SAVE: Final = "save"
SNEAK: Final = "sneak"  # while it holds, a Thief's blow is a sneak attack
SPELL_ROLL: Final = "spellcheck"
SPELL_DAMAGE: Final = "spell-damage"
MODIFIER_MOMENTS = (
    ATTACK_ROLL, DEFENCE, DAMAGE, MOVEMENT, STEALTH, STUNT_ROLL, FOOTING, SOAK, SAVE, SNEAK, SPELL_ROLL, SPELL_DAMAGE,
)  # fmt: skip

# The moments at which a reaction is queued.
HITS: Final = "hits"
STRUCK: Final = "struck"  # hand to hand
FALLS: Final = "falls"
TURN_START: Final = "turn"
ENTERS: Final = "enters"  # a square, by any kind of move
VICTORY: Final = "victory"
MISSES: Final = "misses"  # its owner's blow
MISSED: Final = "missed"  # a foe's blow at its owner
FELLS: Final = "fells"  # its owner's blow or spell takes the last of a foe's strength
FRIEND_STRUCK: Final = "friend-struck"  # a blow wounds a hero within the hook's reach
STUNT_WORKS: Final = "stunt-works"
CASTS: Final = "casts"
SPELL_HITS: Final = "spell-hits"  # once for each foe that it harms
FIGHT: Final = "fight"  # as one begins
REACTION_MOMENTS = (
    HITS, STRUCK, FALLS, TURN_START, ENTERS, VICTORY, MISSES, MISSED, FELLS, FRIEND_STRUCK, STUNT_WORKS, CASTS,
    SPELL_HITS, FIGHT,
)  # fmt: skip

# The moments whose hooks may be narrowed by `which`: to some stunts, or to spells of some elements.
OF_STUNTS = (STUNT_ROLL, FOOTING, STUNT_WORKS)
OF_SPELLS = (SPELL_ROLL, SPELL_DAMAGE, CASTS, SPELL_HITS)

# What a status may keep a monster from doing.
WALKING: Final = "move"
WEAPON: Final = "weapon"
MAGIC: Final = "magic"  # spells, and powers that take its turn
BARS: Final = (WALKING, WEAPON, MAGIC)

POWER_TARGETS = ("self", "friend", "foe", "square", "area")  # what an item's power may be aimed at
MOVE_GROUPS = ("foes", "friends", "party")  # a talent's power may also catch all of these within its reach
STRIKE_WEAPONS = ("melee", "missile", "spell", "any")
STRIKE_SHAPES = ("target", "around", "line", "burst")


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
    edge: int = 0  # 1 gives its owner the advantage in an attack, by or on it, and -1 gives it to the other
    share: float = 0  # of the damage, added or, below 0, taken off
    scales: bool = False  # what it adds, and its number of dice, count once for each two of its owner's levels
    which: tuple[str, ...] = ()  # the stunts or the spells' elements that it is for, if not all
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
    cost: int = 0  # pool dice
    free: bool = False  # a move that leaves its user's action unspent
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
class Seal:
    """A monster begins with a trait that has one as a status, and loses the whole trait when it breaks."""

    broken_by: tuple[str, ...] = ()  # any of: a wound of an element, a wound while a condition holds, "has:STATUS"
    against: tuple[str, ...] = ("charmed", "polymorphed")  # statuses
    adds: int = 10  # to its save, in D20 points
    potency: int = 0  # with one, it can be dispelled


@dataclass(frozen=True, slots=True)
class Trait:
    """Something that a monster, a piece of gear or a status has."""

    id: str = ""
    name: str = ""
    text: str = ""
    hooks: tuple[Hook, ...] = ()
    power: Hook | None = None  # a move that it gives a hero: its limits and, unless it is a strike, its effects
    strike: "Strike | None" = None
    icon: str = ""  # of that move's button
    elite: bool = False  # it shows as a badge over a monster that has it
    weak_spot: bool = False  # of a strike's twist: its blows are aimed at one part of the foe
    evades: bool = False  # a save that would leave half the harm leaves none
    ignores: tuple[str, ...] = ()  # surfaces that neither slow nor harm it
    might: float = 1  # multiplies the weight that its owner can shove, trip, hold or throw
    stunts: tuple[str, ...] = ()  # those that it teaches
    flight: bool = False
    swims: bool = False
    dark_sight: int = 0
    true_sight: bool = False
    screens: bool = False  # it is cover for a friend behind it
    # These six are for a status that the effect "bind" lays.
    bars: tuple[str, ...] = ()  # of BARS
    draws: bool = False  # the monster goes for whoever laid it
    guarded: bool = False  # whoever laid it takes the attacks that are aimed at its bearer
    tie: str = ""  # the status that the other of the two bears; each ends with the other
    beside: bool = False  # the tie breaks when they part
    brief: bool = False  # it ends as its bearer's next turn begins
    wards: tuple[str, ...] = ()  # statuses that can't touch it
    seal: Seal | None = None
    resists: tuple[str, ...] = ()  # elements, as are the next two
    immune: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()

    def adds_to(self, moment: str) -> int:
        return sum(hook.adds for hook in self.hooks if hook.when == moment)


@dataclass(frozen=True, slots=True)
class Strike:
    """A move that is a weapon's attack with a twist. Each blow is rolled by itself, and none catches a friend."""

    twist: Trait  # which its user has for these blows alone
    weapon: str = "melee"  # one of STRIKE_WEAPONS
    catches: str = "target"  # one of STRIKE_SHAPES
    most: int = 8  # foes
    blows: int = 1  # at each
    reach: int = 1  # hand to hand
    run: int = 0  # squares that its user charges first, for nothing
    thrown: int = 0  # squares that it throws the weapon that gives it
    element: str = ""  # in place of the weapon's
    quick: bool = False  # a slow weapon needs no time to recover from it
    without: tuple[str, ...] = ()  # the dials of an attack that it doesn't have

    @property
    def move(self) -> str:
        """The id of the trait that gives it."""
        return self.twist.id.partition("#")[0]
