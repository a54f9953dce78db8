"""One value of an encounter file, changed for a sweep."""

import re
from typing import Any, NamedTuple

from game.core.errors import InputError, unknown
from game.core.forms import as_id


class Change(NamedTuple):
    key: str  # "distance", "weight" (the first monster's), "monster2.ac" or "hero1.scores.strength"
    value: float

    @property
    def path(self) -> list[str]:
        path = [as_id(part) for part in self.key.split(".")]
        return path if len(path) > 1 or path[0] in ("distance", "stock") else ["monster", *path]


def changed(table: dict[str, Any], change: Change) -> dict[str, Any]:
    first, *rest = change.path
    if not rest:
        return _with(table, [first], change.value)
    if not (match := re.fullmatch(r"(hero|monster)(\d{0,3})", first)):
        raise InputError(f"can't sweep {change.key}: {unknown('table', first, ('hero', 'monster'))}")
    side, number = match[1], int(match[2] or 1)
    found = _at(table, side)
    groups: list[Any] = list(found) if isinstance(found, list) else [found]
    if not 1 <= number <= len(groups) or not isinstance(groups[number - 1], dict):
        raise InputError(f"can't sweep {change.key}: there is no [[{side}]] table {number}. They count from 1.")
    if side == "monster" and rest in (["weight"], ["ac"]) and _at(groups[number - 1], "scores"):
        raise InputError(f"can't sweep {change.key}: the monster has its own scores. Try {first}.scores.attack.")
    groups[number - 1] = _with(groups[number - 1], rest, change.value)
    return _with(table, [side], groups)


def _at(table: dict[str, Any], key: str) -> object:
    return next((value for typed, value in table.items() if as_id(typed) == key), None)


def _with(table: dict[str, Any], path: list[str], value: object) -> dict[str, Any]:
    key, *rest = path
    if rest:
        inner = _at(table, key)
        value = _with(inner if isinstance(inner, dict) else {}, rest, value)
    return {typed: other for typed, other in table.items() if as_id(typed) != key} | {key: value}
