"""Small tools for surfaces. None needs a display.

Scenery is painted with premultiplied alpha, since SDL's usual blend is wrong when both pixels are translucent.
"""

import math
import sys
from array import array
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame

_OVERHEAD = 512  # bytes charged for a surface, however small


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def rescale(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Keeps pixels square and even: it enlarges by a whole number, then smooths away the excess."""
    width, height = surface.size
    enlarged = width * math.ceil(size[0] / width), height * math.ceil(size[1] / height)
    if enlarged != surface.size:
        surface = pygame.transform.scale(surface, enlarged)
    return surface if enlarged == size else pygame.transform.smoothscale(surface, size)


def straightened(surface: pygame.Surface) -> pygame.Surface:
    """Undoes premultiplied alpha, in place."""
    straight = lru_cache(2**16)(_straight_pixel)
    for y in range(surface.height):
        row = surface.subsurface(0, y, surface.width, 1)
        pixels = pygame.image.tobytes(row, "RGBA")
        if pixels[3::4].strip(b"\x00\xff"):
            mended = array("I", map(straight, memoryview(pixels).cast("I")))
            row.fill((0, 0, 0, 0))
            row.blit(pygame.image.frombytes(mended.tobytes(), row.size, "RGBA"))
    return surface


def _straight_pixel(pixel: int) -> int:
    *colour, alpha = pixel.to_bytes(4, sys.byteorder)
    return int.from_bytes([*(min(255, round(part * 255 / (alpha or 1))) for part in colour), alpha], sys.byteorder)


class SurfaceCache:
    """Keeps the surfaces that were used last, up to a number of bytes."""

    def __init__(self, most_bytes: int) -> None:
        self.held_bytes = 0
        self._most_bytes = most_bytes
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self.held_bytes += _bytes(surface)
        while self.held_bytes > self._most_bytes and len(self._surfaces) > 1:
            self.held_bytes -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface


def _bytes(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + _OVERHEAD
