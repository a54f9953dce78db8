"""Reads the objects of known classes, with their properties."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Any

from game.content.monsters import MONSTER_KEYS, bestiary, build_monster
from game.engine.errors import InputError, nearest
from game.engine.forms import as_id
from game.engine.kinds import Monster
from game.engine.level import Fixture, MapObject, Square
from game.maps import limits
from game.maps.problems import Report, printable, quoted
from game.maps.properties import read_values
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, Thing, square_words, whole_squares
from game.maps.tiled.paths import is_file, locate
from game.maps.tiled.shapes import Shape
from game.maps.vocabulary import CLASSES, KEYS, LAYER_NAMES, fixture_of, layer_fixture, near_miss, warn_of_near_misses

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
_LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Placed:
    """An object, with what is needed to complain about it."""

    object: MapObject
    place: str
    guessed: bool = False  # its class came from a name, so it may have been meant for another game
    target: str = ""  # as typed: an id or a name


def read_objects(drawing: Drawing, depth: int, report: Report) -> list[Placed]:
    things = list(drawing.things())
    first_spare = max((thing.id for _, thing in things), default=0) + 1
    things += islice(_painted_markers(drawing, first_spare), limits.OBJECTS + 1)
    limits.check_count(len(things), limits.OBJECTS, "objects")
    placed = []
    for layer, thing in things:
        fixture, square = fixture_of(thing, layer), drawing.square_at(thing.shape.centre)
        label = " ".join(filter(None, [fixture, f"object {thing.id}", thing.name and quoted(thing.name)]))
        place = f"{layer.place}, {label} at {square_words(square, drawing.origin)}"
        if fixture:
            warn_of_near_misses(thing.properties, KEYS[fixture], place, report)
            read = _read(fixture, square, thing, layer, place, depth, report)
            target = thing.properties.get("target", "") if "target" in KEYS[fixture] else ""
            placed.append(Placed(read, place, not thing.class_name, target))
        elif advice := _class_advice(thing.class_name, layer):
            report.warn(place, advice)
    return placed


def _painted_markers(drawing: Drawing, first_id: int) -> Iterator[tuple[FlatLayer, Thing]]:
    """Marker tiles work on a tile layer too, where it is easy to put them by mistake."""
    markers = {index for index, tile in enumerate(drawing.tiles) if tile.facts.marker and tile.facts.class_name}
    ids, (width, height) = count(first_id), drawing.tile_size
    for sheet in drawing.sheets:
        if markers and not markers.isdisjoint(sheet.cells):
            across, down = whole_squares(sheet.layer.offset, drawing.tile_size)
            for cell, index in enumerate(sheet.cells):
                if index in markers:
                    facts, (y, x) = drawing.tiles[index].facts, divmod(cell, drawing.width)
                    shape = Shape("rectangle", ((x + across) * width, (y + down) * height), (width, height))
                    yield sheet.layer, Thing(next(ids), "", facts.class_name, facts.properties, shape)


def _class_advice(class_name: str, layer: FlatLayer) -> str | None:
    ignored = f"the class {quoted(class_name)} means nothing here and is ignored."
    if as_id(class_name) in bestiary():
        return f'{ignored} For a monster, use the class "monster" with the kind {quoted(as_id(class_name))}.'
    if class_name and (meant := LAYER_NAMES.get(class_name.casefold()) or layer_fixture(layer)):
        return f"{ignored} Did you mean {quoted(meant)}?"
    return near_miss("class", class_name, CLASSES)


def _read(
    fixture: Fixture, square: Square, thing: Thing, layer: FlatLayer, place: str, depth: int, report: Report
) -> MapObject:
    name = printable(thing.name)[:_LONGEST_NAME]
    bare = MapObject(fixture, square, thing.id, name, printable(layer.name))
    if fixture is Fixture.MONSTER:
        return replace(bare, monster=_monster(thing, name, place, depth, report))
    properties = {"text": thing.text} | thing.properties
    values: dict[str, Any] = read_values(properties, KEYS[fixture], place, report)
    if fixture is Fixture.EXIT and properties.get("to"):
        values["to"] = _next_map(properties["to"], place, report)
    if fixture in (Fixture.DOOR, Fixture.CHEST):
        values.setdefault("locked", "key" in values)
    if fixture is Fixture.KEY:
        values.setdefault("key", name.casefold() if name.casefold() not in ("", "key") else "plain")
    if fixture is Fixture.ITEM:
        values["items"] = values.pop("item", ()) or _item_from_name(thing, place, report)
    return replace(bare, **values)


def _item_from_name(thing: Thing, place: str, report: Report) -> object:
    if thing.properties.get("item"):
        return ()
    named = read_values({"item": thing.name}, ["item"], place, Report(report.path))
    if not named:
        report.warn(place, 'it has no item, so nothing lies here. Add the property "item", such as "sword".')
    return named.get("item", ())


def _next_map(written: str, place: str, report: Report) -> str:
    folder = report.path.absolute().parent
    paths = [locate(folder, written + suffix) for suffix in ("", *MAP_SUFFIXES)]
    path = next(filter(is_file, paths), paths[0])
    report.files[path] = None
    if not is_file(path):
        match = nearest(written[:200], [entry.name for entry in folder.iterdir() if entry.suffix in MAP_SUFFIXES], 0.8)
        mend = f"Did you mean {quoted(match)}?" if match else 'Create it, or remove "to" so that this exit wins.'
        report.error(place, f"it leads to {quoted(written)}, and there is no such file as {quoted(path)}. {mend}")
    return str(path)


def _monster(thing: Thing, name: str, place: str, depth: int, report: Report) -> Monster | None:
    typed = {key: value for key, value in thing.properties.items() if key in MONSTER_KEYS and value}
    if as_id(name) in bestiary() and typed.get("kind", as_id(name)) == as_id(name):
        typed["kind"] = as_id(name)
    elif name and name.casefold() not in CLASSES:
        typed.setdefault("name", name)
    if "kind" not in typed and "weight" not in typed:
        typed["kind"] = _supplied_kind(f"{name}/{thing.tile}", depth)
        report.warn(place, f"it has no kind or weight, so it plays as {quoted(typed['kind'])}. Add either property.")
    try:
        return build_monster(typed)
    except InputError as error:
        report.error(place, str(error))
        return None


def _supplied_kind(likeness: str, depth: int) -> str:
    """Monsters that look alike on the map get the same kind."""
    gaps = {kind: abs(monster.depth - depth) for kind, monster in bestiary().items() if monster.depth}
    kinds = sorted(kind for kind, gap in gaps.items() if gap == min(gaps.values()))
    return kinds[zlib.crc32(likeness.encode()) % len(kinds)]
