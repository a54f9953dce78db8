"""Works out from a map's tiles and shapes which squares are walls, water, pits, lava and the rest."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, product

from game.core.grid import ROCK, Square, Terrain
from game.maps.diagnostics.problems import Report, quoted
from game.maps.level.vocabulary import (
    fixture_of,
    is_solid,
    is_wall_class,
    is_wall_layer,
    near_miss,
    warn_of_near_misses,
)
from game.maps.level.wall_shapes import Polygon, covered_squares, fenced_steps
from game.maps.routes.flood_fill import UNWALKABLE
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnLayer, DrawnObject, TileFacts, UsedTile, square_words, whole_squares
from game.maps.tiled.shapes import Point

_SOLID_KEYS = ("solid", "collides", "blocked")
_TERRAINS = {terrain.name.casefold(): terrain for terrain in Terrain}
_NEAR = range(-16, 17)  # how many squares from its own tile a collision shape may reach

# Each square is a byte. The low bits gather from every layer, and the topmost surface wins.
_TILED, _WALL, _ORE, _SURFACE = 1, 2, 4, 0b1111000
_SURFACES = (Terrain.FLOOR, *(terrain for terrain in Terrain if terrain not in ROCK))  # the first is for none
_BITS = {Terrain.WALL: _WALL, Terrain.ORE: _ORE} | {terrain: index << 3 for index, terrain in enumerate(_SURFACES)}
_HIDES_SURFACE = bytes(_SURFACE if code & _SURFACE else 0 for code in range(256))


def _terrain_of(code: int) -> Terrain:
    if code & _ORE:
        return Terrain.ORE
    return Terrain.WALL if code & _WALL or not code & _TILED else _SURFACES[(code >> 3) % len(_SURFACES)]


_LETTERS = bytes(ord(_terrain_of(code)) for code in range(256))


def read_terrain(drawing: Drawing, report: Report) -> tuple[str, ...]:
    width, size = drawing.width, drawing.width * drawing.height
    _warn_of_misspellings(drawing, report)
    codes = [0, *(_code(tile.facts) for tile in drawing.tiles[1:])]
    colliders = [_collider_squares(tile, drawing) for tile in drawing.tiles]
    walls = bytearray(size)
    merged = 0  # every square's byte in one integer, so that a layer is merged in one step
    for sheet in drawing.sheets:
        wall_layer = is_wall_layer(sheet.layer)
        if sheet.cells:
            table = [
                code | _WALL if code and (wall_layer or (0, 0) in squares) else code
                for code, squares in zip(codes, colliders, strict=True)
            ]
            layer = _shifted(bytes(map(table.__getitem__, sheet.cells)), sheet, drawing)
            merged = merged & ~int.from_bytes(layer.translate(_HIDES_SURFACE)) | int.from_bytes(layer)
            _add_overhangs(walls, sheet, colliders, drawing)
    shapes = (polygon for sheet in drawing.sheets for polygon in _drawn_walls(sheet, drawing))
    drawn = int.from_bytes(covered_squares(shapes, range(width), range(drawing.height))) * _WALL
    letters = (merged | drawn | int.from_bytes(walls)).to_bytes(size).translate(_LETTERS).decode("ascii")
    rows = tuple(letters[start : start + width] for start in range(0, size, width))
    _warn_of_fences(drawing, rows, report)
    return rows


def _code(facts: TileFacts) -> int:
    if facts.marker:
        return 0
    solid = is_wall_class(facts.class_name) or is_solid(facts.properties)
    terrain = _TERRAINS.get(facts.properties.get("terrain", "").casefold())
    return _TILED | (_BITS[terrain] if terrain else 0) | (_WALL if solid else 0)


def _shifted(codes: bytes, sheet: DrawnLayer, drawing: Drawing) -> bytes:
    across, down = whole_squares(sheet.layer.offset, drawing.tile_size)
    if across == down == 0:
        return codes
    width, moved = drawing.width, bytearray(len(codes))
    first, stop = max(0, across), min(width, width + across)
    if first < stop:
        for y in range(max(0, down), min(drawing.height, drawing.height + down)):
            source = (y - down) * width - across
            moved[y * width + first : y * width + stop] = codes[source + first : source + stop]
    return bytes(moved)


def _in_squares(polygon: Iterable[Point], drawing: Drawing) -> Polygon:
    return [(x / drawing.tile_size[0], y / drawing.tile_size[1]) for x, y in polygon]


def _collider_outlines(tile: UsedTile, drawing: Drawing) -> Iterator[list[Point]]:
    """A tile's collision shapes, flipped as it is, in fractions of its picture."""
    width, height = max(1, tile.facts.size[0]), max(1, tile.facts.size[1])
    for shape in tile.facts.colliders:
        for polygon in shape.polygons(min(drawing.tile_size) / 2):
            points = [(y / height, x / width) if tile.transposed else (x / width, y / height) for x, y in polygon]
            yield [(1 - x if tile.flip_x else x, 1 - y if tile.flip_y else y) for x, y in points]


