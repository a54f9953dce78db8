"""The generator's drawings and words, from assets/endless: rooms, the shapes of levels, themes and loot."""

from enum import StrEnum
from functools import cache
from typing import Any, Literal

from pydantic import Field

from game.content.toml_files import read_asset
from game.core.errors import blaming
from game.core.forms import Form, as_id

_FILES_OF_ROOMS = ("rooms.toml", "stops.toml", "arenas.toml", "set-pieces.toml")
Placing = dict[str, Any]  # a map object's class and Tiled properties, or a `look`


class Role(StrEnum):
    ROOM = "room"
    ENTRANCE = "entrance"
    STAIRS = "stairs"
    SECRET = "secret"
    PIECE = "piece"
    ARENA = "arena"
    CAMP = "camp"
    SHOP = "shop"
    SHRINE = "shrine"
    STRANGER = "stranger"


class Design(Form):
    name: str
    plan: str
    role: Role = Role.ROOM
    shape: Literal["drawn", "hall", "cave"] = "drawn"
    themes: tuple[str, ...] = ()  # empty for all
    floor: str = "."
    lining: tuple[str, ...] = ()
    clutter: tuple[str, ...] = ()
    hangings: tuple[str, ...] = ()
    sign: str = ""
    quiet: bool = False
    sleepy: bool = False
    legend: dict[str, tuple[Placing, ...]] = Field(default_factory=dict)
    triggers: tuple[Placing, ...] = ()
    holds_key: bool = False
    depth: int = 1  # the shallowest at which it is met
    dark: bool = False

    @property
    def id(self) -> str:
        return as_id(self.name.replace("'", ""))


class Place(Form):
    """One room of a level's shape."""

    kind: Literal["entrance", "landing", "fight", "room", "piece", "stop", "arena", "stairs", "secret"]
    joins: int = 0  # the number of the earlier place that it opens off, from 0
    and_joins: int = -1  # another, to close a loop


class Shape(Form):
    name: str
    ways: tuple[str, ...] = ()  # the kinds that it is for; empty for all but a boss's and the first
    places: tuple[Place, ...]

    def suits(self, way: str) -> bool:
        return way in self.ways if self.ways else way not in ("boss", "first")


class Theme(Form):
    tileset: str
    moods: tuple[str, ...]
    places: tuple[str, ...]
    colour: str
    patches: tuple[str, ...]
    clutter: tuple[str, ...]
    hangings: tuple[str, ...]


class Loot(Form):
    supplies: tuple[str, ...]
    finds: tuple[str, ...]
    wares: tuple[str, ...]
    weapons: tuple[tuple[str, ...], ...]  # each of these three has a list for each act
    armour: tuple[tuple[str, ...], ...]
    magic: tuple[tuple[str, ...], ...]


class Words(Form):
    metals: tuple[str, ...]
    emblems: tuple[str, ...]
    texts: dict[str, tuple[str, ...]]


class Catalogue(Form):
    looks: dict[str, str]
    grounds: dict[str, tuple[str, ...]]
    rooms: tuple[Design, ...]
    shapes: tuple[Shape, ...]
    themes: dict[str, Theme]
    loot: Loot
    words: Words


@cache
def catalogue() -> Catalogue:
    files = [read_asset("endless", name) for name in (*_FILES_OF_ROOMS, "themes.toml")]
    tables = {key: value for file in files for key, value in file.items()}
    with blaming("assets/endless"):
        return Catalogue.read(tables | {"rooms": [room for file in files for room in file.get("rooms", ())]})


def designs_for(theme: str, role: Role) -> list[Design]:
    """With no theme, all that have the role."""
    fitting = [one for one in catalogue().rooms if one.role is role]
    return [one for one in fitting if theme in one.themes or not (theme and one.themes)]
