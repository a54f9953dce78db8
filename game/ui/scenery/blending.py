"""Tiled's blend modes, by the formulas of the SVG compositing standard."""

import math
import sys
from collections.abc import Callable, Mapping
from functools import cache

import pygame

from game.ui.scenery.surfaces import straightened

_STRIP = 64  # rows blended at a time, which bounds the memory that a large picture takes


def _hard_light(above: float, below: float) -> float:
    return 2 * above * below if above <= 0.5 else 1 - 2 * (1 - above) * (1 - below)


def _soft_light(above: float, below: float) -> float:
    if above <= 0.5:
        return below - (1 - 2 * above) * below * (1 - below)
    lifted = ((16 * below - 12) * below + 4) * below if below <= 0.25 else math.sqrt(below)
    return below + (2 * above - 1) * (lifted - below)


def _dodge(above: float, below: float) -> float:
    return min(1, below / (1 - above)) if above < 1 else float(below > 0)


# Each mixes one channel of a layer with the same channel of what lies below it, from 0 to 1.
_FORMULAS: Mapping[str, Callable[[float, float], float]] = {
    "multiply": lambda above, below: above * below,
    "screen": lambda above, below: above + below - above * below,
    "overlay": lambda above, below: _hard_light(below, above),
    "darken": min,
    "lighten": max,
    "color-dodge": _dodge,
    "color-burn": lambda above, below: 1 - _dodge(1 - above, 1 - below),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda above, below: abs(above - below),
    "exclusion": lambda above, below: above + below - 2 * above * below,
}


def blend(target: pygame.Surface, picture: pygame.Surface, place: tuple[int, int], mode: str) -> None:
    """Both surfaces have premultiplied alpha. As in Tiled, an unknown mode is the normal one."""
    if mode not in _FORMULAS:
        target.blit(
            picture, place, special_flags=pygame.BLEND_RGBA_ADD if mode == "add" else pygame.BLEND_PREMULTIPLIED
        )
        return
    shared = target.get_rect().clip(picture.get_rect(topleft=place))
    for top in range(shared.top, shared.bottom, _STRIP):
        strip = shared.clip(shared.left, top, shared.width, _STRIP)
        above = picture.subsurface(strip.move(-place[0], -place[1]))
        if drawn := above.get_bounding_rect():
            area = drawn.move(strip.topleft)
            mixed = _mixed(above.subsurface(drawn), target.subsurface(area), _table(mode))
            target.blit(mixed, area, special_flags=pygame.BLEND_PREMULTIPLIED)


def _mixed(above: pygame.Surface, below: pygame.Surface, table: bytes) -> pygame.Surface:
    """The upper picture, recoloured as far as the lower is opaque."""
    upper, lower = (pygame.image.tobytes(straightened(surface.copy()), "RGBA") for surface in (above, below))
    pairs = bytearray(2 * len(upper))
    pairs[0::2], pairs[1::2] = (lower, upper) if sys.byteorder == "little" else (upper, lower)
    colours = bytes(map(table.__getitem__, memoryview(pairs).cast("H")))
    result = _surface(upper, b"\xff" * (len(upper) // 4), above.size)
    result.blit(_surface(colours, lower[3::4], above.size))
    return _surface(pygame.image.tobytes(result, "RGBA"), upper[3::4], above.size).premul_alpha()


def _surface(colours: bytes, alphas: bytes, size: tuple[int, int]) -> pygame.Surface:
    pixels = bytearray(colours)
    pixels[3::4] = alphas
    return pygame.image.frombytes(bytes(pixels), size, "RGBA")


@cache
def _table(mode: str) -> bytes:
    """The formula's result for each pair of bytes, at 256 × above + below."""
    formula = _FORMULAS[mode]
    return bytes(round(255 * formula(above / 255, below / 255)) for above in range(256) for below in range(256))
