"""Turns a content file's table into its frozen dataclass, or says what is wrong with it."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.core.errors import InputError, unknown
from game.core.forms import complaint
from game.defs.defaults import Rung
from game.defs.monsters import Senses
from game.defs.traits import Effect, Hook, Seal, Strike

T = TypeVar("T")
_NESTED: Mapping[object, type] = {
    "hooks": Hook,
    "power": Hook,
    "strike": Strike,
    "blast": Hook,
    "effects": Effect,
    "seal": Seal,
    "ladder": Rung,
    "senses": Senses,
}
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def read_entry(kind: type[T], table: Mapping[str, Any]) -> T:
    try:
        entry: T = _adapter(kind).validate_python(table, extra="forbid")
    except ValidationError as error:
        # A misspelt key also leaves one missing, and it is the better thing to tell.
        faults = sorted(error.errors(), key=lambda fault: fault["type"] == "missing")
        if faults[0]["type"] != "unexpected_keyword_argument":
            raise InputError(complaint(faults[0])) from None
        *outer, key = faults[0]["loc"]
        holder: Any = next((_NESTED[part] for part in reversed(outer) if part in _NESTED), kind)
        raise InputError(unknown("key", str(key), (field.name for field in fields(holder)))) from None
    return entry
