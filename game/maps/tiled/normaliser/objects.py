"""Mends objects, and the collision shapes of tiles."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import InputError
from game.maps.diagnostics.limits import LimitError
from game.maps.tiled.formats.values import TILE_BITS, UNKNOWN_TILE, finite, number, whole
from game.maps.tiled.normaliser.elements import GEOMETRY, SHAPE_TAGS, mend_element, mend_whole_numbers, remove_children
from game.maps.tiled.normaliser.templates import Templates


@dataclass(frozen=True, slots=True)
class Fault:
    """Why an object or an image layer was left empty."""

    text: str
    position: tuple[float, float] | None = None  # of an object, in its layer


def mend_objects(layer: Element, templates: Templates) -> dict[Element, Fault]:
    """An object that is past mending is emptied, so that the faults of the others can still be found."""
    layer.attrib.setdefault("draworder", "topdown")  # Tiled's default, which is not pytmx's
    faults = {}
    for node in layer.findall("object"):
        position = None
        try:
            position = number(node, "x"), number(node, "y")
            templates.detach(node)
            _mend_object(node)
        except LimitError:
            raise
        except InputError as error:
            faults[node] = Fault(str(error), position)
            node.attrib = {"id": node.attrib["id"]} if "id" in node.attrib else {}
            del node[:]
    return faults


def mend_collider(node: Element) -> None:
    node.attrib = {name: value for name, value in node.items() if name in GEOMETRY}
    _mend_shape(node)
    remove_children(node, "properties")


def _mend_object(node: Element) -> None:
    mend_element(node)
    mend_whole_numbers(node, "gid")
    _mend_shape(node)
    number(node, "opacity")
    if gid := whole(node, "gid"):
        remove_children(node, "polygon", "polyline")  # pytmx would take the tile's size from them
        if not gid & TILE_BITS:
            raise InputError(UNKNOWN_TILE.format(0))


def _mend_shape(node: Element) -> None:
    """pytmx takes an ellipse, a point or a text for a rectangle, but it passes on attributes: "shape" and "text"."""
    drawn = next((child for child in node if child.tag in SHAPE_TAGS), None)
    if text := node.findtext("text"):
        node.set("text", text)
    node[:] = node.findall("properties")
    if drawn is not None:
        node.set("shape", drawn.tag)
        if drawn.tag in ("polygon", "polyline"):
            SubElement(node, drawn.tag, points=_checked_points(drawn.get("points", "")))
        elif drawn.tag == "point":
            node.attrib |= {"width": "0", "height": "0"}
    for name in GEOMETRY:
        number(node, name)


def _checked_points(points: str) -> str:
    for pair in points.split():
        x, _, y = pair.partition(",")
        finite(x, "a point's x")
        finite(y, "a point's y")
    return points
