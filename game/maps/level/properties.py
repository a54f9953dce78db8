"""Turns the text of a custom property into its value, or says how to mend it."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from game.content.conditions import read_condition, read_deeds
from game.content.loot import MOST_GOLD, check_loot, read_loot
from game.content.media import pictures, sounds, tunes
from game.content.monsters import HEAVIEST
from game.core.errors import InputError, unknown
from game.core.forms import as_id, entries_in
from game.defs.adventures import MANIFEST
from game.defs.catalog import Catalog
from game.defs.level import Lighting, Service
from game.defs.properties import Property, ValueType
from game.defs.surfaces import COALS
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
    properties: Properties,
    readers: Mapping[str, Reader],
    place: str,
    report: Report,
    *,
    lenient: Collection[str] = (),
) -> dict[str, object]:
    """The good values among those that have a reader. An empty property is one that was never set.

    A bad value of one of the `lenient` properties only warns.
    """
    values = {}
    for key, read in readers.items():
        if properties.get(key):
            try:
                values[key] = read(properties[key])
            except InputError as error:
                if key in lenient or key == "depth" or isinstance(error, _ForeignError):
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
    return read_loot(_listed(text), catalog)


def _listed(text: str) -> list[str]:
    entries = entries_in(plain_text(text))
    if len(entries) > _MOST_ITEMS:
        raise InputError(f"there are {len(entries)} of them. Keep to {_MOST_ITEMS}.")
    return entries


def _wares(catalog: Catalog, text: str) -> tuple[str, ...]:
    wares = []
    for entry in _listed(text):
        name, is_priced, price = entry.partition("=")
        gear = check_loot(name, catalog)
        if is_priced and ":" in gear:
            raise InputError(f"{quoted(name.strip())} can't be sold. A shop sells only gear.")
        try:
            wares.append(f"{gear}={_whole(0, MOST_GOLD, price.strip())}" if is_priced else gear)
        except InputError as error:
            raise (InputError if catalog.adventure else _ForeignError)(f"the price {error}") from None
    return tuple(wares)


def _named(what: str, known: Collection[str], catalog: Catalog, text: str) -> str:
    """A maker may give its file's name. A map plays well enough without a sprite or music that it names."""
    name = as_id(re.sub(r"\.(toml|png|ogg|wav|mp3)$", "", text.replace("\\", "/").rpartition("/")[2], flags=re.I))
    if name in known:
        return name
    if what == "dialogue" and not (known and catalog.adventure):
        mend = f"Write it in dialogue/{name[:100]}.toml" + ("." if catalog.adventure else f", beside an {MANIFEST}.")
        raise InputError(f"there is no dialogue {quoted(text)}. {mend}")
    raise (_ForeignError if what in ("sprite", "music") else InputError)(unknown(what, text[:100], known))


def _vessel(catalog: Catalog, text: str) -> str:
    if as_id(text) == COALS:
        raise InputError(f'no barrel can hold {quoted(COALS)}. Use the class "brazier".')
    return _choice("kind of barrel", [*catalog.vessels.keys() - {COALS}], as_id(text))


def _surface(catalog: Catalog, text: str) -> str:
    name = _choice("surface", catalog.surfaces, as_id(text))
    if catalog.surfaces[name].deadly:
        raise InputError(f"laying {quoted(name)} could shut a way for good. Lay another surface.")
    return name


def _relics(catalog: Catalog, text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_choice("relic", catalog.relics, as_id(entry)) for entry in _listed(text)))


def _condition(catalog: Catalog, text: str) -> str:
    return read_condition(plain_text(text), catalog)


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
    ValueType.DEED: lambda text: read_deeds(plain_text(text)),
    ValueType.BAND: lambda text: as_id(plain_text(text)),
    ValueType.KEY: lambda text: plain_text(text).casefold(),
    ValueType.SERVICE: _service,
}
_CONTENT_READERS: Mapping[ValueType, Callable[[Catalog, str], object]] = {
    ValueType.ITEMS: _items,
    ValueType.WARES: _wares,
    ValueType.CONDITION: _condition,
    ValueType.FOLK: lambda catalog, text: _named("sprite", pictures("folk", catalog), catalog, text),
    ValueType.DIALOGUE: lambda catalog, text: _named("dialogue", catalog.dialogues, catalog, text),
    ValueType.STATUS: lambda catalog, text: _named("status", catalog.traits, catalog, text),
    ValueType.VESSEL: _vessel,
    ValueType.SURFACE: _surface,
    ValueType.RELICS: _relics,
    ValueType.SOUND: lambda catalog, text: _named("sound", sounds(catalog), catalog, text),
}


def map_readers(catalog: Catalog) -> dict[str, Reader]:
    return {
        "title": plain_text,
        "light": lambda text: Lighting(_choice("lighting", [lighting.value for lighting in Lighting], text)),
        "music": partial(_named, "music", tunes(catalog), catalog),
        "depth": partial(_whole, 0, 100),
        "one_fight": _switch,
        **({"known": _switch} if catalog.adventure else {}),  # elsewhere it may be another game's
    }


def readers_for(properties: Iterable[Property], catalog: Catalog) -> dict[str, Reader]:
    """By name. A link to a map or to an object has none, as its text alone can't be judged."""
    readers: dict[str, Reader] = {}
    for declared in properties:
        if declared.type is ValueType.WHOLE:
            readers[declared.name] = partial(_whole, declared.least, declared.most)
        elif declared.type is ValueType.CHOICE:
            readers[declared.name] = partial(_own_choice, declared)
        elif declared.type in _CONTENT_READERS:
            readers[declared.name] = partial(_CONTENT_READERS[declared.type], catalog)
        elif declared.type in _READERS:
            readers[declared.name] = _READERS[declared.type]
    return readers
