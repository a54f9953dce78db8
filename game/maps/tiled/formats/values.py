"""Attributes and custom properties of Tiled's elements."""

import math
import re
from xml.etree.ElementTree import Element

from game.core.errors import InputError
from game.defs.scenery import Colour
from game.maps.diagnostics.problems import quoted

Properties = dict[str, str]  # by lower-case name
RESAVE = "Open it in Tiled and save it again."
UNKNOWN_TILE = "tile {} is in none of the map's tilesets. Replace it, or add the tileset that it came from."
TILE_BITS = 0x0FFF_FFFF  # the rest of a tile's number says how it is flipped
_LARGEST = 2**32
_SPELLINGS = {"colour": "color", "behavior": "behaviour"}


def number(node: Element, name: str, default: float | None = 0) -> float:
    text = node.get(name)
    if text is None:
        if default is None:
            raise InputError(f'<{node.tag}> has no "{name}". {RESAVE}')
        return default
    return finite(text, f'"{name}" of <{node.tag}>')


def finite(text: str, what: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < _LARGEST:
        raise InputError(f"{what} is {quoted(text)}, which is not a usable number. {RESAVE}")
    return value


def whole(node: Element, name: str, default: int | None = 0, least: int = 0, most: int = _LARGEST) -> int:
    value = int(number(node, name, default))
    if not least <= value <= most:
        bound = f"at least {least:,}" if value < least else f"at most {most:,}"
        raise InputError(f'"{name}" of <{node.tag}> is {value:,}. Make it {bound}.')
    return value


def switch(node: Element, name: str, default: bool = False) -> bool:
    return is_true(node.get(name, str(default)))


def is_true(text: str) -> bool:
    return text.strip().casefold() in {"true", "1", "1.0", "yes"}


def colour(text: str) -> Colour | None:
    """Reads RRGGBB or AARRGGBB, with or without a hash."""
    digits = text.strip().removeprefix("#")
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        return None
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red, green, blue, alpha


def class_of(node: Element) -> str:
    return (node.get("class") or node.get("type") or "").strip()


def properties_of(node: Element) -> Properties:
    """Every value as text, whatever its type. A list is joined with commas, and a class gives "name.member"."""
    found = {}
    for entry in node.iterfind("properties/property"):
        name = property_name(entry)
        found[name] = _value(entry)
        if len(entry):
            found |= {f"{name}.{member}": value for member, value in properties_of(entry).items()}
    return found


def property_name(entry: Element) -> str:
    return usual_spelling(entry.get("name", ""))


def usual_spelling(written: str) -> str:
    name = written.strip().casefold().replace(" ", "_").replace("-", "_")
    return _SPELLINGS.get(name, name)


def _value(entry: Element) -> str:
    if items := entry.findall("item"):
        return ", ".join(map(_value, items))
    return entry.get("value", entry.text or "").strip()
