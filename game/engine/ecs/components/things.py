"""The components of doors, chests, traps and the other things on a map."""

from dataclasses import dataclass, field

from game.defs.level import Quest, Service
from game.defs.properties import Setting
from game.engine.ecs.components.common import Item


@dataclass(slots=True)
class Thing:
    fixture: str  # the id of its ObjectKind
    blocks: bool = False
    concealed: bool = False
    seen: bool = False
    used: bool = False  # open, pulled, sprung or put out
    glanced_at: bool = False  # the party has had its one chance to notice it in passing
    dc: int | None = None


@dataclass(slots=True)
class OwnState:
    """What a class of map object keeps for itself: its settings and its `initial_state`, by name. Change it freely."""

    values: dict[str, Setting]

    def number(self, name: str) -> int:
        value = self.values[name]
        assert isinstance(value, int)
        return value


@dataclass(slots=True)
class Lock:
    key: str = ""
    locked: bool = True
    gate: bool = False  # only its lever moves it


@dataclass(slots=True)
class Heap:
    """Loot on the floor."""

    owner: int | None = None  # who threw or shed it
    discarded: bool = False  # not picked up in passing


@dataclass(slots=True)
class Prize:
    hoard: str = ""
    xp: int = 0


SNARE = "snare"  # in the OwnState of a trap that the party has set


@dataclass(slots=True)
class Trap:
    damage: tuple[int, int, int]


@dataclass(slots=True)
class Lever:
    targets: tuple[int, ...]  # map ids


@dataclass(slots=True)
class Weight:
    pounds: float


@dataclass(slots=True)
class Lamp:
    radius: int
    color: tuple[int, int, int]


@dataclass(slots=True)
class Exit:
    to: str = ""
    back: bool = False
    portal: bool = False


@dataclass(slots=True)
class Mask:
    """The thing that a monster in disguise passes for. It shares the monster's square."""

    wearer: int
    looks_like: str


@dataclass(slots=True)
class Vein:
    pass


@dataclass(slots=True)
class Smoke:
    until: int


@dataclass(slots=True)
class Person:
    sprite: str = ""
    service: Service | None = None
    wares: tuple[str, ...] = ()
    quests: tuple[Quest, ...] = ()
    talks: int = 0
    bought: list[Item] = field(default_factory=list)  # the last few, which can be bought back
