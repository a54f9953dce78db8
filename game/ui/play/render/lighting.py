"""The light map: torches and fog, worked out at a few samples a square and multiplied over the tiles."""

import math
from collections.abc import Iterable
from functools import lru_cache

import pygame

from game.ui.play.animation.effects import Glow
from game.ui.play.animation.fog import Fog

SAMPLES = 4
BRIGHTEST = (192, 166, 142)
STRENGTH = 0.44


def flicker(clock: float, phase: float) -> float:
    return 0.9 + 0.05 * math.sin(clock * 7.3 + phase) + 0.03 * math.sin(clock * 13.1 + phase * 2.7)


def illuminate(tiles: pygame.Surface, area: pygame.Rect, fog: Fog, glows: Iterable[Glow]) -> None:
    """Light `tiles`, which is a picture of the squares in `area`."""
    light = pygame.Surface((area.width * SAMPLES, area.height * SAMPLES))
    for glow in glows:
        _shine(light, area, glow)
    light.blit(_softened(fog.in_sight.shown, area), special_flags=pygame.BLEND_RGB_MULT)
    light.blit(_softened(fog.tint.shown, area), special_flags=pygame.BLEND_RGB_ADD)
    light.blit(_plain(light.size, BRIGHTEST), special_flags=pygame.BLEND_RGB_MIN)
    # The soft edge is pushed back inside the known squares, so that nothing beyond them shows.
    edge = _softened(fog.charted.shown, area, blur=1)
    edge.blit(_plain(edge.size, (127, 127, 127)), special_flags=pygame.BLEND_RGB_SUB)
    edge.blit(edge.copy(), special_flags=pygame.BLEND_RGB_ADD)
    light.blit(edge, special_flags=pygame.BLEND_RGB_MULT)
    tiles.blit(pygame.transform.smoothscale(light, tiles.size), special_flags=pygame.BLEND_RGB_MULT)
    tiles.blit(tiles.copy(), special_flags=pygame.BLEND_RGB_ADD)


def _shine(light: pygame.Surface, area: pygame.Rect, glow: Glow) -> None:
    x, y = glow.place
    if not area.inflate(2 * glow.radius + 2, 2 * glow.radius + 2).collidepoint(x, y):
        return
    radius = min(glow.radius, 24)
    pool = _pool(radius, glow.colour) if glow.reaches is None else _shadowed_pool(glow._replace(power=1, radius=radius))
    pool = pool.copy()
    level = max(0, min(255, round(255 * glow.power)))
    pool.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
    centre = round((x + 0.5 - area.x) * SAMPLES), round((y + 0.5 - area.y) * SAMPLES)
    light.blit(pool, pool.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=64)
def _pool(radius: float, colour: tuple[int, int, int]) -> pygame.Surface:
    reach = round((math.ceil(radius) + 1.5) * SAMPLES)
    pool = pygame.Surface((2 * reach, 2 * reach))
    red, green, blue = colour
    for distance in range(reach, 0, -1):
        share = STRENGTH * (1 - distance / reach) ** 1.25
        # Blue falls away first, as it does in firelight.
        shade = (red * share, green * share * 0.8, blue * share * (0.25 if red > blue else 1))
        pygame.draw.circle(pool, [round(part) for part in shade], (reach, reach), distance)
    return pool


@lru_cache(maxsize=256)
def _shadowed_pool(glow: Glow) -> pygame.Surface:
    pool = _pool(glow.radius, glow.colour).copy()
    side = pool.width // SAMPLES
    reached = pygame.Surface((side, side))
    for x, y in glow.reaches or ():
        reached.set_at((x - round(glow.place[0]) + side // 2, y - round(glow.place[1]) + side // 2), "white")
    pool.blit(_softened(reached, reached.get_rect()), special_flags=pygame.BLEND_RGB_MULT)
    return pool


def _softened(squares: pygame.Surface, area: pygame.Rect, blur: int = 2) -> pygame.Surface:
    part = pygame.Surface(area.size)
    part.blit(squares, (-area.x, -area.y))
    return _blurred(pygame.image.tobytes(part, "RGB"), area.size, blur).copy()


@lru_cache(maxsize=8)
def _blurred(pixels: bytes, size: tuple[int, int], blur: int) -> pygame.Surface:
    part = pygame.Surface(size)
    part.blit(pygame.image.frombytes(pixels, size, "RGB"))
    return pygame.transform.box_blur(pygame.transform.scale_by(part, SAMPLES), blur)


@lru_cache(maxsize=4)
def _plain(size: tuple[int, int], colour: tuple[int, int, int]) -> pygame.Surface:
    plain = pygame.Surface(size)
    plain.fill(colour)
    return plain
