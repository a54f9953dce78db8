"""The phrase book, assets/phrases.toml: one whole phrase for each purpose, chosen by id."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.content.toml_files import read_asset


class Line(NamedTuple):
    text: str
    tone: str = "plain"  # or good, bad, note, quiet, heading


@cache
def _phrase_book() -> Mapping[str, Any]:
    return read_asset("phrases.toml")


def phrase(group: str, key: str, **words: object) -> Line:
    text, tone = _phrase_book()[group][key]
    return Line(text.format(**words), tone)


def phrase_if_any(group: str, key: str, **words: object) -> Line | None:
    """Some happenings need no words, and the book leaves those out."""
    return phrase(group, key, **words) if key in _phrase_book()[group] else None


def fragment(group: str, key: str, **words: object) -> str:
    """A part of a line, which has no tone of its own."""
    text: str = _phrase_book()[group][key]
    return text.format(**words)
