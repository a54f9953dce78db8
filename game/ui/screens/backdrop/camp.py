"""The title's scene: a party camps under the stars, before the gate of the vault."""

from functools import cache, lru_cache
from math import ceil, sin

import pygame

from game.engine.messages.descriptions import Look
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import only_our_pictures, sprite
from game.ui.graphics.theme import Colour
from game.ui.screens.backdrop.night_sky import sky, sparkle, twinkle
from game.ui.screens.backdrop.ruin import gate_foot, ruin, starlit_stair

FRAME_RATE = 8
SMALLEST = (320, 180)  # in art pixels
MOONLIGHT = (92, 102, 158)
FIRE = (255, 170, 70)
STARLIGHT = (60, 130, 190)

# Places are the middles of feet, from the foot of the gate.
CAMP = (-72, 24)
TORCHES = [(-23, -20), (23, -20)]
FIGURES = [
    (Look(species="elf", calling="thief", weapon="longbow", armour="leather"), (-88, 16), False),
    (Look(species="gnome", calling="spellcaster", weapon="staff", armour="robes"), (-54, 22), True),
    (Look(species="dwarf", weapon="polearm", armour="mail"), (-94, 30), False),
    (Look(weapon="sword", armour="plate", shield="shield", outfit="clothing"), (-18, 22), False),
    (Look("monster/goblin-archer"), (0, -63), True),
]


def draw_backdrop(surface: pygame.Surface, time: float) -> None:
    surface.blit(_frame(surface.size, int(time * FRAME_RATE)))


def art_size(window: tuple[int, int]) -> tuple[int, tuple[int, int]]:
    """The whole zoom that suits a window, and the window's size in art pixels."""
    zoom = max(1, min(window[0] // SMALLEST[0], window[1] // SMALLEST[1]))
    return zoom, (ceil(window[0] / zoom), ceil(window[1] / zoom))


@lru_cache(maxsize=1)
@only_our_pictures()
def _frame(window: tuple[int, int], tick: int) -> pygame.Surface:
    zoom, size = art_size(window)
    x, y = gate_foot(size)
    picture = sky(size).copy()
    twinkle(picture, tick)
    shine(picture, (x - 6, y - 116), 26, (40, 60, 90))
    sparkle(picture, (x - 6, y - 116), 9 + tick // 4 % 2)
    picture.fill((255, 253, 245), (x - 7, y - 117, 3, 3))

    land = ruin(size).copy()
    for index, (look, (dx, dy), faces_left) in enumerate(FIGURES):
        figure = pygame.transform.flip(portrait(look, (tick + 3 * index) // 5), faces_left, False)
        land.blit(figure, figure.get_rect(midbottom=(x + dx, y + dy)))
    land.blit(_light(size, tick), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(land)
    starlit_stair(picture)

    for name, (dx, dy) in [("thing/camp", CAMP), *(("thing/light-wall", torch) for torch in TORCHES)]:
        shine(picture, (x + dx, y + dy - 9), 22, (70, 34, 6))
        flame = sprite(name, tick + dx)
        picture.blit(flame, flame.get_rect(midbottom=(x + dx, y + dy)))
    for ember in range(5):
        rise = (tick + 7 * ember) % 26
        picture.set_at((x + CAMP[0] + round(3 * sin(rise / 3 + ember)), y + CAMP[1] - 14 - rise), FIRE)
    return pygame.transform.scale_by(picture, zoom)


def _light(size: tuple[int, int], tick: int) -> pygame.Surface:
    x, y = gate_foot(size)
    light = pygame.Surface(size)
    light.fill(MOONLIGHT)
    for (dx, dy), radius in [(CAMP, 64), *((torch, 44) for torch in TORCHES)]:
        shine(light, (x + dx, y + dy - 8), radius + round(1.5 * sin(tick * 1.9 + dx) + sin(tick * 0.7)), FIRE)
    shine(light, (x, y + 2), 36, STARLIGHT)
    return light


def shine(picture: pygame.Surface, centre: tuple[int, int], radius: int, colour: Colour) -> None:
    glow = _glow(radius, colour)
    picture.blit(glow, glow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@cache
def _glow(radius: int, colour: Colour) -> pygame.Surface:
    glow = pygame.Surface((2 * radius, 2 * radius))
    for ring in range(radius, 0, -1):
        strength = (1 - ring / radius) ** 1.3
        pygame.draw.circle(glow, [round(part * strength) for part in colour], (radius, radius), ring)
    return glow
