"""Small tools for surfaces. None needs a display."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable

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
