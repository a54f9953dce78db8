"""Cached lettering, in pixels. Any string is safe to measure and draw."""

import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache

import fontpkg_cinzel
import fontpkg_inter
import pygame

from game.ui.theme import Colour, Style

LONGEST_LINE = 600  # characters: more than any window shows
ELLIPSIS = "…"


def printable(text: str) -> str:
    """One line, with a space for each character that has no picture."""
    composed = unicodedata.normalize("NFC", text[:LONGEST_LINE])
    return "".join(char if char.isprintable() else " " for char in composed)


@cache
def font(style: Style, scale: float) -> pygame.Font:
    pygame.font.init()
    path = (
        fontpkg_cinzel.ROOT / "files/Cinzel[wght].ttf"
        if style.carved
        else fontpkg_inter.ROOT / "files/Inter[opsz,wght].ttf"
    )
    face = pygame.Font(path, round(style.size * scale))
    face.bold = style.bold
    return face


@lru_cache(maxsize=4096)
def width(text: str, style: Style, scale: float) -> int:
    return font(style, scale).size(printable(text))[0]


@lru_cache(maxsize=1024)
def render(text: str, style: Style, scale: float, colour: Colour) -> pygame.Surface:
    face = font(style, scale)
    if not width(text, style, scale):  # SDL refuses text of no width, such as a lone accent
        return pygame.Surface((0, face.get_height()), pygame.SRCALPHA)
    return face.render(printable(text), True, colour)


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
    face = font(style, scale)
    counts = range(1, min(len(text), LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: face.size(printable(text[:count] + ending))[0])
