"""Finds where the party begins on a map that has no start of ours."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.core.grid import Square, Terrain
from game.defs.level import Fixture, MapObject
from game.maps.level.properties import number_in
from game.maps.level.vocabulary import fixture_of, is_wall_layer, words_in
from game.maps.routes.flood_fill import OPEN, FloodFill
from game.maps.tiled.formats.values import Properties, is_true
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnLayer, DrawnObject, whole_squares
from game.maps.tiled.shapes import Shape

# How surely a label marks the party's start. The lowest wins.
_PLAYERS_START, _PLAYER_OR_START, _ANY_SPAWN, _NO_START = range(4)
_PLAYER_WORDS = frozenset({"player", "players", "hero", "heroes", "party"})
_START_WORDS = frozenset({"start", "starting"})
_SPAWN_WORDS = frozenset({"spawn", "spawns", "spawner", "entrance", "entry"})
_FILLER_WORDS = frozenset(
    {"point", "points", "position", "pos", "location", "marker", "info", "is", "level", "default"}
)
_KNOWN_WORDS = _PLAYER_WORDS | _START_WORDS | _SPAWN_WORDS | _FILLER_WORDS
_RUN_TOGETHER = {first + second: (first, second) for first in _KNOWN_WORDS for second in _KNOWN_WORDS}
_OTHERS_WORDS = frozenset(
    {"enemy", "enemies", "monster", "monsters", "mob", "mobs", "boss", "npc", "npcs", "item", "items"}
)
_LABEL_KEYS = ("type", "class", "kind", "name", "entity", "spawn")
_COORDINATE_KEYS = [(f"{name}{gap}x", f"{name}{gap}y") for name in ("start", "spawn", "player") for gap in ("", "_")]
_ORNAMENTS = (Fixture.LIGHT, Fixture.PLANT, Fixture.SIGN, Fixture.WAYPOINT, Fixture.QUEST)
_SMALLEST_ROOM = 12  # squares: anything less, inside a plain backdrop, is a hole in the art


def with_foreign_start(drawing: Drawing, monster_kinds: Iterable[str]) -> Drawing:
    """Turns another game's mark for the player into a start, unless the map has one."""
    if _has_start(drawing):
        return drawing
    others = _OTHERS_WORDS.union(monster_kinds)
    ranked = [(_rank_of_thing(thing, layer, others), thing) for layer, thing in drawing.things()]
    rank, chosen = min(ranked, key=lambda pair: pair[0], default=(_NO_START, None))
    square_rank, square = min([*_painted_starts(drawing), *_written_starts(drawing)], default=(_NO_START, (0, 0)))
    # These starts are classed only by a name, so that one in a wall is a warning and not an error.
    if square_rank < rank:
        width, height = drawing.tile_size
        id_ = max((thing.id for _, thing in drawing.things()), default=0) + 1
        shape = Shape("rectangle", (square[0] * width, square[1] * height), (width, height))
        added = DrawnLayer(FlatLayer(names=("start",)), things=(DrawnObject(id_, "start", "", {}, shape),))
        return replace(drawing, sheets=(*drawing.sheets, added))
    if chosen is None or rank == _NO_START:
        return drawing
    start = replace(chosen, name="start", class_name="", properties={}, from_class=frozenset())
    sheets = [
        replace(sheet, things=tuple(start if thing is chosen else thing for thing in sheet.things))
        for sheet in drawing.sheets
    ]
    return replace(drawing, sheets=tuple(sheets))


def _has_start(drawing: Drawing) -> bool:
    if any(fixture_of(thing, layer) == Fixture.START for layer, thing in drawing.things()):
        return True
    return any(tile.facts.marker and tile.facts.class_name.casefold() == Fixture.START for tile in drawing.tiles)


def _rank_of_thing(thing: DrawnObject, layer: FlatLayer, others: frozenset[str]) -> int:
    """`others` are the words for whatever else a game may spawn."""
    if thing.shape.form == "text" or fixture_of(thing, layer) or is_wall_layer(layer):
        return _NO_START
    labels = [thing.name, *_labels(thing.class_name, thing.properties)]
    rank = min(map(_rank, labels))
    if rank == _NO_START and not (thing.name or thing.class_name):
        rank = _rank(layer.name)
    words = {word for label in [*labels, layer.name] for word in words_in(label)}
    is_for_another = not words.isdisjoint(others)
    return _NO_START if rank == _ANY_SPAWN and is_for_another else rank


def _labels(class_name: str, properties: Properties) -> list[str]:
    ticked = [key for key, value in properties.items() if is_true(value)]
    return [class_name, *ticked, *(properties[key] for key in _LABEL_KEYS if key in properties)]


