"""The shape that each family of spells draws in the air.

A shape takes its progress, from 0 to 1, and gives glowing points in squares from its middle, with y downwards.
"""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.ui.graphics.theme import Colour
from game.ui.play.animation.camera import ART

Points = Iterator[Vector2]
Shape = Callable[[float], Points]
FEET = Vector2(0, 0.35)
HEART = (".#.#.", "#####", "#####", ".###.", "..#..")
CROSS = ("..#..", "..#..", "#####", "..#..", "..#..")
RUNES = (("#.#", "##.", "#.#", "#.."), ("###", ".#.", "#.#", "#.#"), ("#..", "##.", "#.#", "##."))


def _polar(radius: float, degrees: float, flatten: float = 1) -> Vector2:
    x, y = Vector2(radius, 0).rotate(degrees)
    return Vector2(x, y * flatten)


def _outline(*corners: Vector2) -> Points:
    for start, end in pairwise(corners):
        steps = max(1, round(start.distance_to(end) * ART))
        yield from (start.lerp(end, step / steps) for step in range(steps + 1))


def _ring(radius: float, flatten: float = 1, spacing: float = 1) -> Points:
    dots = max(4, round(math.tau * radius * ART / spacing))
    return (_polar(radius, 360 * index / dots, flatten) for index in range(dots))


def _stamp(rows: tuple[str, ...], at: Vector2) -> Points:
    cells = ((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "#")
    return (at + Vector2(x - len(rows[0]) // 2, y - len(rows) // 2) / ART for x, y in cells)


def _eased(progress: float) -> float:
    return 1 - (1 - min(1, progress)) ** 3


def twinkle(progress: float) -> Points:
    for index in range(4):
        at, arm = _polar(0.45, 100 * index - 120), 0.2 * max(0, math.sin(math.pi * (1.6 * progress - index * 0.2)))
        yield from _outline(at - (arm, 0), at + Vector2(arm, 0))
        yield from _outline(at - (0, arm), at + Vector2(0, arm))


def impact(progress: float) -> Points:
    for degrees in range(22, 360, 45):
        yield from _outline(_polar(0.3 + 0.6 * progress, degrees), _polar(0.3 + 0.65 * _eased(progress), degrees))


def shockwave(progress: float) -> Points:
    yield from _ring(0.3 + 0.9 * _eased(progress))
    yield from _ring(0.1 + 0.9 * progress, spacing=2)


def mirage(progress: float) -> Points:
    for row in range(-5, 4):
        sway = Vector2(0.3 * math.sin(row * 1.3 + progress * 14), row / 7)
        yield from _outline(sway - (0.22, 0), sway + Vector2(0.22, 0))


def eye(progress: float) -> Points:
    above, lid = Vector2(0, -1.1), 0.3 * min(1, 2.5 * math.sin(math.pi * progress))
    for side in (-1, 1):
        yield from _outline(*(above + Vector2(x / 7, side * lid * (1 - (x / 4) ** 2)) for x in range(-4, 5)))
    yield from (above + point for point in _ring(lid / 2.5))
    yield from _ring(0.5 + 3 * progress, spacing=4)


def blessing(progress: float) -> Points:
    yield from (FEET + point for point in _ring(0.55, 0.4))
    for index, x in enumerate((-0.45, 0.4, 0, -0.2, 0.25)):
        if 0 < (risen := 1.7 * progress - index * 0.17) < 1:
            yield from _stamp(CROSS, Vector2(x, 0.3 - 1.5 * risen))


def hearts(progress: float) -> Points:
    for degrees in (0, 120, 240):
        yield from _stamp(HEART, _polar(0.55, degrees + 420 * progress, 0.35) - (0, 0.3 + 0.6 * progress))


def lift(progress: float) -> Points:
    for index in range(3):
        height = Vector2(0, 0.4 - 1.3 * ((1.5 * progress + index / 3) % 1))
        yield from _outline(height + Vector2(-0.45, 0.2), height, height + Vector2(0.45, 0.2))


def shield(progress: float) -> Points:
    radius, turn = 1.3 - 0.6 * _eased(2 * progress), 30 + 60 * _eased(2 * progress)
    for size in (radius, radius - 0.15):
        yield from _outline(*(_polar(size, turn + 60 * index) - (0, 0.1) for index in range(7)))


def runes(progress: float) -> Points:
    for index in range(6):
        yield from _stamp(RUNES[index % len(RUNES)], _polar(0.95 - 0.45 * progress, 60 * index + 150 * progress))


def rift(progress: float) -> Points:
    width = 0.5 * math.sin(math.pi * progress)
    yield from _outline(
        *(Vector2(corner) for corner in ((0, -1.5), (width, -0.3), (0, 0.6), (-width, -0.3), (0, -1.5)))
    )
    for degrees in range(0, 360, 30):
        yield _polar(1.5 * (1 - progress), degrees + 70 * progress) - (0, 0.3)


def summoning_circle(progress: float) -> Points:
    radius = 1.1 * _eased(2.5 * progress)
    star = _outline(*(_polar(radius, 144 * index + 60 * progress, 0.55) for index in range(6)))
    return (FEET + point for point in (*_ring(radius, 0.55), *star))


def whirlwind(progress: float) -> Points:
    for step in range(round(110 * _eased(1.5 * progress))):
        yield _polar(0.2 + step / 200, step * 13 - 900 * progress, 0.3) + FEET - (0, step / 75)


def shattering(progress: float) -> Points:
    apart = 0.7 * max(0, progress - 0.4)
    for degrees in range(45, 360, 90):
        away = _polar(apart, degrees)
        yield from _outline(away, away + _polar(0.6, degrees))
        yield from (away + _polar(0.6, degrees + turn) for turn in range(-36, 37, 6))


def lightning(reach: Vector2) -> Shape:
    """From the middle to `reach`."""

    def shape(progress: float) -> Points:
        joints, aside = max(2, round(reach.length() * 2)), reach.rotate(90) / (reach.length() or 1)
        corners = [reach * index / joints for index in range(joints + 1)]
        for index in range(1, joints):  # both ends stay where they are
            corners[index] += aside * (0.25 * math.sin(index * 12.9 + int(progress * 4) * 2.1))
        return _outline(*corners)

    return shape


def tether(reach: Vector2) -> Shape:
    """A rippling thread from the middle to `reach`."""

    def shape(progress: float) -> Points:
        steps, aside = max(1, round(reach.length() * ART / 2)), reach.rotate(90) / (reach.length() or 1)
        for step in range(round(steps * min(1, 3 * progress))):
            yield reach * step / steps + aside * 0.14 * math.sin(step * 0.5 - progress * 20)

    return shape


class Family(NamedTuple):
    shape: Shape
    colour: Colour | None = None  # or else that of the spell's look
    reaches: str = ""  # how it gets to its target: as a "missile", along a "tether", or unseen


FAMILIES = {
    "cantrip": Family(twinkle),
    "bolt": Family(impact, reaches="missile"),
    "blast": Family(shockwave, reaches="missile"),
    "illusion": Family(mirage, (170, 150, 255)),
    "divination": Family(eye, (130, 225, 255)),
    "life": Family(blessing),
    "charm": Family(hearts, (255, 130, 180), "tether"),
    "telekinesis": Family(lift, reaches="tether"),
    "ward": Family(shield, (120, 190, 255)),
    "enchantment": Family(runes, (255, 210, 90)),
    "teleport": Family(rift),
    "summoning": Family(summoning_circle, (120, 240, 190)),
    "polymorph": Family(whirlwind, reaches="tether"),
    "counter": Family(shattering, (255, 240, 240), "tether"),
}