def _collider_polygons(tile: UsedTile, drawing: Drawing) -> Iterator[Polygon]:
    """A painted tile's collision shapes, in squares from the top left of its own."""
    width, height = drawing.drawn_size(tile.facts)[:: -1 if tile.transposed else 1]
    left, drop = drawing.drawn_offset(tile.facts)
    top = drawing.tile_size[1] + drop - height
    for outline in _collider_outlines(tile, drawing):
        yield _in_squares([(left + x * width, top + y * height) for x, y in outline], drawing)


def _collider_squares(tile: UsedTile, drawing: Drawing) -> frozenset[Square]:
    """The squares, counted from the tile's own, that its collision shapes cover."""
    if not tile.facts.colliders:
        return frozenset()
    covered = covered_squares(_collider_polygons(tile, drawing), _NEAR, _NEAR)
    return frozenset((x, y) for y, x in compress(product(_NEAR, _NEAR), covered))


def _add_overhangs(walls: bytearray, sheet: DrawnLayer, colliders: list[frozenset[Square]], drawing: Drawing) -> None:
    """A tile larger than the grid may collide with its neighbours."""
    large = {index for index in set(sheet.cells) if colliders[index] - {(0, 0)}}
    if not large:
        return
    across, down = whole_squares(sheet.layer.offset, drawing.tile_size)
    for cell, index in enumerate(sheet.cells):
        if index in large:
            row, column = divmod(cell, drawing.width)
            for dx, dy in colliders[index]:
                x, y = column + across + dx, row + down + dy
                if 0 <= x < drawing.width and 0 <= y < drawing.height:
                    walls[y * drawing.width + x] = _WALL


def _drawn_walls(sheet: DrawnLayer, drawing: Drawing) -> Iterator[Polygon]:
    wall_layer = is_wall_layer(sheet.layer)
    for thing in sheet.things:
        for polygon in _walls_of(thing, sheet.layer, wall_layer, drawing):
            yield _in_squares(polygon, drawing)


def _walls_of(thing: DrawnObject, layer: FlatLayer, wall_layer: bool, drawing: Drawing) -> list[list[Point]]:
    if fixture_of(thing, layer):
        return []
    shape = thing.shape
    if wall_layer or is_wall_class(thing.class_name or thing.name) or is_solid(thing.properties):
        return shape.polygons(min(drawing.tile_size) / 2)
    (left, top), (width, height) = shape.corner, shape.size
    return [
        [shape.place((left + x * width, top + y * height)) for x, y in outline]
        for outline in _collider_outlines(drawing.tiles[thing.tile], drawing)
    ]


def _warn_of_fences(drawing: Drawing, rows: Sequence[str], report: Report) -> None:
    """A wall fills a square, so a shape that only runs between two squares stops nobody."""

    def is_open(square: Square) -> bool:
        x, y = square
        return 0 <= x < drawing.width and 0 <= y < drawing.height and rows[y][x] not in UNWALKABLE

    for sheet in drawing.sheets:
        for here, there in _fenced_steps(sheet, drawing):
            if is_open(here) and is_open(there):
                fault = "a thin collision shape runs along its edge and covers no square's centre, so it stops nobody."
                place = f"{sheet.layer.place}, {square_words(there, drawing.origin)}"
                report.warn(place, f"{fault} Widen it, and any like it, to cover the squares that are walls.")
                break


def _fenced_steps(sheet: DrawnLayer, drawing: Drawing) -> Iterator[tuple[Square, Square]]:
    for polygon in _drawn_walls(sheet, drawing):
        yield from fenced_steps(polygon, range(drawing.width), range(drawing.height))
    steps = {
        index: [step for polygon in _collider_polygons(tile, drawing) for step in fenced_steps(polygon, _NEAR, _NEAR)]
        for index in set(sheet.cells)
        if (tile := drawing.tiles[index]).facts.colliders
    }
    if not any(steps.values()):
        return
    across, down = whole_squares(sheet.layer.offset, drawing.tile_size)
    for cell, index in enumerate(sheet.cells):
        for here, there in steps.get(index, ()):
            x, y = cell % drawing.width + across, cell // drawing.width + down
            yield (x + here[0], y + here[1]), (x + there[0], y + there[1])


def _warn_of_misspellings(drawing: Drawing, report: Report) -> None:
    for facts in (tile.facts for tile in drawing.tiles if tile.facts.properties):
        warn_of_near_misses(facts.properties, (*_SOLID_KEYS, "terrain"), facts.place, report)
        value = facts.properties.get("terrain", "")
        if value and value.casefold() not in _TERRAINS:
            fault = f"the terrain {quoted(value)} means nothing here and is ignored."
            advice = near_miss("terrain", value, _TERRAINS)
            report.warn(facts.place, advice or f"{fault} Use one of: {', '.join(_TERRAINS)}.")
