"""Reads the objects of known classes, with their properties."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Any

from game.core.errors import nearest
from game.core.grid import Square
from game.defs.level import Fixture, MapObject
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import Report, printable, quoted
from game.maps.files.finding import MAP_SUFFIXES, maps_in
from game.maps.files.paths import is_file, locate
from game.maps.level.monsters import read_monster
from game.maps.level.object_warnings import warn_of_decoration, warn_of_idle_properties, warn_of_wide_door
from game.maps.level.properties import read_values
from game.maps.level.vocabulary import KEYS, RULES_TEXTS, fixture_of, warn_of_near_misses
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnObject, square_words, whole_squares
from game.maps.tiled.shapes import Shape

_LONGEST_NAME = 40
_Verdicts = dict[tuple[str, str], bool]  # whether a class's value for a property is sound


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
    verdicts: _Verdicts = {}
    for layer, thing in things:
        fixture, square = fixture_of(thing, layer), drawing.square_at(thing.shape.centre)
        label = " ".join(filter(None, [fixture, f"object {thing.id}", thing.name and quoted(thing.name)]))
        place = f"{layer.place}, {label} at {square_words(square, drawing.origin)}"
        if fixture:
            thing = _without_bad_defaults(thing, fixture, layer, verdicts, report)
            warn_of_near_misses(thing.properties, KEYS[fixture], place, report)
            if thing.class_name:
                warn_of_idle_properties(thing, fixture, place, report)
            read = _read(fixture, square, thing, layer, place, depth, report)
            target = thing.properties.get("target", "") if "target" in KEYS[fixture] else ""
            placed.append(Placed(read, place, not thing.class_name, target))
            if fixture == Fixture.DOOR:
                warn_of_wide_door(thing, drawing, place, report)
        elif not thing.tile or drawing.tiles[thing.tile].facts.frames:  # else its class is lost with its tileset
            warn_of_decoration(thing, layer, place, report)
    return placed


def _without_bad_defaults(
    thing: DrawnObject, fixture: str, layer: FlatLayer, verdicts: _Verdicts, report: Report
) -> DrawnObject:
    """A class may have been made for another game, so a value of its that is wrong here only earns a warning."""
    properties = dict(thing.properties)
    for key in sorted(thing.from_class.intersection(KEYS[fixture])):
        if (thing.class_name, key) not in verdicts:
            trial = Report(report.path)
            _read(fixture, (0, 0), replace(thing, properties={key: properties[key]}), layer, "", 1, trial)
            verdicts[thing.class_name, key] = not trial.failed
            if trial.failed:
                fault = f"its {quoted(key)} is {quoted(properties[key])}, which won't do here and is ignored."
                report.warn(
                    f"the project's class {quoted(thing.class_name)}",
                    f"{fault} Change it in Tiled's Custom Types Editor.",
                )
        if not verdicts[thing.class_name, key]:
            del properties[key]
    return replace(thing, properties=properties)


def _painted_markers(drawing: Drawing, first_id: int) -> Iterator[tuple[FlatLayer, DrawnObject]]:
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
                    inherited = frozenset(facts.properties.keys() - facts.own_properties.keys())
                    yield (
                        sheet.layer,
                        DrawnObject(next(ids), "", facts.class_name, facts.properties, shape, from_class=inherited),
                    )


def _read(
    fixture: str, square: Square, thing: DrawnObject, layer: FlatLayer, place: str, depth: int, report: Report
) -> MapObject:
    name = printable(thing.name)[:_LONGEST_NAME]
    bare = MapObject(fixture, square, thing.id, name, printable(layer.name))
    if fixture == Fixture.MONSTER:
        deed = str(read_values(thing.properties, ["deed"], place, report).get("deed", ""))
        return replace(bare, monster=read_monster(thing, name, place, depth, report), deed=deed)
    properties = {"text": thing.text} | thing.properties
    values: dict[str, Any] = read_values(properties, KEYS[fixture], place, report, lenient=not thing.class_name)
    values["texts"] = tuple((rules, values.pop(key)) for key, rules in RULES_TEXTS.items() if key in values)
    if fixture == Fixture.EXIT and properties.get("to"):
        values["to"] = _next_map(properties["to"], place, report)
        if values.get("back"):
            report.warn(
                place, 'it has "back", so it ignores "to" unless the game began on this map. Clear one of them.'
            )
    if fixture == Fixture.SIGN and thing.class_name and not (values.get("text") or values["texts"]):
        report.warn(place, 'it says nothing. Give it a "text".')
    if fixture in (Fixture.DOOR, Fixture.CHEST):
        values.setdefault("locked", "key" in values)
    if fixture == Fixture.KEY:
        values.setdefault("key", name.casefold() if name.casefold() not in ("", "key") else "plain")
    if fixture == Fixture.QUEST and "deed" not in values:
        report.warn(place, 'it has no deed, so it can never be done. Give it the "deed" of a goal, monster or chest.')
    if fixture == Fixture.ITEM:
        values["items"] = values.pop("item", ()) or _item_from_name(thing, place, report)
    return replace(bare, **values)


def _item_from_name(thing: DrawnObject, place: str, report: Report) -> object:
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
        match = nearest(written[:200], [entry.name for entry in maps_in(folder)], 0.8)
        mend = f"Did you mean {quoted(match)}?" if match else 'Create it, or remove "to" so that this exit wins.'
        report.error(place, f"it leads to {quoted(written)}, and there is no such file as {quoted(path)}. {mend}")
    elif path == report.path.resolve():
        report.warn(place, 'it leads to this same map. Set its "to" to another, or empty it so that this exit wins.')
    return str(path)
