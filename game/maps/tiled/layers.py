"""Flattens groups, passing on what their layers inherit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from game.defs.scenery import WHITE, Colour
from game.maps.diagnostics.problems import quoted
from game.maps.tiled.formats.values import Properties, class_of, colour, number, switch
from game.maps.tiled.shapes import Point


@dataclass(frozen=True, slots=True)
class FlatLayer:
    node: Element
    names: tuple[str, ...] = ()  # its groups', then its own
    offset: Point = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    visible: bool = True
    classes: tuple[str, ...] = ()  # its groups', then its own
    properties: Properties = field(default_factory=dict)  # its own, over its groups'

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def place(self) -> str:
        return f"layer {quoted(self.name)}"


def flatten(group: FlatLayer, read_properties: Callable[[Element], Properties]) -> Iterator[FlatLayer]:
    """Tile, object and image layers, from the bottom up."""
    for node in group.node:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        written = node.get("tintcolor", "")
        tint = (colour(written) if written.startswith("#") else None) or WHITE  # Tiled ignores one with no hash
        red, green, blue, alpha = (round(outer * inner / 255) for outer, inner in zip(group.tint, tint, strict=True))
        layer = FlatLayer(
            node,
            (*group.names, node.get("name", "")),
            (group.offset[0] + number(node, "offsetx"), group.offset[1] + number(node, "offsety")),
            group.opacity * opacity_of(node),
            (red, green, blue, alpha),
            group.visible and switch(node, "visible", True),
            (*group.classes, class_of(node)),
            group.properties | read_properties(node),
        )
        yield from flatten(layer, read_properties) if node.tag == "group" else [layer]


def opacity_of(node: Element) -> float:
    return min(1, max(0, number(node, "opacity", 1)))
