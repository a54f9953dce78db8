"""What a script passes to the public API is checked against the annotations, before it can touch a game."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache, wraps
from inspect import signature
from numbers import Integral, Real
from os import PathLike
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, get_args, get_origin, get_type_hints

from game.core.errors import InputError
from game.core.grid import Square
from game.defs.heroes import HeroEntry
from game.engine.messages.action import Action

P = ParamSpec("P")
T = TypeVar("T")
_WORDS = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "True or False",
    NoneType: "None",
    Path: "a path",
    Action: "an action",
    Square: "a square (x, y)",
    tuple[str, Iterable[float | str]]: "a pair (key, list of values)",
    tuple[str, int]: "a pair (name, whole number)",
}
_hints = cache(get_type_hints)


def typed(function: Callable[P, T]) -> Callable[P, T]:
    """An argument of the wrong type raises InputError. A list will do for a tuple, as JSON has nothing else."""
    bind = signature(function).bind
    starred = {name for name, one in signature(function).parameters.items() if one.kind is one.VAR_POSITIONAL}

    @wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        call, hints = bind(*args, **kwargs), _hints(function)
        for name, value in call.arguments.items():
            if name in starred:
                call.arguments[name] = tuple(_checked(f"one of the {name}", one, hints[name]) for one in value)
            elif name in hints:
                call.arguments[name] = _checked(name, value, hints[name])
        return function(*call.args, **call.kwargs)

    return checked


def checked_fields(record: object) -> dict[str, Any]:
    """Those of a dataclass that a script has made, by name."""
    kind: Any = type(record)
    hints = _hints(kind)
    return {
        one.name: _checked(f"{kind.__name__}.{one.name}", getattr(record, one.name), hints[one.name])
        for one in fields(kind)
    }


def _checked(name: str, value: object, hint: Any) -> Any:
    try:
        return _fitted(value, hint)
    except ValueError:
        if isinstance(value, type) and issubclass(value, Action):
            raise InputError(f"{name} is the class {value.__name__}. Call it: {value.__name__}(...).") from None
        raise InputError(f"{name} is {reprlib.repr(value)}. Give {_worded(hint)}.") from None


def _fitted(value: Any, hint: Any) -> Any:
    if isinstance(value, Action) and isinstance(hint, type) and isinstance(value, hint):
        return value.but(**checked_fields(value))
    if type(value) is hint or (value is None and isinstance(hint, UnionType) and NoneType in hint.__args__):
        return value
    origin, parts = _taken_apart(hint)
    if origin is UnionType:
        for part in parts:
            try:
                return _fitted(value, part)
            except ValueError:
                continue
    elif origin in (tuple, Sequence):
        if isinstance(value, tuple | list):
            each = parts[:1] * len(value) if origin is Sequence or parts[-1] is ... else parts
            return tuple(_fitted(one, part) for one, part in zip(value, each, strict=True))
    elif origin is Iterable:  # it may have no end
        if isinstance(value, Iterable) and not isinstance(value, str):
            return (_checked("a value", one, parts[0]) for one in value)
    elif hint in (int, float):
        if isinstance(value, Integral if hint is int else Real) and not isinstance(value, bool):
            return int(value) if isinstance(value, Integral) else float(value)
    elif hint is Path and isinstance(value, PathLike):
        return Path(value)
    elif isinstance(value, origin or hint):
        return value
    raise ValueError(hint)


def _taken_apart(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """A type variable takes any of its constraints."""
    return (UnionType, hint.__constraints__) if isinstance(hint, TypeVar) else (get_origin(hint), get_args(hint))


def _worded(hint: Any) -> str:
    origin, parts = _taken_apart(hint)
    if hint in _WORDS:
        return _WORDS[hint]
    if origin is UnionType:
        return " or ".join(_worded(part) for part in parts if part is not HeroEntry)  # which is internal
    if origin in (tuple, Sequence, Iterable):
        return f"a list, each {_worded(parts[0])}"
    if origin is Mapping:
        return "a dict"
    if origin:
        return "a function"
    return f"{'an' if hint.__name__[0] in 'AEIOU' else 'a'} {hint.__name__}"
