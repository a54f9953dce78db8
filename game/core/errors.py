"""The errors that users see. Their text is the whole report: no traceback goes with them."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from textwrap import shorten

LONGEST_LIST = 800  # letters, so that the rest of a message isn't lost behind its choices


class GameError(Exception):
    """An action that isn't allowed, or input that can't be used. The message says why."""


class OutOfReach(GameError):
    """An action that is refused for where its target stands, so that a walk might allow it."""


class InputError(GameError):
    """A bad file or argument. The message names the file, the place and the mend."""


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    matches = get_close_matches(word.casefold(), sorted(known), n=1, cutoff=cutoff)
    return matches[0] if matches else None


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Words a complaint about a name, with the nearest right one or else the choices."""
    names = sorted(known)
    words = re.findall(r"\w+", word.casefold())
    # "chain mail" is nearer in its letters to "thorn-mail", but means "mail". A close slip still comes first.
    match = nearest(word, names, 0.8) or next((one for one in reversed(words) if one in names), nearest(word, names))
    choices = shorten(", ".join(names), LONGEST_LIST, placeholder=" and others", break_on_hyphens=False)
    mend = f'Did you mean "{match}"?' if match else f"Use one of: {choices}." if names else "There are none yet."
    return f'unknown {what} "{word}". {mend}'


def refuse(reason: str) -> None:
    if reason:
        raise GameError(reason)


def require_known(what: str, word: str, known: Collection[str]) -> None:
    if word not in known:
        raise InputError(unknown(what, word, known))


class WrongFace(Exception):
    """A scripted face came up for a die that hasn't got it. It is no GameError, as the action is half done."""


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Puts the place in front of any complaint raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
