"""What a map may put in a chest or a monster's pockets. It must make sense under every ruleset."""

import re
from collections.abc import Iterable

from game.core.errors import InputError, unknown
from game.core.forms import as_id
from game.defs.catalog import Catalog

MOST_GOLD, MOST_ITEMS = 1_000_000, 200
_COUNTED = re.compile(r"([^*×]+)[*×]\s*(\d{1,9})")


def read_loot(entries: Iterable[str], catalog: Catalog) -> tuple[str, ...]:
    """Each in its plain form. "feather*3" stands for three."""
    loot: list[str] = []
    for entry in entries:
        name, number = counted(entry)
        if not 1 <= number <= MOST_ITEMS - len(loot):
            raise InputError(f'with "{entry[:100]}", it won\'t do. List from 1 to {MOST_ITEMS} things in all.')
        loot += [check_loot(name, catalog)] * number
    return tuple(loot)


def counted(entry: str) -> tuple[str, int]:
    found = _COUNTED.fullmatch(entry.strip())
    return (found[1].strip(), int(found[2])) if found and not entry.casefold().startswith("key:") else (entry, 1)


def check_loot(entry: str, catalog: Catalog) -> str:
    """Returns a gear id, "key:NAME" or "gold:N" in its plain form."""
    kind, colon, detail = (part.strip() for part in entry.casefold().partition(":"))
    if colon and kind == "key" and detail:
        return f"key:{detail}"
    if colon and kind == "gold":
        if not (detail.isdecimal() and len(detail) < 10 and int(detail) <= MOST_GOLD):
            raise InputError(f'"{entry}" needs a whole number up to {MOST_GOLD:,}, as in "gold:5".')
        return f"gold:{int(detail)}"
    if as_id(entry) not in catalog.gear_ids:
        if {kind, *as_id(entry).split("-")} & {"key", "gold"}:
            raise InputError(f'"{entry.strip()}" is not gear. Write a key as "key:bronze", and gold as "gold:20".')
        raise InputError(unknown("item", entry.strip(), catalog.gear_ids))
    return as_id(entry)
