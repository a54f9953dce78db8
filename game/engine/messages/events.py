"""What happened, with every die. Creatures and things are named by id; the log finds the words."""

from dataclasses import dataclass, field

from game.core.dice import Roll
from game.core.grid import Square
from game.core.plans import PHYSICAL, Plan


@dataclass(slots=True)
class Event:
    pass


@dataclass(slots=True)
class Moved(Event):
    """Steps that the party can't see are left out. `how` is walk, follow, swap, crawl, shove or teleport."""

    mover: int
    start: Square
    end: Square
    how: str = "walk"


@dataclass(slots=True)
class Looked(Event):
    """The party's view has changed."""

    visible: frozenset[Square]
    sensed: frozenset[Square]  # through stone
    creatures: tuple[tuple[int, Square], ...]  # all that it knows the place of


@dataclass(slots=True)
class Spotted(Event):
    """The party sees a monster for the first time, or finds a trap, a secret door or a vein."""

    subject: int


@dataclass(slots=True)
class FightBegan(Event):
    surprise: bool = False
    party_first: bool = False  # nobody rolls for initiative


@dataclass(slots=True)
class RoundBegan(Event):
    number: int


@dataclass(slots=True)
class TurnBegan(Event):
    creature: int


@dataclass(slots=True)
class FightEnded(Event):
    pass


@dataclass(slots=True)
class Rolled(Event):
    """Dice that nothing opposes: initiative, a Health Die, a Spellcheck. The formula has their name."""

    creature: int | None  # None when the monsters roll as one
    roll: Roll
    phrase: str = ""  # a key of the phrase book, if the usual words don't suit it


@dataclass(slots=True)
class Resolved(Event):
    """A plan was rolled against one target."""

    plan: Plan
    roll: Roll | None
    against: Roll | None
    success: bool
    damage: Roll | None = None
    dealt: int = 0
    first: bool = True  # False for an area's further targets, which share its roll


@dataclass(slots=True)
class SpellCast(Event):
    caster: int
    name: str
    family: str
    look: str
    target: int | None = None
    squares: tuple[Square, ...] = ()
    item: str = ""  # the potion, scroll or wand that held it
    item_kind: str = ""  # the id of that kind of item, such as "potion"
    shape: str = ""  # of its area, unless that is a plain block


@dataclass(slots=True)
class AreaStruck(Event):
    """An attack that covers squares, such as a dragon's."""

    attacker: int
    look: str
    squares: tuple[Square, ...]
    friendly: bool = False  # a power that is used on its owner or on friends


@dataclass(slots=True)
class Hurt(Event):
    creature: int
    amount: int
    gauge: str
    source: int | None = None
    element: str = PHYSICAL
    left: int = field(default=0, compare=False)  # on that gauge, afterwards


@dataclass(slots=True)
class Healed(Event):
    creature: int
    amount: int
    gauge: str
    left: int = field(default=0, compare=False)  # on that gauge, afterwards


@dataclass(slots=True)
class Spent(Event):
    """A resource was used up: pool dice, a charge, rations."""

    creature: int
    resource: str
    amount: int = 1


@dataclass(slots=True)
class Fell(Event):
    creature: int
    dead: bool


@dataclass(slots=True)
class Rose(Event):
    creature: int


@dataclass(slots=True)
class Arrived(Event):
    """A creature was summoned or wandered in."""

    creature: int
    square: Square


@dataclass(slots=True)
class Left(Event):
    """A creature got away or faded."""

    creature: int


@dataclass(slots=True)
class StatusChanged(Event):
    creature: int
    status: str
    gained: bool
    detail: str = ""


@dataclass(slots=True)
class ThingChanged(Event):
    """`how` is opened, closed, unlocked, pulled, pushed, lit, snuffed, sprung, disarmed, armed, mined or removed.

    A class of map object may add others.
    """

    thing: int
    how: str
    actor: int | None = None
    fixture: str = field(default="", compare=False)  # the thing's class, which may have its own words for this


@dataclass(slots=True)
class GroundChanged(Event):
    """`surface` is what now lies topmost on those squares, or "" for nothing. Only squares in sight are told.

    `how` is "laid", the element that did it, "drifted", "ended", or "seen" if it changed while nobody was looking.
    """

    surface: str
    squares: tuple[Square, ...]
    how: str


@dataclass(slots=True)
class Gained(Event):
    creature: int
    things: tuple[str, ...]
    coins: int = 0  # if there are any, the last of the things is their sum in words


@dataclass(slots=True)
class Experience(Event):
    amount: int
    source: str


@dataclass(slots=True)
class Told(Event):
    """Words for the player to read: a sign, a plant, a divination."""

    speaker: str
    text: str
    in_conversation: bool = field(default=False, compare=False)  # so `View.conversation` shows it, or has


@dataclass(slots=True)
class Noted(Event):
    """A small happening, as a key of the phrase book with its details."""

    key: str
    subject: int | None = None
    target: int | None = None
    detail: str = ""
    quest: str = field(default="", compare=False)  # the `id` of the QuestView that it is about, if any


@dataclass(slots=True)
class Travelled(Event):
    """The party is now on another level."""

    title: str


@dataclass(slots=True)
class Ended(Event):
    outcome: str
