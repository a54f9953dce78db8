"""Works out from a map's tiles and shapes which squares are walls, water, pits, ledges and ore."""

from collections.abc import Iterator

from game.engine.level import Square, Terrain
from game.maps.problems import Report
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, Sheet, Thing, UsedTile, whole_squares
from game.maps.tiled.shapes import Point, covered_runs
from game.maps.tiled.tilesets import TileFacts
from game.maps.tiled.values import Properties, is_true
from game.maps.vocabulary import fixture_of, is_wall_layer, near_miss, warn_of_near_misses

_SOLID_KEYS = ("solid", "collides", "blocked")
_TERRAINS = {terrain.name.casefold(): terrain for terrain in Terrain}
_FARTHEST_COLLIDER = 16  # squares from its own tile

# Each square is a byte. The low bits gather from every layer, and the topmost surface wins.
_TILED, _WALL, _ORE, _SURFACE = 1, 2, 4, 0b111000
_SURFACES = (Terrain.FLOOR, Terrain.FLOOR, Terrain.WATER, Terrain.PIT, Terrain.LEDGE)  # the first is for none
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
        for thing in sheet.things:
            for polygon in _walls_of(thing, sheet.layer, wall_layer, drawing):
                for y, first, stop in _runs(polygon, drawing, range(width), range(drawing.height)):
                    walls[y * width + first : y * width + stop] = bytes([_WALL]) * (stop - first)
    letters = (merged | int.from_bytes(walls)).to_bytes(size).translate(_LETTERS).decode("ascii")
    return tuple(letters[start : start + width] for start in range(0, size, width))


def _is_solid(class_name: str, properties: Properties) -> bool:
    return class_name.casefold() == "wall" or any(is_true(properties.get(key, "")) for key in _SOLID_KEYS)


def _code(facts: TileFacts) -> int:
    if facts.marker:
        return 0
    terrain = _TERRAINS.get(facts.properties.get("terrain", "").casefold())
    return _TILED | (_BITS[terrain] if terrain else 0) | _WALL * _is_solid(facts.class_name, facts.properties)


def _shifted(codes: bytes, sheet: Sheet, drawing: Drawing) -> bytes:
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


def _runs(polygon: list[Point], drawing: Drawing, columns: range, rows: range) -> Iterator[tuple[int, int, int]]:
    return covered_runs([(x / drawing.tile_size[0], y / drawing.tile_size[1]) for x, y in polygon], columns, rows)


def _collider_outlines(tile: UsedTile, drawing: Drawing) -> Iterator[list[Point]]:
    """A tile's collision shapes, flipped as it is, in fractions of its picture."""
    width, height = max(1, tile.facts.size[0]), max(1, tile.facts.size[1])
    for shape in tile.facts.colliders:
        for polygon in shape.polygons(min(drawing.tile_size) / 2):
            points = [(y / height, x / width) if tile.transposed else (x / width, y / height) for x, y in polygon]
            yield [(1 - x if tile.flip_x else x, 1 - y if tile.flip_y else y) for x, y in points]


def _collider_squares(tile: UsedTile, drawing: Drawing) -> frozenset[Square]:
    """The squares, counted from the tile's own, whose centres its collision shapes cover."""
    width, height = drawing.drawn_size(tile.facts)[:: -1 if tile.transposed else 1]
    left, drop = drawing.drawn_offset(tile.facts)
    top, near = drawing.tile_size[1] + drop - height, range(-_FARTHEST_COLLIDER, _FARTHEST_COLLIDER + 1)
    return frozenset(
        (x, y)
        for outline in _collider_outlines(tile, drawing)
        for y, first, stop in _runs([(left + x * width, top + y * height) for x, y in outline], drawing, near, near)
        for x in range(first, stop)
    )


def _add_overhangs(walls: bytearray, sheet: Sheet, colliders: list[frozenset[Square]], drawing: Drawing) -> None:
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


def _walls_of(thing: Thing, layer: FlatLayer, wall_layer: bool, drawing: Drawing) -> list[list[Point]]:
    if fixture_of(thing, layer):
        return []
    shape = thing.shape
    if wall_layer or _is_solid(thing.class_name, thing.properties):
        return shape.polygons(min(drawing.tile_size) / 2)
    (left, top), (width, height) = shape.corner, shape.size
    return [
        [shape.place((left + x * width, top + y * height)) for x, y in outline]
        for outline in _collider_outlines(drawing.tiles[thing.tile], drawing)
    ]


def _warn_of_misspellings(drawing: Drawing, report: Report) -> None:
    for facts in (tile.facts for tile in drawing.tiles if tile.facts.properties):
        warn_of_near_misses(facts.properties, (*_SOLID_KEYS, "terrain"), facts.place, report)
        if advice := near_miss("terrain", facts.properties.get("terrain", ""), _TERRAINS):
            report.warn(facts.place, advice)
