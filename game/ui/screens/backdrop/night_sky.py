"""The sky and the far hills behind the title's ruin, in art pixels."""

from functools import lru_cache
from math import exp, sin
from random import Random

import pygame

from game.ui.graphics import theme

BANDS = [(10, 9, 22), (14, 14, 34), (20, 22, 50), (27, 34, 70), (36, 50, 92), (52, 70, 116), (78, 92, 136)]
STAR_SHADES = [(69, 82, 122), (107, 124, 163), (166, 200, 232), (255, 253, 245)]
HILLS = [((34, 44, 80), (50, 62, 102), 66, 1.0), ((22, 28, 54), (32, 40, 72), 50, 2.3)]  # shade, moonlit, height, seed
DITHER = ((0.125, 0.625), (0.875, 0.375))


@lru_cache(maxsize=2)
def sky(size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    picture = pygame.Surface(size)
    for y in range(height):
        for x in range(width):
            depth = (y / (height - 40)) ** 1.7 * (len(BANDS) - 1) + 1.5 * _galaxy(x, y, size)
            band = int(depth) + (depth % 1 > 0.3 + 0.4 * DITHER[y % 2][x % 2])
            picture.set_at((x, y), BANDS[min(band, len(BANDS) - 1)])
    chance = Random(7)
    for _ in range(width * height // 36):
        x, y = chance.randrange(width), chance.randrange(height)
        if chance.random() < 0.1 + 0.6 * _galaxy(x, y, size) and _clear_of_text(x, y, size):
            picture.set_at((x, y), chance.choices(STAR_SHADES, (12, 6, 2, 1))[0])
    for shade, moonlit, tall, seed in HILLS:
        tops = [height - tall + round(_ridge(x, seed)) for x in range(width + 4)]
        for x in range(width):
            picture.fill(shade, (x, tops[x], 1, height))
            picture.fill(moonlit, (x, tops[x], 1, max(1, 3 * (tops[x] - tops[x + 3]))))
    for _ in range(width // 5):
        _pine(picture, chance.randrange(width), height - 32, chance.randint(9, 20))
    return picture


def twinkle(picture: pygame.Surface, tick: int) -> None:
    chance = Random(3)
    for _ in range(picture.width // 10):
        spot = chance.randrange(picture.width), chance.randrange(picture.height - 90)
        if _clear_of_text(*spot, picture.size):
            sparkle(picture, spot, (0, 0, 0, 0, 1, 1, 2, 1, 1, 0, 0, 0)[(tick // 2 + chance.randrange(12)) % 12])


def sparkle(picture: pygame.Surface, spot: tuple[int, int], reach: int) -> None:
    x, y = spot
    for arm, colour in ((reach, STAR_SHADES[1]), (reach * 2 // 3, theme.STAR), (reach // 3, STAR_SHADES[3])):
        picture.fill(colour, (x - arm, y, 2 * arm + 1, 1))
        picture.fill(colour, (x, y - arm, 1, 2 * arm + 1))


def _clear_of_text(x: int, y: int, size: tuple[int, int]) -> bool:
    """A star behind the name or the menu would pass for punctuation."""
    x, y = x - size[0] // 2, y - size[1] // 2
    return not (-146 < x < -20 and -72 < y < -36) and not (-146 < x < -60 and -26 < y < 40)


def _galaxy(x: int, y: int, size: tuple[int, int]) -> float:
    """How far into the band of the galaxy a point lies, from 0 to 1."""
    across = y - (size[1] * 0.42 - (x - size[0] * 0.68) * 0.55) + 5 * sin(x / 17) + 3 * sin(x / 7 + y / 5)
    return exp(-((across / 20) ** 2))


def _ridge(x: int, seed: float) -> float:
    return 16 * abs(sin(x / 47 + seed)) + 7 * abs(sin(x / 19 + 3 * seed)) + 2 * abs(sin(x / 6 + seed)) - 14


def _pine(picture: pygame.Surface, x: int, foot: int, tall: int) -> None:
    for row in range(tall):
        half = row // 4 + row % 3 // 2
        picture.fill((14, 19, 36), (x - half, foot - tall + row, 2 * half + 1, 1))
