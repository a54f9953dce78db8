"""Turns the text of a custom property into its value, or says how to mend it."""

import json
import math
import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial

from game.content.files import shipped
from game.content.loot import MOST_GOLD, check_loot
from game.content.monsters import HEAVIEST
from game.core.errors import InputError, unknown
from game.core.forms import as_id, entries_in
from game.defs.level import Lighting, Service
from game.maps.diagnostics.problems import Report, printable, quoted
from game.maps.level.vocabulary import RULES_TEXTS
from game.maps.tiled.formats.values import Properties, colour

HOARDS = ("notable", "extraordinary")
_SWITCHES = {"true": True, "yes": True, "1": True, "1.0": True, "false": False, "no": False, "0": False, "0.0": False}
_LONGEST_TEXT = 2000
_MOST_ITEMS = 100
IGNORED = "Until then it is ignored."


class _ForeignError(InputError):
    """A value that makes sense in another game."""


def read_values(
    properties: Properties, keys: Collection[str], place: str, report: Report, *, lenient: bool = False
) -> dict[str, object]:
    """The good values among these keys. An empty property is one that was never set."""
    values = {}
    for key in keys:
        if key in _READERS and properties.get(key):
            try:
                values[key] = _READERS[key](properties[key])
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


def _items(text: str) -> tuple[str, ...]:
    entries = entries_in(plain_text(text))
    if len(entries) > _MOST_ITEMS:
        raise InputError(f"there are {len(entries)} of them. Keep to {_MOST_ITEMS}.")
    return tuple(map(check_loot, entries))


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


_READERS: Mapping[str, Callable[[str], object]] = {
    **dict.fromkeys(("after", "deed"), lambda text: as_id(plain_text(text))),
    "back": _switch,
    "color": _colour,
    "damage": _dice,
    "dc": lambda text: _whole(0, 100, text) or None,  # Tiled's number fields start at 0
    "depth": partial(_whole, 0, 100),
    "gold": partial(_whole, 0, MOST_GOLD),
    "hoard": lambda text: "" if text.casefold() == "none" else _choice("hoard", HOARDS, text),
    "item": _items,
    "items": _items,
    "key": lambda text: plain_text(text).casefold(),
    "light": lambda text: Lighting(_choice("lighting", [lighting.value for lighting in Lighting], text)),
    "lit": _switch,
    "locked": _switch,
    "music": _music,
    "portal": _switch,
    "radius": _radius,
    "secret": _switch,
    "service": _service,
    "sprite": _folk,
    "text": plain_text,
    "thanks": plain_text,
    **dict.fromkeys(RULES_TEXTS, plain_text),
    "title": plain_text,
    "weight": _weight,
    "xp": partial(_whole, 0, 10_000),
}
