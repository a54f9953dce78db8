"""Reads the objects of known classes, with their properties."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Any

from game.core.errors import InputError, nearest
from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.conditions import listed_in, terms_in
from game.defs.level import Fixture, MapObject
from game.defs.map_names import MAP_SUFFIXES
from game.defs.properties import LOCKED, Property, ValueType
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import Report, printable, quoted
from game.maps.files.finding import maps_in
from game.maps.files.paths import is_file, locate
from game.maps.level.classes import RULES_TEXTS, keys_of, properties_of
from game.maps.level.monsters import read_monster
from game.maps.level.object_warnings import warn_of_decoration, warn_of_idle_properties, warn_of_wide_door
from game.maps.level.properties import IGNORED, read_values, readers_for
from game.maps.level.vocabulary import fixture_of, warn_of_near_misses
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnObject, square_words, whole_squares
from game.maps.tiled.shapes import Shape

_LONGEST_NAME = 40
_BOSS_DEED = "boss"  # a monster whose deed begins with this is a boss
_OF_STORIES = ("after", "until", "dialogue", "band", "hostile", "wants", "done")
_NO_CONDITION = re.compile(r"[-+]?[\d.]+|true|false", re.IGNORECASE)
_Verdicts = dict[tuple[str, str], bool]  # whether a class's value for a property is sound


@dataclass(frozen=True, slots=True)
class Placed:
    """An object, with what is needed to complain about it."""

    object: MapObject
    place: str
    guessed: bool = False  # its class came from a name, so it may have been meant for another game
    target: str = ""  # as typed: an id or a name


def read_objects(drawing: Drawing, depth: int, catalog: Catalog, report: Report) -> list[Placed]:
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
        if fixture == Fixture.TRIGGER and not any(map(thing.properties.get, keys_of(fixture))):
            if catalog.adventure:  # elsewhere it is another game's
                warn_of_near_misses(thing.properties, keys_of(fixture), place, report)
                report.warn(place, 'it does nothing. Give it a "deed", a "text" or a "dialogue".')
            continue
        if fixture:
            keys = keys_of(fixture)
            thing = _without_bad_defaults(thing, fixture, layer, verdicts, catalog, report)
            warn_of_near_misses(thing.properties, keys, place, report)
            if thing.class_name:
                warn_of_idle_properties(thing, fixture, place, report)
            read = _read(fixture, square, thing, layer, place, depth, catalog, report)
            target = thing.properties.get("target", "") if "target" in keys else ""
            if fixture == Fixture.TRIGGER:
                read = replace(read, area=_area_of(thing, drawing))
            is_foreign = fixture == Fixture.TRIGGER and not catalog.adventure
            placed.append(Placed(read, place, not thing.class_name or is_foreign, target))
            if fixture == Fixture.DOOR:
                warn_of_wide_door(thing, drawing, place, report)
        elif not thing.tile or drawing.tiles[thing.tile].facts.frames:  # else its class is lost with its tileset
            warn_of_decoration(thing, layer, place, catalog, report)
    return placed


def _area_of(thing: DrawnObject, drawing: Drawing) -> tuple[int, int, int, int]:
    """The squares whose centres are in the box round its outline. A thin shape keeps those along its middle."""
    corners = [point for outline in thing.shape.polygons(0) for point in outline] or [thing.shape.centre]
    spans = []
    for axis, middle in enumerate(drawing.square_at(thing.shape.centre)):
        along = [point[axis] / drawing.tile_size[axis] for point in corners]
        spans.append((min(middle, math.ceil(min(along) - 0.5)), max(middle, math.ceil(max(along) - 0.5) - 1)))
    (left, right), (top, bottom) = spans
    return left, top, right, bottom


def _lenient_keys(fixture: str, thing: DrawnObject, catalog: Catalog) -> Collection[str]:
    """Those whose bad values only warn, since they may have been meant for another game."""
    if (not thing.class_name and fixture != Fixture.MONSTER) or (fixture == Fixture.TRIGGER and not catalog.adventure):
        return keys_of(fixture)
    return () if catalog.adventure else _OF_STORIES


def _without_bad_defaults(
    thing: DrawnObject, fixture: str, layer: FlatLayer, verdicts: _Verdicts, catalog: Catalog, report: Report
) -> DrawnObject:
    """A class may have been made for another game, so a value of its that is wrong here only earns a warning."""
    properties = dict(thing.properties)
    for key in sorted(thing.from_class.intersection(keys_of(fixture))):
        if (thing.class_name, key) not in verdicts:
            trial = Report(report.path)
            _read(fixture, (0, 0), replace(thing, properties={key: properties[key]}), layer, "", 1, catalog, trial)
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
    fixture: str,
    square: Square,
    thing: DrawnObject,
    layer: FlatLayer,
    place: str,
    depth: int,
    catalog: Catalog,
    report: Report,
) -> MapObject:
    name = printable(thing.name)[:_LONGEST_NAME]
    declared = list(properties_of(fixture))
    typed = {"text": thing.text} | thing.properties
    lenient = _lenient_keys(fixture, thing, catalog)
    if not catalog.adventure and fixture != Fixture.QUEST:
        typed = _without_timers(typed, place, report)
    values: dict[str, Any] = read_values(typed, readers_for(declared, catalog), place, report, lenient=lenient)
    for one in declared:
        if one.type is ValueType.MAP and typed.get(one.name):
            values[one.name] = _next_map(typed[one.name], place, report)
        if one.if_unset and one.type is not ValueType.OBJECT and one.name not in values:
            report.warn(place, one.if_unset)

    fields = {one.field: values[one.name] for one in declared if one.field and one.name in values}
    fields["texts"] = tuple((rules, fields.pop(key)) for key, rules in RULES_TEXTS.items() if key in fields)
    if LOCKED in declared:
        fields.setdefault("locked", "key" in fields)
    settings = tuple((one.name, _setting(one, values, catalog)) for one in declared if not one.field)
    placed = MapObject(fixture, square, thing.id, name, printable(layer.name), settings=settings, **fields)
    return _completed(placed, thing, place, depth, catalog, report)


def _without_timers(typed: dict[str, str], place: str, report: Report) -> dict[str, str]:
    """In another game's map, `after` and `until` may be seconds or switches."""
    timers = [key for key in ("after", "until") if _NO_CONDITION.fullmatch(typed.get(key, ""))]
    for key in timers:
        report.warn(place, f"{key}: {quoted(typed[key])} is no condition. Give a deed. {IGNORED}")
    return {key: value for key, value in typed.items() if key not in timers}


