"""Components that stand for work to be done. Each processor finds its own by a query, and removes them as it goes."""

from collections import deque
from dataclasses import dataclass

from game.core.grid import Direction, Square
from game.core.plans import PHYSICAL
from game.defs.traits import Effect, Hook
from game.engine.ecs.components.common import Unsaved
from game.engine.ecs.creature import Creature
from game.engine.messages.action import Dials


@dataclass(slots=True)
class Walking(Unsaved):
    mover: Creature
    path: deque[Square]
    dials: Dials = ()


@dataclass(slots=True)
class Shoved(Unsaved):
    """A creature or a thing slides until it has gone so far, or something stops it."""

    entity: int
    direction: Direction
    squares: int
    by: int | None = None


@dataclass(slots=True)
class Joining(Unsaved):
    """A creature is in the fight, but has no seat yet."""

    creature: Creature


@dataclass(slots=True)
class Expires(Unsaved):
    """A creature's status, a blessing on its gear, or a puff of smoke may end at this time."""

    entity: int
    at: int


@dataclass(slots=True)
class PendingEffect(Unsaved):
    """An effect on its way to a target. It is an entity of its own."""

    effect: Effect
    source: int | None
    target: int | None
    amount: int = 0  # what its dice came to
    square: Square | None = None
    level: int = 1
    potency: int = 0
    seconds: int = 0
    option: str = ""
    more: tuple[str, ...] = ()  # further options, for an effect that takes several
    hook: Hook | None = None  # the reaction that it sets off, or comes from
    element: str = PHYSICAL
    further: int = 0  # squares that effort adds to a heave, or turns that it adds to a bond
    dials: Dials = ()  # for the attack that it readies
    place: int = 0  # in the queue, which sets it; the lowest lands first


class Backlog:
    """How many of each there are. It spares the processors the queries that would find nothing."""

    __slots__ = ("effects", "ever_queued", "expiries", "joiners", "reactions", "shoves", "someone_left", "walker")

    def __init__(self) -> None:
        self.walker = 0  # the id of the one creature that is walking, if any
        self.shoves = self.effects = self.joiners = self.expiries = 0
        self.ever_queued = 0
        self.reactions: dict[tuple[int, str], int] = {}  # by owner and hook, since the effects last came to rest
        self.someone_left = False  # a creature has gone from the board, which may have ended the fight