def _rank(label: str) -> int:
    words = {part for word in words_in(label) for part in _RUN_TOGETHER.get(word, (word,))}
    if not words <= _KNOWN_WORDS:
        return _NO_START
    if words & _PLAYER_WORDS:
        return _PLAYERS_START if words & (_START_WORDS | _SPAWN_WORDS) else _PLAYER_OR_START
    if words & _START_WORDS:
        return _PLAYER_OR_START
    return _ANY_SPAWN if words & _SPAWN_WORDS else _NO_START


def _painted_starts(drawing: Drawing) -> Iterator[tuple[int, Square]]:
    """A tile that says so, or the only tile on a layer that does."""
    ranks = [min(map(_rank, _labels(tile.facts.class_name, tile.facts.properties))) for tile in drawing.tiles]
    for sheet in drawing.sheets:
        used = set(sheet.cells) - {0}
        if not used:
            continue
        rank, index = min((ranks[index], index) for index in used)
        if len(sheet.cells) - sheet.cells.count(0) == 1:
            rank = min(rank, _rank(sheet.layer.name))
        if rank != _NO_START:
            y, x = divmod(sheet.cells.index(index), drawing.width)
            across, down = whole_squares(sheet.layer.offset, drawing.tile_size)
            yield rank, (x + across, y + down)


def _written_starts(drawing: Drawing) -> Iterator[tuple[int, Square]]:
    """Properties of the map, such as startX and startY. They count squares if they can, and otherwise pixels."""
    properties = drawing.defaults | drawing.properties
    for keys in _COORDINATE_KEYS:
        x, y = (number_in(properties.get(key, "")) for key in keys)
        for width, height in ((1, 1), drawing.tile_size):
            column, row = x / width - drawing.origin[0], y / height - drawing.origin[1]
            if 0 <= column < drawing.width and 0 <= row < drawing.height:
                yield _PLAYER_OR_START, (int(column), int(row))
                break


def likely_start(rows: Sequence[str], objects: Sequence[MapObject], drawing: Drawing) -> Square:
    """Beside the stairs back, or else in the largest room of the part where play is. There must be some floor."""
    flood = FloodFill(rows)
    if beside := _beside_the_way_back(flood, objects):
        return beside
    part = _part_in_play(rows, objects, drawing)
    room = max((area for area in flood.areas() if area[0] in part), key=len)
    taken = {flood.index(thing.square) for thing in objects}
    return flood.square(min(room, key=lambda index: (index in taken, index)))


def _beside_the_way_back(flood: FloodFill, objects: Sequence[MapObject]) -> Square | None:
    taken = {thing.square for thing in objects}
    ways_back = (thing.square for thing in objects if thing.back)
    beside = ((x + across, y + down) for x, y in ways_back for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)))
    return next((one for one in beside if one not in taken and flood.states[flood.index(one)] == OPEN), None)


def _part_in_play(rows: Sequence[str], objects: Sequence[MapObject], drawing: Drawing) -> set[int]:
    """Of the parts that doors join, the one with an exit, else with most objects, else the largest."""
    opened = list(rows)
    for x, y in (thing.square for thing in objects if thing.fixture == Fixture.DOOR):
        opened[y] = opened[y][:x] + Terrain.FLOOR + opened[y][x + 1 :]
    flood, walls = FloodFill(opened), FloodFill(rows).states
    exits = {flood.index(thing.square) for thing in objects if thing.fixture == Fixture.EXIT and not thing.back}
    busy = {flood.index(thing.square) for thing in objects if thing.fixture not in _ORNAMENTS}

    def merit(part: list[int]) -> tuple[bool, int, int]:
        size = min(len(part), _SMALLEST_ROOM - 1) if _is_backdrop(part, flood, drawing) else len(part)
        return not exits.isdisjoint(part), len(busy.intersection(part)), size

    parts = (part for part in flood.areas() if any(walls[index] == OPEN for index in part))
    return set(max(parts, key=merit))


def _is_backdrop(part: list[int], flood: FloodFill, drawing: Drawing) -> bool:
    """Whether it reaches all four corners of the map, and is painted alike all over."""
    if part[0] != flood.index((0, 0)):
        return False
    corners = {flood.index((x, y)) for x in (0, drawing.width - 1) for y in (0, drawing.height - 1)}
    if not corners.issubset(part):
        return False
    layers = [sheet.cells for sheet in drawing.sheets if sheet.cells]
    return all(cells[y * drawing.width + x] == cells[0] for x, y in map(flood.square, part) for cells in layers)
