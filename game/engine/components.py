"""All of a game's state. A class marked @component is saved and loaded with no more said."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, Final, TypeVar

from pydantic import PlainSerializer

from game.engine.grid import Direction
from game.engine.kinds import Monster
from game.engine.level import Fixture, Quest, Square

T = TypeVar("T")
COMPONENTS: dict[str, Any] = {}

HEROES: Final = 0
MONSTERS: Final = 1


def component(kind: type[T]) -> type[T]:
    COMPONENTS[kind.__name__] = kind
    return kind


@component
@dataclass(slots=True)
class Identity:
    """Our own id: esper's change at each load."""

    id: int
    name: str
    text: str = ""
    map_id: int = 0


@component
@dataclass(slots=True)
class Position:
    square: Square


# Creatures


class State(StrEnum):
    UP = "up"
    DOWN = "down"
    DEAD = "dead"
    GONE = "gone"


@component
@dataclass(slots=True)
class Body:
    side: int
    state: State = State.UP


@component
@dataclass(slots=True)
class Turn:
    points: int = 0
    heading: Direction | None = None
    acted: bool = False
    over: bool = False
    tried_hiding: bool = False
    last_struck: int = 0  # whom, if it was hand to hand


@dataclass(slots=True)
class Item:
    id: int
    gear: str
    equipped: bool = False
    identified: bool = True
    spell: str = ""
    level: int = 0
    potency: int = 0
    charges: int = 0
    enchantment: int = 0  # for good
    blessing: int = 0  # until `blessed_until`
    blessed_until: int = 0

    @property
    def bonus(self) -> int:
        """An enchantment sleeps until it is identified, so that no odds give it away."""
        return max(self.enchantment * self.identified, self.blessing)


@component
@dataclass(slots=True)
class Pack:
    """What a creature carries, or a chest or a heap holds."""

    items: list[Item] = field(default_factory=list)
    coins: int = 0
    keys: list[str] = field(default_factory=list)


class Condition(StrEnum):
    HIDDEN = "hidden"
    INVISIBLE = "invisible"
    DISGUISED = "disguised"
    DECOY = "decoy"
    CHARMED = "charmed"
    SUMMONED = "summoned"
    PROTECTED = "protected"
    POLYMORPHED = "polymorphed"
    GLOWING = "glowing"


@dataclass(slots=True)
class Status:
    until: int | None = None
    potency: int = 0  # the roll that made it; 0 if it is no spell
    amount: int = 0
    detail: str = ""
    source: int | None = None
    fooled: list[int] = field(default_factory=list)  # watchers that it was hidden from
    wise: list[int] = field(default_factory=list)  # watchers that see through it


@component
@dataclass(slots=True)
class Statuses:
    active: dict[str, Status] = field(default_factory=dict)


@component
@dataclass(slots=True)
class Mind:
    """What a monster is, knows and wants. Heroes have none."""

    kind: Monster
    home: Square
    asleep: bool = False
    inert: bool = False
    conjured: bool = False
    alert: bool = False  # knows that foes are about
    engaged: bool = False  # has a place in the fight
    met: bool = False  # the party has seen it
    exposed: bool = False  # gave its place away, and hasn't moved since
    bored: bool = False  # gave up on foes that it can still see
    beaten: bool = False  # the party has had its reward
    quiet_rounds: int = 0  # without dealing or taking damage
    last_seen: Square | None = None
    errand: Square | None = None  # a noise to look into
    route: list[Square] = field(default_factory=list)
    crept_past: list[int] = field(default_factory=list)
    aimed_at: list[Square] = field(default_factory=list)  # a signalled attack
    memory: dict[str, int] = field(default_factory=dict)  # its behaviour's own notes

    def leave_the_fight(self) -> None:
        self.alert, self.engaged, self.last_seen, self.aimed_at = False, False, None, []


# Things


@component
@dataclass(slots=True)
class Thing:
    fixture: Fixture
    blocks: bool = False
    concealed: bool = False
    seen: bool = False
    used: bool = False  # open, pulled, sprung or put out
    glanced_at: bool = False  # the party has had its one chance to notice it in passing
    dc: int | None = None


@component
@dataclass(slots=True)
class Lock:
    key: str = ""
    locked: bool = True
    gate: bool = False  # only its lever moves it


@component
@dataclass(slots=True)
class Heap:
    """Loot on the floor."""

    owner: int | None = None  # who threw or shed it
    discarded: bool = False  # not picked up in passing


@component
@dataclass(slots=True)
class Prize:
    hoard: str = ""
    xp: int = 0


@component
@dataclass(slots=True)
class Trap:
    damage: tuple[int, int, int]


@component
@dataclass(slots=True)
class Lever:
    targets: tuple[int, ...]  # map ids


@component
@dataclass(slots=True)
class Weight:
    pounds: float


@component
@dataclass(slots=True)
class Lamp:
    radius: int
    color: tuple[int, int, int]


@component
@dataclass(slots=True)
class Exit:
    to: str = ""
    back: bool = False
    portal: bool = False


@component
@dataclass(slots=True)
class Mask:
    """The thing that a monster in disguise passes for. It shares the monster's square."""

    wearer: int
    looks_like: str


@component
@dataclass(slots=True)
class Vein:
    pass


@component
@dataclass(slots=True)
class Smoke:
    until: int


# The game as a whole


@dataclass(frozen=True, slots=True)
class Place:
    """Somewhere that the party can be sent."""

    source: str
    square: Square | None = None
    name: str = ""


@component
@dataclass(slots=True)
class Party:
    heroes: list[int] = field(default_factory=list)
    leader: int = 0
    following: bool = True
    keys: list[str] = field(default_factory=list)
    stash: list[Item] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # entrances and camps that it knows
    trail: list[Place] = field(default_factory=list)  # where it left each level that led to this one
    tally: dict[str, int] = field(default_factory=dict)
    shortcuts: list[Place] = field(default_factory=list)
    deepest: int = 1
    size_on_arrival: int = 4  # at its newest level, which is stocked before the first heroes exist
    deeds: list[str] = field(default_factory=list)
    quests: list[Quest] = field(default_factory=list)  # taken, and not yet paid for
    quests_done: list[Quest] = field(default_factory=list)
    lessons: dict[int, int] = field(default_factory=dict)  # by hero
    fallen: list[str] = field(default_factory=list)  # the dead whose places were taken
    identified: list[str] = field(default_factory=list)  # kinds of magic gear that it can name
    guise_seed: int = 0  # decides what unknown magic looks like
    xp_remainder: int = 0  # what is left when a small party's XP is divided
    left_behind: list[int] = field(default_factory=list)  # followers who have said that they can't keep up


@component
@dataclass(slots=True)
class Progress:
    seconds: int = 0
    last_id: int = 0
    outcome: str | None = None
    ending: str = ""  # the words of the exit that won
    staged: bool = False  # an encounter: all are aware, all is known and there is no way out


@component
@dataclass(slots=True)
class Fight:
    order: list[int] = field(default_factory=list)  # empty outside a fight
    index: int = 0
    round: int = 0
    surprised: int | None = None  # the side that has yet to learn of the fight


@component
@dataclass(slots=True)
class Fog:
    known: Annotated[set[Square], PlainSerializer(sorted)] = field(default_factory=set)
