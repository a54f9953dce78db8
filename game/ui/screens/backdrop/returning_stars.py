"""The title's gate again, as the stars pour out of it and back into the sky."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import pygame
from pygame import Vector2

from game.engine.messages.descriptions import Look
from game.ui.graphics import theme
from game.ui.graphics.portraits import portrait
from game.ui.screens.backdrop.camp import art_size, shine
from game.ui.screens.backdrop.night_sky import STAR_SHADES, sky, sparkle
from game.ui.screens.backdrop.ruin import gate_foot, ruin, starlit_stair

SECONDS = 14.0  # until the last star is home
FLIGHT = 3.2
STARLESS, STARLIT = (34, 36, 60), (190, 200, 240)
WATCHERS = [(-46, 24), (-64, 20), (-82, 27), (-100, 22)]  # from the foot of the gate


def draw_returning_stars(surface: pygame.Surface, time: float, party: Sequence[Look]) -> None:
    zoom, size = art_size(surface.size)
    x, y = gate_foot(size)
    dawn = min(1, time / SECONDS)
    picture = sky(size).copy()
    picture.fill(theme.mix((40, 40, 56), (255, 255, 255), round(dawn, 2)), special_flags=pygame.BLEND_RGB_MULT)
    stars = _stars(size)
    for index, (leaves, _, home) in enumerate(stars):
        if (settled := time - leaves - FLIGHT) >= 0:
            _settled(picture, (round(home.x), round(home.y)), index, settled)

    land = ruin(size).copy()
    for index, (look, (dx, dy)) in enumerate(zip(party, WATCHERS, strict=False)):
        figure = portrait(look, int(time * 1.6 + index * 0.6))
        land.blit(figure, figure.get_rect(midbottom=(x + dx, y + dy)))
    light = pygame.Surface(size)
    light.fill(theme.mix(STARLESS, STARLIT, round(dawn, 2)))
    shine(light, (x, y - 4), 120, (110, 160, 210))
    land.blit(light, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(land)
    starlit_stair(picture)

    gate = Vector2(x, y - 12)
    shine(picture, (x, y - 16), 20 + round(40 * (1 - dawn)), (50, 90, 130))
    for leaves, bend, home in stars:
        if 0 < (share := (time - leaves) / FLIGHT) < 1:
            for lag, shade in enumerate((0, 0, 1, 1, 2, 3)):
                along = max(0, share - 0.006 * (5 - lag))
                along *= 2 - along
                spot = gate.lerp(bend, along).lerp(bend.lerp(home, along), along)
                picture.set_at((round(spot.x), round(spot.y)), STAR_SHADES[shade])
    surface.blit(pygame.transform.scale_by(picture, zoom))


def _settled(picture: pygame.Surface, spot: tuple[int, int], index: int, seconds: float) -> None:
    """Each flares as it arrives, and some twinkle ever after."""
    if seconds < 0.5:
        sparkle(picture, spot, 3 - int(seconds * 6))
    elif index % 9 == 0:
        sparkle(picture, spot, (0, 0, 1, 2, 1, 0)[int(seconds * 3) % 6])
    else:
        picture.set_at(spot, STAR_SHADES[1 + index % 3])


@lru_cache(maxsize=2)
def _stars(size: tuple[int, int]) -> list[tuple[float, Vector2, Vector2]]:
    """When each leaves the gate, the point that its flight bends towards, and its place in the sky."""
    chance, (x, y) = Random(8), gate_foot(size)
    return [
        (
            chance.triangular(0, SECONDS - FLIGHT, 2.5),
            Vector2(x + chance.gauss(0, 9), chance.uniform(-10, y - 110)),
            Vector2(chance.randrange(size[0]), chance.randrange(size[1] - 84)),
        )
        for _ in range(size[0] * size[1] // 130)
    ]
