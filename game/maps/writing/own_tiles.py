"""Finds the tiles of our tilesets by what they show. Every theme has them in the same places as the vault."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from random import Random
from xml.etree.ElementTree import Element

from game.content.files import shipped
from game.core.grid import Square
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.values import class_of, number, properties_of, whole
from game.maps.writing.elements import as_text

SIZE = 16  # pixels
FIRST_TILE, FIRST_MARKER = 1, 1025
RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # in Tiled's order
_WALL, _FLOOR = 1, 2  # the colours of the Rooms brush
Pattern = tuple[int, ...]  # a terrain brush's colour for each edge and corner, clockwise from the top


@dataclass(frozen=True, slots=True)
class Look:
    parts: dict[Square, int]  # its tiles, by their steps from its top left
    solid: bool


@cache
def looks() -> Mapping[str, Look]:
    vault = tileset("vault.tsx")
    found: dict[str, Look] = {}
    corners: dict[str, tuple[int, int]] = {}
    for tile in vault.iterfind("tile"):
        properties = properties_of(tile)
        if name := properties.get("look"):
            row, column = divmod(whole(tile, "id"), whole(vault, "columns"))
            top, left = corners.setdefault(name, (row, column))
            look = found.setdefault(name, Look({}, "solid" in properties))
            look.parts[column - left, row - top] = FIRST_TILE + whole(tile, "id")
    return found


def brush_tile(brush: str, pattern: Pattern, random: Random) -> int:
    """What Tiled's terrain brush would choose, or 0 if it has no such tile."""
    chances = _brushes()[brush].get(pattern, {0: 1.0})
    return random.choices([*chances], [*chances.values()])[0] if len(chances) > 1 else next(iter(chances))


def room_tile(square: Square, floor: Set[Square], random: Random) -> int:
    """What the Rooms brush would leave on a square."""
    x, y = square
    pattern = _room_pattern(frozenset([(dx, dy) for dx, dy in (*RING, (0, 0)) if (x + dx, y + dy) in floor]))
    lone = square not in floor and _WALL not in pattern
    return looks()["lone-wall"].parts[0, 0] if lone else brush_tile("rooms", pattern, random)


@cache
def _room_pattern(floor: frozenset[Square]) -> Pattern:
    """An edge or a corner is floor if any square that touches it is."""
    return tuple(_WALL if floor.isdisjoint({(0, 0), (dx, 0), (0, dy), (dx, dy)}) else _FLOOR for dx, dy in RING)


def marker(class_name: str, properties: Mapping[str, object], picture: int) -> int:
    """The marker that says most about an object and nothing false. `picture` chooses between equals."""
    own = {(key, as_text(value)) for key, value in properties.items()}
    fits = {gid: len(marked) if marked <= own else -1 for gid, marked in _markers()[class_name].items()}
    return [gid for gid, fit in fits.items() if fit == max(fits.values())][picture]


@cache
def _brushes() -> Mapping[str, Mapping[Pattern, Mapping[int, float]]]:
    vault = tileset("vault.tsx")
    chances = {whole(tile, "id"): number(tile, "probability", 1) for tile in vault.iterfind("tile")}
    brushes: dict[str, dict[Pattern, dict[int, float]]] = defaultdict(lambda: defaultdict(dict))
    for brush in vault.iterfind("wangsets/wangset"):
        for tile in brush.iterfind("wangtile"):
            pattern, id_ = tuple(map(int, tile.attrib["wangid"].split(","))), whole(tile, "tileid")
            brushes[brush.attrib["name"].casefold()][pattern][FIRST_TILE + id_] = chances.get(id_, 1)
    return brushes


@cache
def _markers() -> Mapping[str, Mapping[int, set[tuple[str, str]]]]:
    markers: dict[str, dict[int, set[tuple[str, str]]]] = defaultdict(dict)
    for tile in tileset("objects.tsx").iterfind("tile"):
        markers[class_of(tile)][FIRST_MARKER + whole(tile, "id")] = set(properties_of(tile).items())
    return markers


def tileset(name: str) -> Element:
    return read_document(shipped("levels") / "tilesets" / name, "tileset")


def tileset_files() -> dict[str, bytes]:
    """All of them, so that a maker can change a map's theme."""
    paths = sorted((shipped("levels") / "tilesets").iterdir())
    return {path.name: path.read_bytes() for path in paths if path.suffix in (".tsx", ".png")}
