"""Turns the text of a custom property into its value, or says how to mend it."""

import json
import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, partial

from game.content.files import shipped
from game.content.loot import MOST_GOLD, check_loot
from game.content.monsters import HEAVIEST
from game.core.errors import InputError, unknown
from game.core.forms import as_id, entries_in
from game.defs.catalog import Catalog
from game.defs.level import Lighting, Service
from game.defs.properties import Property, ValueType
from game.maps.diagnostics.problems import Report, printable, quoted
from game.maps.tiled.formats.values import Properties, colour

Reader = Callable[[str], object]  # raises InputError

_SWITCHES = {"true": True, "yes": True, "1": True, "1.0": True, "false": False, "no": False, "0": False, "0.0": False}
_LONGEST_TEXT = 2000
_MOST_ITEMS = 100
IGNORED = "Until then it is ignored."


class _ForeignError(InputError):
    """A value that makes sense in another game."""


def read_values(
    properties: Properties, readers: Mapping[str, Reader], place: str, report: Report, *, lenient: bool = False
) -> dict[str, object]:
    """The good values among those that have a reader. An empty property is one that was never set."""
    values = {}
    for key, read in readers.items():
        if properties.get(key):
            try:
                values[key] = read(properties[key])
            except InputError as error:
                if lenient or key == "depth" or isinstance(error, _ForeignError):
                    report.warn(place, f"{key}: {error} {IGNORED}")
                else:
                    report.error(place, f"{key}: {error}")
    return values


def plain_text(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"it is {len(text):,} characters long. Cut it to {_LONGEST_TEXT:,}.")
    return "\n".join(printable(line) for line in text.splitlines())


def ungrouped(text: str) -> str:
    return text.replace(",", "") if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text) else text


def number_in(text: str) -> float:
    try:
        return float(ungrouped(text))
    except ValueError:
        return math.nan


def _whole(least: int, most: int, text: str) -> int:
    value = number_in(text)
    if not (least <= value <= most and value.is_integer()):
        raise InputError(f"{quoted(text)} won't do. Give a whole number from {least} to {most:,}.")
    return int(value)


def _radius(text: str) -> int:
    if not 0 <= number_in(text) <= 30:
        fault = _ForeignError if number_in(text) > 30 else InputError  # in pixels, most likely
        raise fault(f"{quoted(text)} won't do. Give a number of squares from 0 to 30.")
    return math.floor(number_in(text) + 0.5)


def _weight(text: str) -> float:
    if not 0 < number_in(text) <= HEAVIEST:
        raise InputError(f"{quoted(text)} won't do. Give a number of pounds above 0, up to {HEAVIEST:,}.")
    return number_in(text)


def _switch(text: str) -> bool:
    if text.casefold() not in _SWITCHES:
        raise InputError(f'{quoted(text)} won\'t do. Give "true" or "false".')
    return _SWITCHES[text.casefold()]


def _choice(what: str, choices: Collection[str], text: str) -> str:
    if text.casefold() not in choices:
        raise InputError(unknown(what, text[:100], choices))
    return text.casefold()


def _dice(text: str) -> tuple[int, int, int]:
    match = re.fullmatch(r"([1-9]\d?)?d([1-9]\d?|100)([+-]\d{1,3})?", "".join(text.casefold().split()))
    if match:
        return int(match[1] or 1), int(match[2]), int(match[3] or 0)
    if 1 <= number_in(text) <= 999 and number_in(text).is_integer():
        return 1, 1, int(number_in(text)) - 1
    raise InputError(f'{quoted(text)} won\'t do. Give dice such as "2d6" or "1d8+2".')


def _colour(text: str) -> tuple[int, int, int]:
    found = colour(text)
    if found is None:
        raise InputError(f'{quoted(text)} won\'t do. Pick a colour, or type one such as "#ffbe78".')
    return found[:3]


def _items(catalog: Catalog, text: str) -> tuple[str, ...]:
    entries = entries_in(plain_text(text))
    if len(entries) > _MOST_ITEMS:
        raise InputError(f"there are {len(entries)} of them. Keep to {_MOST_ITEMS}.")
    return tuple(check_loot(entry, catalog) for entry in entries)


@cache
def pictures(prefix: str) -> frozenset[str]:
    names: dict[str, object] = json.loads((shipped("assets") / "art" / "sprites.json").read_bytes())
    return frozenset(name.removeprefix(prefix) for name in names if name.startswith(prefix))


def _folk(text: str) -> str:
    if as_id(text) not in pictures("folk/"):
        raise _ForeignError(unknown("sprite", text[:100], pictures("folk/")))
    return as_id(text)


def _music(text: str) -> str:
    loops: dict[str, float] = json.loads((shipped("assets") / "sound" / "music" / "seconds.json").read_bytes())
    if text.casefold() not in loops:
        raise _ForeignError(unknown("music", text[:100], loops))
    return text.casefold()


def _service(text: str) -> Service | None:
    return None if text.casefold() == "none" else Service(_choice("service", list(map(str, Service)), text))


def _own_choice(declared: Property, text: str) -> str:
    may_be_empty = not declared.default
    if may_be_empty and text.casefold() == "none" and "none" not in declared.choices:
        return ""
    return _choice(declared.name, declared.choices, text)


_READERS: Mapping[ValueType, Reader] = {
    ValueType.SWITCH: _switch,
    ValueType.TEXT: plain_text,
    ValueType.DICE: _dice,
    ValueType.COLOUR: _colour,
    ValueType.GOLD: partial(_whole, 0, MOST_GOLD),
    ValueType.POUNDS: _weight,
    ValueType.RADIUS: _radius,
    ValueType.DIFFICULTY: lambda text: _whole(0, 100, text) or None,  # Tiled's number fields start at 0
    ValueType.DEED: lambda text: as_id(plain_text(text)),
    ValueType.KEY: lambda text: plain_text(text).casefold(),
    ValueType.FOLK: _folk,
    ValueType.SERVICE: _service,
}
MAP_READERS: Mapping[str, Reader] = {
    "title": plain_text,
    "light": lambda text: Lighting(_choice("lighting", [lighting.value for lighting in Lighting], text)),
    "music": _music,
    "depth": partial(_whole, 0, 100),
    "one_fight": _switch,
}


def readers_for(properties: Iterable[Property], catalog: Catalog) -> dict[str, Reader]:
    """By name. A link to a map or to an object has none, as its text alone can't be judged."""
    readers: dict[str, Reader] = {}
    for declared in properties:
        if declared.type is ValueType.WHOLE:
            readers[declared.name] = partial(_whole, declared.least, declared.most)
        elif declared.type is ValueType.CHOICE:
            readers[declared.name] = partial(_own_choice, declared)
        elif declared.type is ValueType.ITEMS:
            readers[declared.name] = partial(_items, catalog)
        elif declared.type in _READERS:
            readers[declared.name] = _READERS[declared.type]
    return readers
