"""The generator's data, from assets/endless: room designs, themes, loot and words."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Literal

from game.content.toml_files import read_asset
from game.core.errors import blaming
from game.core.forms import Form


class Role(StrEnum):
    ROOM = "room"
    ENTRANCE = "entrance"
    CAMP = "camp"
    LAIR = "lair"
    STAIRS = "stairs"
    SECRET = "secret"
    STRONGROOM = "strongroom"
    DEN = "den"


DEAD_ENDS = frozenset({Role.STAIRS, Role.SECRET, Role.STRONGROOM, Role.DEN})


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


class Theme(Form):
    tileset: str
    moods: tuple[str, ...]
    places: tuple[str, ...]
    colour: str
    patches: tuple[str, ...]
    clutter: tuple[str, ...]
    hangings: tuple[str, ...]
    monsters: tuple[str, ...]
    bosses: tuple[str, ...]
    bands: tuple[tuple[str, str, str, str], ...]  # kinds that fight together: one for each hero, in that order


class Loot(Form):
    supplies: tuple[str, ...]
    finds: tuple[str, ...]
    prizes: tuple[tuple[str, ...], ...]
    magic_items: tuple[tuple[str, ...], ...]


class Words(Form):
    metals: tuple[str, ...]
    emblems: tuple[str, ...]
    names: tuple[str, ...]
    epithets: tuple[str, ...]
    texts: dict[str, tuple[str, ...]]


class Catalogue(Form):
    looks: dict[str, str]
    grounds: dict[str, tuple[str, ...]]
    rooms: tuple[Design, ...]
    themes: dict[str, Theme]
    loot: Loot
    words: Words


@cache
def catalogue() -> Catalogue:
    tables: Mapping[str, object] = read_asset("endless", "rooms.toml") | read_asset("endless", "themes.toml")
    with blaming("assets/endless"):
        return Catalogue.read(tables)


def designs_for(theme: str, role: Role) -> list[Design]:
    return [one for one in catalogue().rooms if one.role is role and (theme in one.themes or not one.themes)]
