"""Looking things up by a name that someone has typed."""

from collections.abc import Callable, Sequence
from typing import TypeVar
from unicodedata import normalize

from game.core.errors import InputError, unknown

T = TypeVar("T")


def matching(name: str, among: Sequence[T], name_of: Callable[[T], str], what: str) -> list[T]:
    """Those with exactly that name or, failing that, with it in another letter case. Raises InputError if none has."""
    found = [one for one in among if name_of(one) == name]
    found = found or [one for one in among if _loosely(name_of(one)) == _loosely(name)]
    if not found:
        raise InputError(unknown(what, name[:100], {name_of(one) for one in among}))
    return found


def _loosely(name: str) -> str:
    return normalize("NFC", name).strip().casefold()
