"""A die of any number of sides, showing one face."""

from functools import lru_cache
from math import cos, sin, tau

import pygame
from pygame import Rect

from game.ui import text, theme
from game.ui.canvas import Canvas
from game.ui.theme import Colour, Style

Outline = list[tuple[float, float]]
_FINENESS = 4  # drawn this many times too large, then shrunk smooth
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def _regular(corners: int, radius: float, drop: float = 0) -> Outline:
    return [(radius * sin(tau * n / corners), drop - radius * cos(tau * n / corners)) for n in range(corners)]


# Each die's silhouette and its upper face, from −1 to 1.
_SHAPES: dict[int, tuple[Outline, Outline]] = {
    4: (_regular(3, 1.15, 0.22), _regular(3, 0.92, 0.2)),
    8: (_regular(4, 1.0), [(0, -0.94), (0.8, 0), (0, 0.72), (-0.8, 0)]),
    10: ([(0, -1), (0.98, -0.15), (0.98, 0.3), (0, 1), (-0.98, 0.3), (-0.98, -0.15)], [(0, -0.94), (0.7, 0.3), (0, 0.7), (-0.7, 0.3)]),
    12: (_regular(10, 1.0), _regular(5, 0.8)),
    20: (_regular(6, 1.0), _regular(3, 0.94)),
}  # fmt: skip


def die_face(
    ui: Canvas, rect: Rect, sides: int, face: int, colour: Colour = theme.TEXT, *, pips: bool = False, tilt: int = 0
) -> None:
    """`pips` gives a six-sided die spots for its number. `tilt` is in degrees, for a die that is still rolling."""
    area = ui.px(rect)
    image = _die(min(area.size), sides, face, colour, pips and sides == 6 and face in _PIPS)
    if tilt:
        image = pygame.transform.rotozoom(image, tilt, 1)
    ui.surface.blit(image, image.get_rect(center=area.center))


@lru_cache(maxsize=512)
def _die(size: int, sides: int, face: int, colour: Colour, pips: bool) -> pygame.Surface:
    half = size * _FINENESS / 2
    large = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    large.fill((*theme.INK, 0))
    side = theme.mix(colour, theme.INK, 0.3)
    if sides == 6:
        cube = large.get_rect().scale_by(0.9)
        pygame.draw.rect(large, side, cube, border_radius=int(half / 3))
        pygame.draw.rect(large, colour, cube.move_to(height=int(cube.height * 0.92)), border_radius=int(half / 3))
    else:
        for outline, shade in zip(_SHAPES.get(sides, _SHAPES[12]), (side, colour), strict=True):
            pygame.draw.polygon(large, shade, [(half * (1 + x), half * (1 + y)) for x, y in outline])
    for x, y in _PIPS[face] if pips else ():
        pygame.draw.circle(large, theme.INK, (half * (1 + 0.45 * x), half * (0.94 + 0.43 * y)), half * 0.17)
    image = pygame.transform.smoothscale(large, (size, size))
    if not pips:
        number = text.render(str(face), Style(size * (0.55 if sides == 6 else 0.42), bold=True), 1, theme.INK)
        image.blit(number, number.get_rect(center=(size / 2, size * (0.6 if sides == 4 else 0.49))))
    return image
