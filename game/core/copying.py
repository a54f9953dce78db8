"""A shallow copy of a dataclass, several times quicker than the standard library's."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _reader(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*[field.name for field in fields(kind)])


def shallow_copy(original: T) -> T:
    """It must have two or more fields, which are all arguments of its class."""
    kind: Any = type(original)
    copy: T = kind(*_reader(kind)(original))
    return copy
