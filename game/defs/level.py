"""A level as plain data: what a map reader produces and a game starts from."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final

from game.core.grid import Square
from game.defs.heroes import HeroEntry
from game.defs.monsters import Monster
from game.defs.properties import Setting
from game.defs.scenery import Scenery

DEEPEST: Final = 99  # that an encounter or a drawing may ask for


class Lighting(StrEnum):
    DARK = "dark"
    LIT = "lit"
    DAYLIGHT = "daylight"


class Fixture:
    """The ids of the classes of map object that other code names. A new class need not be listed here."""

    START: Final = "start"
    EXIT: Final = "exit"
    MONSTER: Final = "monster"
    DOOR: Final = "door"
    KEY: Final = "key"
    ITEM: Final = "item"
    CHEST: Final = "chest"
    TRAP: Final = "trap"
    LEVER: Final = "lever"
    BOULDER: Final = "boulder"
    LIGHT: Final = "light"
    CAMP: Final = "camp"
    SIGN: Final = "sign"
    PLANT: Final = "plant"
    GOAL: Final = "goal"
    WAYPOINT: Final = "waypoint"
    WORKSHOP: Final = "workshop"
    FORGE: Final = "forge"
    STASH: Final = "stash"
    PERSON: Final = "person"
    QUEST: Final = "quest"
    SHORTCUT: Final = "shortcut"
    WARD: Final = "ward"
    TRIGGER: Final = "trigger"
    RELIQUARY: Final = "reliquary"
    BARREL: Final = "barrel"
    BRAZIER: Final = "brazier"


WORKERS: Final = (Fixture.LEVER, Fixture.TRIGGER)  # whose `target` is worked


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
    after: str = ""  # it is offered while this and `until` allow
    xp: int = 0
    gold: int = 0
    items: tuple[str, ...] = ()
    source: str = ""  # the full path of its map
    map_id: int = 0  # its object there
    until: str = ""
    wants: tuple[str, ...] = ()  # what the giver takes
    done: str = ""  # the deeds of being paid for it

    @property
    def id(self) -> str:
        """The same however the quest is worded. One that has no map is known by its giver and its deed."""
        return f"{self.source}#{self.map_id}" if self.source else f"{self.giver}:{self.deed}"


@dataclass(frozen=True, slots=True)
class MapObject:
    """One object of a known class. Each class reads its own properties and leaves the rest."""

    fixture: str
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
    open: bool = False  # door: it stands open when the level begins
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
    after: str = ""  # a condition in its plain form, as is `until`
    thanks: str = ""
    sprite: str = ""
    service: Service | None = None
    passable: bool = False  # furniture in the only way through, which therefore doesn't block its square
    settings: tuple[tuple[str, Setting], ...] = ()  # by name, the class's properties that have no field above
    until: str = ""
    dialogue: str = ""
    band: str = ""
    hostile: bool = False  # monster: it attacks on sight, though it or its band can talk
    wants: tuple[str, ...] = ()  # quest
    done: str = ""  # quest
    area: tuple[int, int, int, int] | None = None  # trigger: its first and last column and row, as x, y, x, y

    @property
    def works(self) -> tuple[int, ...]:
        """The ids of all that a lever or a trigger works."""
        return (self.target, *self.other_targets) if self.fixture in WORKERS and self.target is not None else ()

    @property
    def deeds_given(self) -> str:
        """A quest's `deed` is what it asks for."""
        return self.done if self.fixture == Fixture.QUEST else self.deed

    def setting(self, name: str) -> Any:
        """None if the level was saved before its class had that property."""
        return dict(self.settings).get(name)

    def covers(self, square: Square) -> bool:
        left, top, right, bottom = self.area or (*self.square, *self.square)
        return left <= square[0] <= right and top <= square[1] <= bottom

    def squares(self) -> list[Square]:
        """All that it covers."""
        left, top, right, bottom = self.area or (*self.square, *self.square)
        return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


@dataclass(frozen=True, slots=True)
class Level:
    rows: tuple[str, ...]  # a Terrain character a square
    objects: tuple[MapObject, ...] = ()
    source: str = ""  # the map's full path
    title: str = ""
    light: Lighting = Lighting.LIT
    music: str = ""
    depth: int = 1  # picks the wandering monsters, and sets how much the ground hurts
    scenery: Scenery | None = None
    project: str = ""  # the full path of the Tiled project that the game was opened through, if any
    hero_squares: tuple[Square, ...] = ()  # of the first heroes; the rest stand near the start
    one_fight: bool = False  # a puzzle: it is played as an encounter, and the party moves first
    text: str = ""  # the problem that a puzzle poses
    hint: str = ""
    known: bool = False  # the party knows its ground from the start, as it does a town's
    # A ruleset's id, and who sets out under it. Only a new game asks, so a save doesn't keep them.
    parties: tuple[tuple[str, tuple[HeroEntry, ...]], ...] = field(default=(), compare=False)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


def at_peace(level: Level) -> set[int]:
    """The ids of the monsters that begin so."""
    bands = {thing.band for thing in level.objects if thing.band and thing.dialogue}
    return {one.id for one in level.objects if one.monster and (one.dialogue or one.band in bands) and not one.hostile}
