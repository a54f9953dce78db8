"""Writes Tiled's XML, and fetches the tilesets that go with it."""

from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.files import shipped

_TYPES = {bool: "bool", int: "int", float: "float"}


def tileset_files() -> dict[str, bytes]:
    """All of them, so that a maker can change a map's theme."""
    paths = sorted((shipped("levels") / "tilesets").iterdir())
    return {path.name: path.read_bytes() for path in paths if path.suffix in (".tsx", ".png")}


def child(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: as_text(value) for key, value in attributes.items()})


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def tiled_type(key: str, value: object) -> str:
    return {"to": "file", "target": "object", "color": "color"}.get(key) or _TYPES.get(type(value), "string")


def add_properties(parent: Element, properties: Mapping[str, object], enums: Mapping[str, str]) -> None:
    if properties:
        holder = child(parent, "properties")
        for key, value in properties.items():
            entry = child(holder, "property", name=key, type=tiled_type(key, value), value=value)
            if key in enums:
                entry.set("propertytype", enums[key])


def as_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    written: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"
