"""A finished site as a Tiled map."""

from collections.abc import Mapping
from functools import cache
from xml.etree.ElementTree import Element

from game.engine.level import Fixture, Square
from game.maps.generator.site import Site
from game.maps.generator.squares import RING, block
from game.maps.generator.tiles import FIRST_MARKER, FIRST_TILE, Pattern, brush_tile, looks, marker
from game.maps.starter.writing import add_properties, child

Tiles = Mapping[Square, int]

_SIZE = 16
_DEEPEST_PROPERTY = 100
_WALL, _FLOOR = 1, 2  # the colours of the Rooms brush
_LAYERS = {
    "soil": ("earth",),
    "growth": ("moss", "grass"),
    "flooring": ("marble", "planks", "water", "pit", "sky", "lava", "star-pool"),
    "rugs": ("carpet",),
}
_WILD = ("earth", "moss", "grass")  # these run right up to a wall
_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def as_document(site: Site, tilesets: str) -> Element:
    """`tilesets` is the folder that holds them, from the map's own."""
    width, height = site.layout.width, site.layout.height
    layers = {"ground": _ground(site)}
    for name, covers in _LAYERS.items():
        layers[name] = {square: tile for cover in covers for square, tile in _cover(site, cover).items()}
    layers |= {"shadows": _shadows(site), "dressing": site.dressing}
    settings = {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": 0}
    sizes = {"width": width, "height": height, "tilewidth": _SIZE, "tileheight": _SIZE}
    counters = {"nextlayerid": len(layers) + 3, "nextobjectid": len(site.pieces) + 1}
    root = child(Element("file"), "map", **settings, **sizes, backgroundcolor="#140f1c", **counters)
    add_properties(root, {"title": site.title, "light": "dark", "depth": min(site.depth, _DEEPEST_PROPERTY)}, {})
    child(root, "tileset", firstgid=FIRST_TILE, source=f"{tilesets}/{site.theme.tileset}.tsx")
    child(root, "tileset", firstgid=FIRST_MARKER, source=f"{tilesets}/objects.tsx")
    for id_, (name, tiles) in enumerate(layers.items(), 1):
        rows = [["0"] * width for _ in range(height)]
        for (x, y), tile in tiles.items():
            rows[y][x] = str(tile)
        data = child(child(root, "layer", id=id_, name=name, width=width, height=height), "data", encoding="csv")
        data.text = "\n" + ",\n".join(map(",".join, rows)) + "\n"
    fixtures = child(root, "objectgroup", id=len(layers) + 1, name="fixtures")
    creatures = child(root, "objectgroup", id=len(layers) + 2, name="creatures")
    for id_, piece in enumerate(site.pieces, 1):
        properties, (x, y) = dict(piece.properties), piece.square
        named = {"name": properties.pop("name")} if "name" in properties else {}
        box = {"x": x * _SIZE, "y": (y + 1) * _SIZE, "width": _SIZE, "height": _SIZE}
        layer = creatures if piece.fixture is Fixture.MONSTER else fixtures
        node = child(layer, "object", id=id_, **named, gid=marker(piece.fixture, properties, piece.picture), **box)
        add_properties(node, properties, {})
    return root


def _ground(site: Site) -> Tiles:
    floor, random = site.floor, site.random
    near = {(x + dx, y + dy) for x, y in floor for dx, dy in RING}
    rock = brush_tile("rooms", _pattern(frozenset()), random)
    tiles = dict.fromkeys(block(0, 0, site.layout.width, site.layout.height), rock)
    for x, y in sorted(near):
        pattern = _pattern(frozenset([(dx, dy) for dx, dy in (*RING, (0, 0)) if (x + dx, y + dy) in floor]))
        lone = (x, y) not in floor and _WALL not in pattern
        tiles[x, y] = looks()["lone-wall"].parts[0, 0] if lone else brush_tile("rooms", pattern, random)
    return tiles


@cache
def _pattern(floor: frozenset[Square]) -> Pattern:
    """An edge or a corner is floor if any square that touches it is."""
    return tuple(_WALL if floor.isdisjoint({(0, 0), (dx, 0), (0, dy), (dx, dy)}) else _FLOOR for dx, dy in RING)


def _cover(site: Site, cover: str) -> Tiles:
    """A corner is painted where the cover lies on all four squares that meet there."""
    squares, tiles = site.covers[cover] & site.floor, {}
    bare = site.floor - squares
    for x, y in sorted(squares):
        pattern: list[int] = []
        for dx, dy in _CORNERS:
            meeting = ((x + dx, y), (x, y + dy), (x + dx, y + dy))
            pattern += 0, bare.isdisjoint(meeting) if cover in _WILD else squares.issuperset(meeting)
        if tile := brush_tile(cover, tuple(pattern), site.random):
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
