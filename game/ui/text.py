"""Cached lettering, in pixels. Any string is safe to measure and draw."""

import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache

import fontpkg_cinzel
import fontpkg_inter
import pygame
import pygame.freetype

from game.engine.text import without_controls
from game.ui.theme import Colour, Style

LONGEST_LINE = 600  # characters: more than any window shows
ELLIPSIS = "…"
_CINZEL = (fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf", 2)
_INTER = (fontpkg_inter.ROOT / "files/Inter[opsz,wght].ttf", 6)


def printable(text: str) -> str:
    """One line, with a space for each character that has no picture."""
    composed = unicodedata.normalize("NFC", text[:LONGEST_LINE])
    return without_controls(composed)


@cache
def _face(carved: bool, bold: bool) -> pygame.freetype.Font:
    pygame.freetype.init()
    path, bold_instance = _CINZEL if carved else _INTER
    # pygame.font can only smear a letter to make it bold; this opens a variable font's real weight.
    face = pygame.freetype.Font(path, font_index=bold_instance << 16 if bold else 0)
    face.pad = True
    return face


def _measure(text: str, style: Style, scale: float) -> int:
    return _face(style.carved, style.bold).get_rect(printable(text), size=style.size * scale).width


width = lru_cache(maxsize=4096)(_measure)


@lru_cache(maxsize=1024)
def render(text: str, style: Style, scale: float, colour: Colour) -> pygame.Surface:
    return _face(style.carved, style.bold).render(printable(text), colour, size=style.size * scale)[0]


@lru_cache(maxsize=2048)
def shorten(text: str, style: Style, scale: float, room: int) -> str:
    if width(text, style, scale) <= room:
        return text
    return text[: _fitting(text, ELLIPSIS, style, scale, room)].rstrip() + ELLIPSIS


@lru_cache(maxsize=1024)
def wrap(text: str, style: Style, scale: float, room: int) -> tuple[str, ...]:
    """Lines that break at spaces, and inside a word only if it is wider than the room."""
    lines = []
    for paragraph in text.splitlines():
        rest = paragraph
        while len(rest) > LONGEST_LINE or (len(rest) > 1 and width(rest, style, scale) > room):
            fits = max(1, _fitting(rest, "", style, scale, room))
            space = rest.rfind(" ", 1, fits + 1)
            cut = space if space > 0 else fits
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, ending: str, style: Style, scale: float, room: int) -> int:
    """How many characters fit in front of the ending."""
    counts = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: _measure(text[:count] + ending, style, scale))
