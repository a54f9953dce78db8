"""The mends that any element may need: of its attributes, its children and its custom properties."""

from xml.etree.ElementTree import Element, SubElement

from game.maps.tiled.formats.values import properties_of, property_name, switch, whole

LAYER_TAGS = ("group", "layer", "objectgroup", "imagelayer")
SHAPE_TAGS = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
GEOMETRY = ("x", "y", "width", "height", "rotation")

_CLASS = ("class", "type")
_LAYER = (*_CLASS, "name", "offsetx", "offsety", "opacity", "visible", "tintcolor", "mode", "repeatx", "repeaty")
_CUTTING = ("tilewidth", "tileheight", "margin", "spacing")
# The attributes and the children that the game uses, by tag.
_USED: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "map": ((*_CLASS, "width", "height", "tilewidth", "tileheight", "renderorder"), ("properties", *LAYER_TAGS)),
    "group": (_LAYER, ("properties", *LAYER_TAGS)),
    "layer": ((*_LAYER, "width", "height"), ("properties", "data")),
    "objectgroup": ((*_LAYER, "draworder"), ("properties", "object")),
    "imagelayer": ((*_LAYER, "x", "y"), ("properties", "image")),
    "object": ((*_CLASS, *GEOMETRY, "id", "name", "gid", "opacity", "visible"), ("properties", *SHAPE_TAGS)),
    "tileset": (
        (*_CLASS, *_CUTTING, "name", "objectalignment", "tilerendersize", "fillmode"),
        ("properties", "image", "tileoffset", "tile"),
    ),
    "tile": ((*_CLASS, "id", "x", "y", "width", "height"), ("properties", "image", "animation", "objectgroup")),
}


def mend_element(node: Element) -> None:
    _drop_unused(node)
    _mend_properties(node)
    if node.get("visible", "1") not in ("0", "1"):
        node.set("visible", "1" if switch(node, "visible") else "0")


def mend_whole_numbers(node: Element, *names: str, least: int = 0) -> None:
    """Some programs write 16 as "16.0", which pytmx refuses."""
    for name in names:
        value = whole(node, name, least=least)
        if name in node.attrib:
            node.set(name, str(value))


def remove_children(node: Element, *tags: str) -> None:
    node[:] = [child for child in node if child.tag not in tags]


def _drop_unused(node: Element) -> None:
    """pytmx copies any attribute over its own fields, and fails on a bad value even if the game has no use for it."""
    attributes, children = _USED[node.tag]
    node.attrib = {name: value for name, value in node.items() if name in attributes}
    node[:] = [child for child in node if child.tag in children]


def _mend_properties(node: Element) -> None:
    """Values stay text, so that a wrong one can be quoted to its maker. Lists and classes become plain values."""
    entries = [entry for holder in node.findall("properties") for entry in holder]
    are_plain = all(entry.tag == "property" and "name" in entry.attrib and len(entry) == 0 for entry in entries)
    if are_plain and len(set(map(property_name, entries))) == len(entries):
        for entry in entries:
            entry.attrib.pop("type", None)
        return
    properties = properties_of(node)
    remove_children(node, "properties")
    holder = SubElement(node, "properties")
    for name, value in properties.items():
        SubElement(holder, "property", name=name, value=value)