def _setting(declared: Property, values: dict[str, Any], catalog: Catalog) -> Any:
    """What the maker gave, or else the default, read as if the maker had typed it."""
    value = values.get(declared.name)
    read = readers_for([declared], catalog).get(declared.name)
    if value is None and read and (declared.default or declared.type in (ValueType.ITEMS, ValueType.RELICS)):
        value = read(str(declared.default))
    return declared.default if value is None else value


def _completed(
    placed: MapObject, thing: DrawnObject, place: str, depth: int, catalog: Catalog, report: Report
) -> MapObject:
    """The few classes that read more than their properties, or whose properties bear on one another."""
    if placed.fixture == Fixture.MONSTER:
        if "not in:fight" in listed_in(placed.after) or "in:fight" in listed_in(placed.until):
            fault = "it would leave each fight that it starts, and come back to start another."
            report.error(place, f'{fault} Use a deed, such as that of a trigger with "anywhere" and after = in:fight.')
        monster = read_monster(thing, placed.name, place, depth, catalog, report)
        if monster and placed.deed.startswith(_BOSS_DEED):
            monster = replace(monster, named_boss=True)
        return replace(placed, monster=monster)
    if placed.fixture == Fixture.KEY and not placed.key:
        name = placed.name.casefold()
        return replace(placed, key="plain" if name in ("", Fixture.KEY) else name)
    if placed.fixture == Fixture.ITEM and not thing.properties.get("item"):
        return replace(placed, items=_item_from_name(thing, place, catalog, report))
    if placed.fixture == Fixture.QUEST and not (placed.deed or placed.wants):
        mend = 'Give it the "deed" of a goal, monster or chest, or items that it "wants".'
        report.warn(place, f"it has no deed, so it can never be done. {mend}")
    if placed.fixture == Fixture.DOOR and placed.after and (placed.key or placed.locked):
        report.warn(place, 'it opens by itself once its "after" holds, so its lock does nothing. Clear one of them.')
    if placed.fixture == Fixture.DOOR and placed.after and all(term.negated for term in terms_in(placed.after)):
        mend = 'To bar a way later on, give a boulder an "after".'
        report.warn(place, f'a door opens as soon as its "after" holds, and never shuts itself again. {mend}')
    if placed.to and placed.back:
        report.warn(place, 'it has "back", so it ignores "to" unless the game began on this map. Clear one of them.')
    if placed.fixture == Fixture.SIGN and thing.class_name and not (placed.text or placed.texts):
        report.warn(place, 'it says nothing. Give it a "text".')
    return placed


def _item_from_name(thing: DrawnObject, place: str, catalog: Catalog, report: Report) -> Any:
    readers = readers_for(properties_of(Fixture.ITEM), catalog)
    named = read_values({"item": thing.name}, readers, place, Report(report.path))
    if not named:
        report.warn(place, 'it has no item, so nothing lies here. Add the property "item", such as "sword".')
    return named.get("item", ())


def _next_map(written: str, place: str, report: Report) -> str:
    folder = report.path.absolute().parent
    try:
        paths = [locate(folder, written + suffix) for suffix in ("", *MAP_SUFFIXES)]
    except InputError as error:
        report.error(place, f"to: {error}")
        return ""
    path = next(filter(is_file, paths), paths[0])
    report.files[path] = None
    if not is_file(path):
        match = nearest(written[:200], [entry.name for entry in maps_in(folder)], 0.8)
        mend = f"Did you mean {quoted(match)}?" if match else 'Create it, or remove "to" so that this exit wins.'
        report.error(place, f"it leads to {quoted(written)}, and there is no such file as {quoted(path)}. {mend}")
    elif path == report.path.resolve():
        report.warn(place, 'it leads to this same map. Set its "to" to another, or empty it so that this exit wins.')
    return str(path)
