"""Words over the map, and numbers as a player reads them."""

from fractions import Fraction
from functools import lru_cache

import pygame

from game.ui.graphics import text, theme
from game.ui.graphics.theme import Colour, Style


@lru_cache(maxsize=256)
def outlined_text(words: str, style: Style, scale: float, colour: Colour) -> pygame.Surface:
    ink, rim = text.render(words, style, scale, colour), text.render(words, style, scale, theme.NIGHT)
    line = max(1, round(style.size * scale / 11))
    image = pygame.Surface((ink.width + 2 * line, ink.height + 2 * line), pygame.SRCALPHA)
    image.blits([(rim, (x * line, y * line)) for x in range(3) for y in range(3)])
    image.blit(ink, (line, line))
    return image


def percent(chance: Fraction) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < chance < 1:
        return ">99.9%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def with_count(label: str, count: int) -> str:
    return f"{label} × {count}" if count > 1 else label
