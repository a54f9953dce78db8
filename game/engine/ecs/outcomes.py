"""What an effect would come to if it landed. With the plan's odds, that is all that a bot needs to weigh it."""

from typing import NamedTuple

from game.core.grid import Square
from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.monsters import Monster
from game.defs.traits import Trait
from game.engine.ecs.components.common import Item
from game.engine.ecs.creature import Creature
from game.engine.ecs.upshot import Upshot


class Harms(NamedTuple):
    """By the plan's dice."""

    who: Creature


class Heals(NamedTuple):
    who: Creature
    points: int = 0  # with none, by the plan's dice


class Alters(NamedTuple):
    """A change in how a creature fights. The bots try it on, and read the odds of its blows again."""

    who: Creature
    seconds: int
    status: str = ""
    amount: int = 0  # of the status, or of the blessing
    lifts: tuple[str, ...] = ()  # statuses that end
    blesses: Item | None = None
    shape: Monster | None = None  # in which it has no gear
    stamina: int = 0  # damage that the shape takes in its place


class Binds(NamedTuple):
    """A status that ties a creature to the user, or keeps it from something. Its trait says which."""

    who: Creature
    trait: Trait
    seconds: int


class Awaits(NamedTuple):
    """The plan's attack is held until the foe moves or works magic."""

    who: Creature
    weapon: Gear
    stops: bool  # a hit would end its turn


class Snares(NamedTuple):
    """A trap that only monsters spring."""

    square: Square
    dc: int
    damage: tuple[int, int, int]


class Subdues(NamedTuple):
    """A foe stops fighting the party, unbeaten."""

    who: Creature
    seconds: int
    joins: bool


class Moves(NamedTuple):
    who: Creature
    to: Square
    staggers: bool = False  # it loses the blow that it has signalled
    ends_in: str = ""  # as a Course does: a pit takes it out of the fight
    harms: tuple[Plan, ...] = ()  # rolled at the end, against it and whoever it hits
    floors: tuple[Creature, ...] = ()  # those who are left prone
    upshot: Upshot | None = None  # for the ground, if it hits a barrel; its rolls are among the harms


class Slides(NamedTuple):
    """A barrel or a boulder is sent on its way. The rest is as for `Moves`."""

    thing: int
    harms: tuple[Plan, ...]
    upshot: Upshot


class Bars(NamedTuple):
    """A door is shut."""

    square: Square


class Brings(NamedTuple):
    """A newcomer on the user's side."""

    kind: Monster
    square: Square
    seconds: int
    lures: bool = False  # whoever believes in it attacks nothing else, and one hit ends it


class Lays(NamedTuple):
    """A surface is put down. `of_laying` in `engine/ground` says what would come of that."""

    squares: tuple[Square, ...]
    surface: str


class Works(NamedTuple):
    """A lever is pulled, a lid is opened or loot is taken, as if by hand."""

    thing: int


class Strikes(NamedTuple):
    """A blow that has a roll of its own."""

    plan: Plan


class Acts(NamedTuple):
    """A creature has another action."""

    who: Creature


Outcome = (
    Strikes | Acts | Harms | Heals | Alters | Binds | Awaits | Snares | Subdues | Moves | Slides | Bars | Brings | Lays
    | Works
)  # fmt: skip
