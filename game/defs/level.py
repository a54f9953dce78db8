"""A level as plain data: what a map reader produces and a game starts from."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.grid import Square
from game.defs.monsters import Monster
from game.defs.scenery import Scenery


class Lighting(StrEnum):
    DARK = "dark"
    LIT = "lit"
    DAYLIGHT = "daylight"


class Fixture(StrEnum):
    """The classes of map object."""

    START = "start"
    EXIT = "exit"
    MONSTER = "monster"
    DOOR = "door"
    KEY = "key"
    ITEM = "item"
    CHEST = "chest"
    TRAP = "trap"
    LEVER = "lever"
    BOULDER = "boulder"
    LIGHT = "light"
    CAMP = "camp"
    SIGN = "sign"
    PLANT = "plant"
    GOAL = "goal"
    WAYPOINT = "waypoint"
    WORKSHOP = "workshop"
    FORGE = "forge"
    STASH = "stash"
    PERSON = "person"
    QUEST = "quest"
    SHORTCUT = "shortcut"


NO_THINGS = frozenset({Fixture.MONSTER, Fixture.WAYPOINT, Fixture.QUEST})  # the rest each become a Thing
WALKED_OVER = frozenset({Fixture.START, Fixture.EXIT, Fixture.KEY, Fixture.ITEM, Fixture.TRAP, Fixture.GOAL})
FURNITURE = frozenset(Fixture) - NO_THINGS - WALKED_OVER - {Fixture.DOOR, Fixture.BOULDER}  # never out of the way


class Service(StrEnum):
    SHOP = "shop"
    INN = "inn"
    TEMPLE = "temple"
    TRAINER = "trainer"
    RECRUITS = "recruits"


@dataclass(frozen=True, slots=True)
class Quest:
    title: str
    giver: str
    deed: str
    text: str = ""
    thanks: str = ""
    after: str = ""  # a deed that must be done before it is offered
    xp: int = 0
    gold: int = 0
    items: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class MapObject:
    """One object of a known class. Each class reads its own properties and leaves the rest."""

    fixture: Fixture
    square: Square
    id: int = 0  # the map's own, unique within it
    name: str = ""
    layer: str = ""
    to: str = ""  # exit: the next map's full path
    back: bool = False  # exit: returns to where the party came from
    portal: bool = False  # exit: looks like one, and a map that it leads to is a side trip
    monster: Monster | None = None
    locked: bool = False
    key: str = ""  # in lower case
    dc: int | None = None
    secret: bool = False
    items: tuple[str, ...] = ()  # a chest's, a shop's or a quest's `items`, or an item's `item`
    gold: int = 0
    hoard: str = ""  # "notable" or "extraordinary"
    damage: tuple[int, int, int] = (1, 6, 0)  # dice, sides, bonus
    target: int | None = None  # the id of what a lever works, a patrol's next waypoint or a quest's giver
    other_targets: tuple[int, ...] = ()  # a lever's
    weight: float = 200
    radius: int = 5
    color: tuple[int, int, int] = (255, 190, 120)
    lit: bool = True
    text: str = ""
    texts: tuple[tuple[str, str], ...] = ()  # a ruleset's id, and what replaces `text` under it
    xp: int = 0  # goal, quest
    deed: str = ""  # what reaching, defeating or opening it counts as, or what a quest asks for
    after: str = ""
    thanks: str = ""
    sprite: str = ""
    service: Service | None = None
    passable: bool = False  # furniture in the only way through, which therefore doesn't block its square

    @property
    def works(self) -> tuple[int, ...]:
        """The ids of all that a lever works."""
        return (self.target, *self.other_targets) if self.fixture is Fixture.LEVER and self.target is not None else ()


@dataclass(frozen=True, slots=True)
class Level:
    rows: tuple[str, ...]  # a Terrain character a square
    objects: tuple[MapObject, ...] = ()
    source: str = ""  # the map's full path
    title: str = ""
    light: Lighting = Lighting.LIT
    music: str = ""
    depth: int = 1  # picks the wandering monsters
    scenery: Scenery | None = None
    project: str = ""  # the full path of the Tiled project that the game was opened through, if any

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)
