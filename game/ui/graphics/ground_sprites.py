"""Pictures of what lies on the ground, with a soft edge wherever a patch of it ends.

Surfaces are cached and shared: copy one before changing it.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import product

import pygame

from game.ui.graphics.sprites import frame_count, has_sprite, sprite, sprite_cache

SIZE = 16
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
ROUNDING = 5
# The floor shows through these, out of 255.
OPACITY = {"ice": 190, "water": 215, "web": 160, "grass": 225, "gas": 170, "smoke": 215, "ash": 230}
# These thin out over so many pixels at their edge.
FADES = {"gas": 5, "smoke": 5, "ash": 2}

Joins = tuple[bool, ...]  # for each of AROUND, whether the patch goes on there


def ground_sprite(
    surface: str, x: int, y: int, goes_on: Callable[[int, int], bool], frame: int = 0, scale: int = 1
) -> pygame.Surface:
    """The picture of a surface on the square x, y. `goes_on` says whether it also lies on another square."""
    names = variants(surface)
    name = names[(x * 73856093 ^ y * 19349663) % 101 % len(names)]
    has_edge = surface in FADES or has_sprite(f"rim/{surface}")
    joins = tuple(goes_on(x + dx, y + dy) for dx, dy in AROUND) if has_edge else ()
    return _picture(surface, name, joins, frame % frame_count(name), scale)


@sprite_cache(64)
def variants(surface: str) -> tuple[str, ...]:
    others = (f"ground/{surface}-{number}" for number in range(2, 10))
    return f"ground/{surface}", *filter(has_sprite, others)


@sprite_cache(2048)
def _picture(surface: str, name: str, joins: Joins, frame: int, scale: int) -> pygame.Surface:
    picture = sprite(name, frame).copy()
    if joins:
        _cut_edge(picture, surface, joins)
    picture.fill((255, 255, 255, OPACITY.get(surface, 255)), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.scale_by(picture, scale)


def _cut_edge(picture: pygame.Surface, surface: str, joins: Joins) -> None:
    """A rim is a row of colours, from the edge inwards."""
    fade, rim = FADES.get(surface, 0), sprite(f"rim/{surface}")
    for place, depth in _depths(joins):
        if fade:
            colour = picture.get_at(place)
            colour.a = 255 * min(max(0, depth + 2), fade) // fade
            picture.set_at(place, colour)
        elif depth < rim.width:
            picture.set_at(place, rim.get_at((depth, 0)) if depth >= 0 else (0, 0, 0, 0))


@cache
def _depths(joins: Joins) -> list[tuple[tuple[int, int], int]]:
    """The pixels near the patch's edge, and how far inside it each lies; less than 0 is outside."""
    ends = {step for step, joined in zip(AROUND, joins, strict=True) if not joined}
    depths = []
    for x, y in product(range(SIZE), repeat=2):
        dx, dy = (-1 if x < SIZE / 2 else 1), (-1 if y < SIZE / 2 else 1)
        across, down = min(x, SIZE - 1 - x) + 0.5, min(y, SIZE - 1 - y) + 0.5
        if (dx, 0) in ends and (0, dy) in ends:
            inset = min(across, down, ROUNDING + 1 - math.hypot(_short_of(across), _short_of(down)))
        elif (dx, 0) in ends or (0, dy) in ends:
            inset = across if (dx, 0) in ends else down
        elif (dx, dy) in ends:
            inset = math.hypot(across, down)
        else:
            continue
        # The wave repeats with each square, so that the edges of neighbours meet.
        wave = 1.1 + 0.8 * math.sin((x + y) * math.tau / SIZE + 1)
        depths.append(((x, y), math.floor(inset - wave)))
    return depths


def _short_of(inset: float) -> float:
    return max(0, ROUNDING + 1 - inset)
