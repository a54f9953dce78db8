"""Writes Tiled's XML."""

from collections.abc import Iterable, Mapping, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

VERSION = "1.8"  # the oldest Tiled that must open our files
_TYPES = {bool: "bool", int: "int", float: "float"}


def element(tag: str, /, **attributes: object) -> Element:
    return Element(tag, {key: as_text(value) for key, value in attributes.items()})


def child(parent: Element, tag: str, /, **attributes: object) -> Element:
    parent.append(node := element(tag, **attributes))
    return node


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def tiled_type(key: str, value: object) -> str:
    if key == "target" and isinstance(value, str):  # it lists several
        return "string"
    return {"to": "file", "target": "object", "color": "color"}.get(key) or _TYPES.get(type(value), "string")


def add_properties(parent: Element, properties: Mapping[str, object]) -> None:
    if properties:
        holder = child(parent, "properties")
        for key, value in properties.items():
            typed = {} if (name := tiled_type(key, value)) == "string" else {"type": name}
            child(holder, "property", name=key, **typed, value=value)


def add_tile_layer(root: Element, id_: int, name: str, rows: Sequence[Iterable[int]]) -> None:
    layer = child(root, "layer", id=id_, name=name, width=root.attrib["width"], height=len(rows))
    child(layer, "data", encoding="csv").text = "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"


def as_bytes(root: Element) -> bytes:
    ElementTree.indent(root, " ")
    written: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return written + b"\n"
