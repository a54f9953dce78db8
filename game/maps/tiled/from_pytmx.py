"""Turns the layers, shapes and properties that pytmx has read into our own small records."""

from collections.abc import Mapping
from typing import Any

import pytmx

from game.defs.scenery import WHITE
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import Properties, colour, is_true, usual_spelling
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.shapes import Shape

_DECIMALS = 9  # enough to undo the rounding error of adding a position and taking it off again


def attributes_of(element: pytmx.TiledElement) -> Mapping[str, Any]:
    """Asked by name for an attribute that the map leaves out, pytmx would answer with a custom property."""
    attributes: dict[str, Any] = vars(element)
    return attributes


def class_in(attributes: Mapping[str, Any]) -> str:
    return str(attributes.get("class") or attributes.get("type") or "").strip()


def opacity_in(attributes: Mapping[str, Any]) -> float:
    return min(1, max(0, float(attributes.get("opacity", 1))))


def tidy_properties(properties: Mapping[str, str | None]) -> Properties:
    return {usual_spelling(name): (value or "").strip() for name, value in properties.items()}


def properties_with_defaults(element: pytmx.TiledElement, use: str, project: Project) -> Properties:
    return project.defaults(class_in(attributes_of(element)), use) | tidy_properties(element.properties)


def layer_within(group: FlatLayer, layer: pytmx.TiledElement, project: Project) -> FlatLayer:
    """pytmx reads a group as one more layer, and passes nothing on from it."""
    own = attributes_of(layer)
    written_tint = own.get("tintcolor", "")
    tint = (colour(written_tint) if written_tint.startswith("#") else None) or WHITE  # Tiled ignores one with no hash
    red, green, blue, alpha = (round(outer * inner / 255) for outer, inner in zip(group.tint, tint, strict=True))
    x, y = (float(own.get(f"exact{name}", own.get(name, 0))) for name in ("offsetx", "offsety"))
    return FlatLayer(
        names=(*group.names, layer.name or ""),
        offset=(group.offset[0] + x, group.offset[1] + y),
        opacity=group.opacity * opacity_in(own),
        tint=(red, green, blue, alpha),
        visible=group.visible and pytmx.convert_to_bool(layer.visible),
        classes=(*group.classes, class_in(own)),
        properties=group.properties | properties_with_defaults(layer, "layer", project),
        blend=own.get("mode", "normal"),
        repeat=(is_true(own.get("repeatx", "")), is_true(own.get("repeaty", ""))),
        draws_in_order=own.get("draworder") == "index",
    )


def shape_of(drawn: pytmx.TiledObject) -> Shape:
    own = attributes_of(drawn)
    # pytmx measures a polygon's points from its layer, and ours are from its anchor.
    points = tuple((round(x - drawn.x, _DECIMALS), round(y - drawn.y, _DECIMALS)) for x, y in own.get("points", ()))
    return Shape(
        form=own.get("shape", "rectangle"),
        anchor=(drawn.x, drawn.y),
        size=(0, 0) if points else (drawn.width, drawn.height),
        rotation=drawn.rotation,
        points=points,
    )
