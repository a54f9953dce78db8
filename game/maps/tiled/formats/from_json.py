"""Turns Tiled's JSON into the XML that it would have saved."""

import json
import re
from typing import Any, BinaryIO
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.tiled.formats.values import RESAVE

Json = dict[str, Any]
_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_SINGLES = ("tileset", "object", "objectgroup", "tileoffset")
_TILE_ARRAY = re.compile(rb'"data"\s*:\s*\[(?!\s*[{\[])([^\]]*+)\]')
_VALUES_AN_ELEMENT = 5


def parse_json(file: BinaryIO, expected: str) -> Element:
    # Tile arrays stay text until the limits have been checked.
    parts = _TILE_ARRAY.split(file.read())
    rest = b"".join(parts[::2])
    limits.check_count(rest.count(b"{") + rest.count(b"["), limits.ELEMENTS, "elements")
    limits.check_count(rest.count(b","), limits.ELEMENTS * _VALUES_AN_ELEMENT, "values")
    parts[1::2] = [b'"data":"%b"' % cells.replace(b'"', b"") for cells in parts[1::2]]
    raw = b"".join(parts)
    del parts, rest
    text = raw.decode("utf-8-sig")
    del raw
    document = json.loads(text, strict=False)
    del text
    if not isinstance(document, dict) or not document.keys() & {"tilewidth", "object"}:
        raise InputError(f"it is JSON, but not a Tiled {expected}. Choose a file that Tiled saved.")
    kind = document.get("type")
    return _element(kind if kind in ("map", "tileset", "template") else expected, document)


def _element(tag: str, source: Json) -> Element:
    node = Element(
        tag, {key: json_text(value) for key, value in source.items() if isinstance(value, str | int | float)}
    )
    for key, child_tag in _LISTS.items():
        node.extend([_element(child_tag, child) for child in records(source, key)])
    for layer in records(source, "layers"):
        if layer_tag := _LAYER_TAGS.get(str(layer.get("type"))):
            node.append(_element(layer_tag, layer))
    node.extend([_element(key, source[key]) for key in _SINGLES if isinstance(source.get(key), dict)])
    if source.get("image"):
        SubElement(
            node, "image", source=json_text(source["image"]), trans=json_text(source.get("transparentcolor", ""))
        )
    if frames := records(source, "animation"):
        SubElement(node, "animation").extend([_element("frame", frame) for frame in frames])
    if tag == "layer":
        _add_data(node, source)
    if tag == "object":
        _add_shape(node, source)
        # Left out, these would put it at the map's edge in silence.
        node.attrib |= {axis: "null" for axis in "xy" if source.get(axis, 0) is None}
    if tag == "tileset":
        _add_old_tile_properties(node, source)
    _add_properties(node, source)
    return node


def records(source: Json, key: str) -> list[Json]:
    found = source.get(key) or []
    if key == "tiles" and isinstance(found, dict):  # before Tiled 1.2
        found = [{**tile, "id": id_} if isinstance(tile, dict) else tile for id_, tile in found.items()]
    if not isinstance(found, list) or not all(isinstance(record, dict) for record in found):
        raise InputError(f'its "{key}" is not a list of records. {RESAVE}')
    return found


def _add_data(node: Element, layer: Json) -> None:
    data = SubElement(node, "data", encoding=node.get("encoding", "csv"), compression=node.get("compression", ""))
    data.text = node.attrib.pop("data", "")
    for record in records(layer, "chunks"):
        chunk = _element("chunk", record)
        chunk.text = chunk.attrib.pop("data", "")
        data.append(chunk)


def _add_shape(node: Element, source: Json) -> None:
    for shape in ("ellipse", "point", "capsule"):
        if source.get(shape):
            SubElement(node, shape)
    for shape in ("polygon", "polyline"):
        if points := records(source, shape):
            SubElement(node, shape, points=" ".join(f"{point.get('x')},{point.get('y')}" for point in points))
    if isinstance(source.get("text"), dict):
        SubElement(node, "text").text = json_text(source["text"].get("text", ""))


def _add_old_tile_properties(node: Element, tileset: Json) -> None:
    """Before Tiled 1.2, these stood apart from their tiles."""
    if isinstance(tileset.get("tileproperties"), dict):
        tiles = {tile.get("id"): tile for tile in node.iterfind("tile")}
        types = tileset["tilepropertytypes"] if isinstance(tileset.get("tilepropertytypes"), dict) else {}
        for id_, properties in tileset["tileproperties"].items():
            tile = tiles[id_] if id_ in tiles else SubElement(node, "tile", id=id_)
            _add_properties(tile, {"properties": properties, "propertytypes": types.get(id_)})


def _add_properties(node: Element, source: Json) -> None:
    if isinstance(source.get("properties"), dict):  # before Tiled 1.2
        types = source["propertytypes"] if isinstance(source.get("propertytypes"), dict) else {}
        entries = [
            {"name": name, "type": types.get(name), "value": value} for name, value in source["properties"].items()
        ]
    else:
        entries = records(source, "properties")
    if entries:
        SubElement(node, "properties").extend([property_element(entry) for entry in entries])


def property_element(entry: Json, tag: str = "property") -> Element:
    """From a property, an item of a list, or a member of a project's class."""
    value = entry.get("value")
    node = Element(tag, name=json_text(entry.get("name")), type=json_text(entry.get("type")), value=json_text(value))
    node.set("propertytype", json_text(entry.get("propertytype") or entry.get("propertyType")))
    if isinstance(value, list):
        node.extend([property_element(item if isinstance(item, dict) else {"value": item}, "item") for item in value])
    if isinstance(value, dict):
        _add_properties(node, {"properties": value})
    return node


def json_text(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()  # JSON allows lone surrogates
    return json.dumps(value) if isinstance(value, int | float) else ""
