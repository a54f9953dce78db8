"""A finished site as a Tiled map."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator.floor_plan.geometry import block, bounds, moved
from game.maps.generator.site import SURFACES, Site
from game.maps.writing.elements import add_tile_layer, child
from game.maps.writing.map_parts import add_area, add_marker, blank_map, set_next_ids, standing_on
from game.maps.writing.own_tiles import RING, brush_tile, looks, marker, room_tile

Tiles = Mapping[Square, int]

_DEEPEST_PROPERTY = 100
_LAYERS = {
    "soil": ("earth",),
    "growth": ("moss", "grass"),
    "flooring": ("marble", "planks", "water", "pit", "sky", "lava", "star-pool"),
    "rugs": ("carpet",),
    "surfaces": SURFACES,
}
_OBJECT_LAYERS: Mapping[str, str] = {Fixture.MONSTER: "creatures", Fixture.TRIGGER: "triggers"}
_MARGIN = 2  # squares of rock round a level of its own size
_WHOLE = (0, 1) * 4  # the pattern of a tile that is all of one terrain
_WILD = ("earth", "moss", "grass")  # these run right up to a wall
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def as_document(site: Site, tilesets: str) -> Element:
    """`tilesets` is the folder that holds them, from the map's own."""
    left, top, width, height = _frame(site)
    layers = {"ground": _ground(site, block(left, top, width, height))}
    for name, covers in _LAYERS.items():
        layers[name] = {square: tile for cover in covers for square, tile in _cover(site, cover).items()}
    layers |= {"shadows": _shadows(site), "dressing": site.dressing}
    settings = {"title": site.way.title, "light": "dark", "depth": min(site.depth, _DEEPEST_PROPERTY)}
    root = blank_map(width, height, tilesets, site.theme.tileset, settings)
    for id_, (name, tiles) in enumerate(layers.items(), 1):
        rows = [[0] * width for _ in range(height)]
        for (x, y), tile in tiles.items():
            rows[y - top][x - left] = tile
        add_tile_layer(root, id_, name, rows)
    groups = {
        name: child(root, "objectgroup", id=id_, name=name)
        for id_, name in enumerate(("fixtures", *_OBJECT_LAYERS.values()), len(layers) + 1)
    }
    for id_, piece in enumerate(site.pieces, 1):
        layer, square = groups[_OBJECT_LAYERS.get(piece.fixture, "fixtures")], moved(piece.square, (-left, -top))
        if piece.fixture == Fixture.TRIGGER:
            add_area(layer, piece.fixture, (*square, *piece.area), piece.properties, id=id_)
        else:
            gid = marker(piece.fixture, piece.properties, piece.picture)
            add_marker(layer, gid, piece.properties, id=id_, **standing_on(square))
    set_next_ids(root)
    return root


def _frame(site: Site) -> tuple[int, int, int, int]:
    if not site.layout.is_cropped:
        return 0, 0, site.layout.width, site.layout.height
    left, top, width, height = bounds(site.floor)
    return left - _MARGIN, top - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN


def _ground(site: Site, squares: list[Square]) -> Tiles:
    floor, random = site.floor, site.random
    near = {(x + dx, y + dy) for x, y in floor for dx, dy in RING}
    rock = room_tile((0, 0), frozenset(), random)
    tiles = dict.fromkeys(squares, rock)
    return tiles | {square: room_tile(square, floor, random) for square in sorted(near)}


def _cover(site: Site, cover: str) -> Tiles:
    """A corner is painted where the cover lies on all four squares that meet there."""
    squares, tiles = site.covers[cover] & site.floor, {}
    bare = site.floor - squares
    for x, y in sorted(squares):
        pattern: list[int] = []
        for dx, dy in _CORNERS:
            meeting = ((x + dx, y), (x, y + dy), (x + dx, y + dy))
            pattern += 0, bare.isdisjoint(meeting) if cover in _WILD else squares.issuperset(meeting)
        if tile := brush_tile(cover, _WHOLE if cover in SURFACES else tuple(pattern), site.random):
            tiles[x, y] = tile
    return tiles


def _shadows(site: Site) -> Tiles:
    tiles = {}
    for x, y in site.floor:
        above, beside, corner = (near not in site.floor for near in ((x, y - 1), (x - 1, y), (x - 1, y - 1)))
        if above or beside or corner:
            name = "nook" if above and beside else "below" if above else "beside" if beside else "corner"
            tiles[x, y] = looks()[f"shadow-{name}"].parts[0, 0]
    return tiles
