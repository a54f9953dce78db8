"""Tables that a script gives in place of a file, copied into values that a file could have held."""

import reprlib
from collections.abc import Mapping
from itertools import count
from numbers import Integral, Real
from os import PathLike, fspath
from typing import Any

from game.core.errors import InputError

MOST_VALUES, DEEPEST = 100_000, 10


def plain_table(table: Mapping[Any, Any]) -> dict[str, Any]:
    """A key whose value is None is left out, as TOML has no other way to say it."""
    counter = count(1)

    def copy(value: object, key: str, depth: int) -> Any:
        if next(counter) > MOST_VALUES:
            raise InputError(f"it holds more than {MOST_VALUES:,} values. Make it smaller.")
        if depth > DEEPEST:
            raise InputError(f"{key}: its tables and lists are nested more than {DEEPEST} deep. Does one hold itself?")
        if isinstance(value, Mapping):
            return {_key(name): copy(inner, name, depth + 1) for name, inner in value.items() if inner is not None}
        if isinstance(value, list | tuple):
            return [copy(inner, key, depth + 1) for inner in value]
        return _single(value, key)

    return dict(copy(table, "", 0))


def _key(name: object) -> str:
    if not isinstance(name, str):
        raise InputError(f"the key {reprlib.repr(name)} is not text. Put it in quotes.")
    return str(name)


def _single(value: object, key: str) -> object:
    if isinstance(value, bool):
        return value
    if isinstance(value, str | PathLike):
        return str(fspath(value))
    if isinstance(value, Integral):
        if int(value).bit_length() > 64:
            raise InputError(f"{key}: the number is far too large. Give a smaller one.")
        return int(value)
    if isinstance(value, Real):
        return float(value)
    raise InputError(f"{key} is {reprlib.repr(value)}. Give text, a number, True or False, a list or a dict.")
