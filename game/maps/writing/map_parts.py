"""The parts of a map that is drawn with our own tilesets."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from game.core.grid import Square
from game.maps.writing.elements import VERSION, add_properties, child, element
from game.maps.writing.own_tiles import FIRST_MARKER, FIRST_TILE, SIZE


def blank_map(width: int, height: int, tilesets: str, theme: str, properties: Mapping[str, object]) -> Element:
    """`tilesets` is the folder that holds them, from the map's own."""
    form = {"version": VERSION, "orientation": "orthogonal", "renderorder": "right-down", "infinite": 0}
    root = element(
        "map", **form, width=width, height=height, tilewidth=SIZE, tileheight=SIZE, backgroundcolor="#140f1c"
    )
    add_properties(root, properties)
    child(root, "tileset", firstgid=FIRST_TILE, source=f"{tilesets}/{theme}.tsx")
    child(root, "tileset", firstgid=FIRST_MARKER, source=f"{tilesets}/objects.tsx")
    return root


def add_marker(parent: Element, gid: int, properties: Mapping[str, object], **attributes: object) -> None:
    """The property `name` becomes the object's name."""
    named = {"name": properties["name"]} if "name" in properties else {}
    node = child(parent, "object", **attributes, **named, gid=gid, width=SIZE, height=SIZE)
    add_properties(node, {key: value for key, value in properties.items() if key != "name"})


def add_area(
    parent: Element, class_name: str, box: tuple[int, int, int, int], properties: Mapping[str, object], id: int
) -> None:
    """A rectangle. Its `box` is a left, a top, a width and a height, in squares."""
    named = {"name": properties["name"]} if "name" in properties else {}
    pixels = dict(zip(("x", "y", "width", "height"), (squares * SIZE for squares in box), strict=True))
    node = child(parent, "object", id=id, **named, type=class_name, **pixels)
    add_properties(node, {key: value for key, value in properties.items() if key != "name"})


def standing_on(square: Square) -> dict[str, int]:
    """Tiled places a tile object by its bottom left corner."""
    return {"x": square[0] * SIZE, "y": (square[1] + 1) * SIZE}


def set_next_ids(root: Element) -> None:
    """Tiled numbers what a maker adds from these."""
    for counter, path in (("nextlayerid", "*[@id]"), ("nextobjectid", "*/object")):
        root.set(counter, str(max(int(node.attrib["id"]) for node in root.iterfind(path)) + 1))
