"""What each mark of a drawing stands for."""

import reprlib
from collections.abc import Mapping
from typing import Any, NamedTuple
from unicodedata import normalize

from game.content.misplaced import OF_A_MONSTER, refuse_misplaced
from game.core.errors import InputError, blaming, unknown
from game.core.forms import as_id
from game.core.grid import Terrain
from game.defs.level import Fixture
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.diagnostics.problems import printable, quoted
from game.maps.level.classes import keys_of

START, HERO_MARKS = "@", "1234"
SCORES = ("scores", "damage")  # a 3d6 monster's own numbers, which an encounter can give and Tiled can't
_TERRAINS = {terrain.name.casefold(): terrain for terrain in Terrain}


class Piece(NamedTuple):
    """One object."""

    fixture: str
    properties: Mapping[str, Any]


class Meaning(NamedTuple):
    terrain: Terrain = Terrain.FLOOR
    pieces: tuple[Piece, ...] = ()


_USUAL = {
    **{terrain.value: Meaning(terrain) for terrain in Terrain},
    **dict.fromkeys(START + HERO_MARKS, Meaning()),
    "O": Meaning(Terrain.PIT),
    ">": Meaning(pieces=(Piece(Fixture.EXIT, {}),)),
    "+": Meaning(pieces=(Piece(Fixture.DOOR, {}),)),
}


def place_of(mark: str) -> str:
    return printable(f"legend {quoted(mark)}")


def read_legend(legend: Mapping[str, Any]) -> dict[str, Meaning]:
    """With the marks that need no legend, unless it gives them another meaning."""
    meanings = dict(_USUAL)
    for typed, entry in legend.items():
        with blaming(place_of(typed)):
            mark = normalize("NFC", typed)
            if len(mark) != 1 or mark.isspace():
                raise InputError("a mark is one character, and not a space. Choose another.")
            meanings[mark] = _meaning(entry if isinstance(entry, list) else [entry])
    return meanings


def _meaning(tables: list[Any]) -> Meaning:
    terrain, pieces = Terrain.FLOOR, []
    for table in tables:
        if not isinstance(table, dict) or not table:
            examples = '{"kind": "goblin"}, {"class": "chest"} or {"terrain": "pit"}'
            raise InputError(f"it is {reprlib.repr(table)}. Give a dict such as {examples}.")
        properties = _by_key(table)
        if "terrain" in properties:
            terrain = _TERRAINS[_one_of("terrain", properties.pop("terrain"), _TERRAINS)]
        if properties:
            pieces.append(_piece(properties))
    return Meaning(terrain, tuple(pieces))


def _by_key(table: dict[str, Any]) -> dict[str, Any]:
    properties: dict[str, Any] = {}
    for typed, value in table.items():
        key = as_id(typed).replace("-", "_")
        if key in properties:
            raise InputError(f"{quoted(key)} is given twice. Keep one.")
        properties[key] = value
    return properties


def _piece(properties: dict[str, Any]) -> Piece:
    """A Tiled map may hold another game's properties. A legend can't, so a strange one is a mistake."""
    is_classed = "class" in properties
    fixture = _one_of("class", properties.pop("class", Fixture.MONSTER), OBJECT_KINDS)
    known = {"name", *keys_of(fixture), *(SCORES if fixture == Fixture.MONSTER else ())}
    for key in (key for key in properties if key not in known):
        if fixture == Fixture.MONSTER:
            refuse_misplaced([key], OF_A_MONSTER)
        owners = [other for other in OBJECT_KINDS if key in keys_of(other)]
        if owners and not is_classed:
            raise InputError(f'a monster has no {quoted(key)}. Give a "class" that has: {", ".join(owners)}.')
        raise InputError(printable(unknown(f"{fixture} property", key[:100], {*known, "class", "terrain"})))
    return Piece(fixture, properties)


def _one_of(what: str, value: object, known: Mapping[str, object]) -> str:
    name = as_id(str(value))
    if name not in known:
        raise InputError(printable(unknown(what, str(value)[:100], known)))
    return name
