"""A die of any number of sides, showing one face."""

from math import sin
from random import Random

import pygame
from pygame import Rect

from game.ui.graphics import text, theme
from game.ui.graphics.sprites import sprite, sprite_cache
from game.ui.graphics.theme import Colour, Style
from game.ui.widgets.canvas import Canvas

TUMBLE_SECONDS = 0.6
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_MIDDLES = {4: 0.62, 8: 0.44, 20: 0.55}  # how far down the number sits, where a face is off centre


def die_face(
    ui: Canvas, rect: Rect, sides: int, face: int, colour: Colour = theme.TEXT, *, pips: bool = False, tilt: int = 0
) -> None:
    """Drawn at the whole scale nearest the rect's size: 22 and 44 units fit exactly. A `colour` tints it.

    `pips` gives a six-sided die spots for its number. `tilt` is in degrees, for a die that is still rolling.
    """
    area = ui.px(rect)
    zoom = max(1, int(min(area.size) / sprite("die/generic").width + 0.2))
    image = _die(zoom, sides, face, colour, pips and sides == 6 and face in _PIPS)
    if tilt:
        image = pygame.transform.rotate(image, tilt)
    ui.surface.blit(image, image.get_rect(center=area.center))


def tumbling_die(ui: Canvas, rect: Rect, sides: int, face: int, age: float, *, pips: bool = False) -> None:
    """A die that was thrown `age` seconds ago. Its place sets its manner, so that no two tumble alike."""
    left = TUMBLE_SECONDS * (0.6 + 0.4 * Random(rect.x * 1000 + rect.y).random()) - age
    if left <= 0:
        die_face(ui, rect, sides, face, pips=pips)
        return
    passing = Random(rect.x * 1000 + rect.y + int(age * 14)).randint(1, sides)
    hop = round(abs(sin(left * 16)) * left * 24)
    die_face(ui, rect.move(0, -hop), sides, passing, pips=pips, tilt=round(left * left * 1400))


@sprite_cache(512)
def _die(zoom: int, sides: int, face: int, colour: Colour, pips: bool) -> pygame.Surface:
    image = sprite(f"die/d{sides}", scale=zoom).copy()
    size = image.width
    if colour != theme.TEXT:
        image.fill(theme.mix(colour, (255, 255, 255), 0.35), special_flags=pygame.BLEND_RGB_MULT)
    if pips:
        for x, y in _PIPS[face]:
            image.fill(theme.INK, (size // 2 + (4 * x - 1) * zoom, size // 2 + (4 * y - 1) * zoom, 2 * zoom, 2 * zoom))
    else:
        number = text.render(str(face), Style(4 + 7 * zoom, bold=True), 1, theme.INK)
        ink = number.subsurface(number.get_bounding_rect())
        image.blit(ink, ink.get_rect(center=(size / 2, size * _MIDDLES.get(sides, 0.5))))
    return image
