"""Cached lettering, in pixels. Any string is safe to measure and draw."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache

import pygame

from game.core.text import without_controls
from game.ui.graphics.fonts import our_face, runs
from game.ui.graphics.theme import Colour, Style

LONGEST_LINE = 600  # characters: more than any window shows
ELLIPSIS = "…"


def printable(text: str) -> str:
    """One line, with a space for each character that has no picture."""
    composed = unicodedata.normalize("NFC", text[:LONGEST_LINE])
    return without_controls(composed)


def _measure(text: str, style: Style, scale: float) -> int:
    return sum(face.get_rect(run, size=style.size * scale).width for face, run in runs(printable(text), style))


width = lru_cache(maxsize=4096)(_measure)


@lru_cache(maxsize=1024)
def render(text: str, style: Style, scale: float, colour: Colour) -> pygame.Surface:
    size, usual, parts = style.size * scale, our_face(style.carved, style.bold), runs(printable(text), style)
    drawn = [face.render(run, colour, size=size) for face, run in parts]
    if len(parts) == 1 and parts[0][0] is usual:
        return drawn[0][0]
    box = usual.get_rect("x", size=size)  # its top is the height of the baseline
    line, x = pygame.Surface((sum(image.width for image, _ in drawn), box.height), pygame.SRCALPHA), 0
    for image, place in drawn:
        line.blit(image, (x, box.top - place.top))
        x += image.width
    return line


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
