"""The torchlit wall along the top of a dialog."""

from functools import lru_cache
from math import hypot
from random import Random

import pygame
from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import centred
from game.ui.graphics.sprites import sprite
from game.ui.widgets.canvas import Canvas

BRICK = (12, 6)  # in art pixels
TORCH_INSET = 44  # from each end, in layout units
STONE, FIRELIT = (46, 44, 62), (150, 98, 58)


def torchlit_wall(ui: Canvas, rect: Rect, time: float) -> None:
    area, zoom = ui.px(rect), round(2 * ui.scale)
    ui.surface.blit(_wall(area.size, zoom, round(TORCH_INSET * ui.scale / zoom)), area)
    for side in (-1, 1):
        place = centred(rect, 48, 48).move(side * (rect.width // 2 - TORCH_INSET), 0)
        ui.picture(sprite("thing/light-wall", int(time * 6) + side), place)


@lru_cache(maxsize=8)
def _wall(size: tuple[int, int], zoom: int, inset: int) -> pygame.Surface:
    width, height = size[0] // zoom + 1, size[1] // zoom + 1
    wall = pygame.Surface((width, height))
    wall.fill(theme.PANEL)
    chance = Random(2)
    for course, y in enumerate(range(0, height, BRICK[1])):
        for x in range(-(course % 2) * BRICK[0] // 2, width, BRICK[0]):
            middle = x + BRICK[0] / 2
            warmth = max(0.0, 1 - hypot(min(middle, width - middle) - inset, y - height / 3) / 56) ** 2
            strength = (1 - y / height) ** 0.6 * chance.uniform(0.55, 1)
            face = theme.mix(theme.PANEL, theme.mix(STONE, FIRELIT, warmth), strength)
            wall.fill(face, Rect(x, y, BRICK[0] - 1, BRICK[1] - 1).clip(wall.get_rect()))
    return pygame.transform.scale_by(wall, zoom).subsurface((0, 0), size)
