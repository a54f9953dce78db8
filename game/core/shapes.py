"""The squares that each shape of area covers on an open floor. Those nearest to where it starts come first."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from game.core.grid import Direction, Square, around, distance

BLOCK: Final = "block"
LINE: Final = "line"
CONE: Final = "cone"
BURST: Final = "burst"
WALL: Final = "wall"
CHAIN: Final = "chain"
SHAPES: Final = (BLOCK, LINE, CONE, BURST, WALL, CHAIN)
FROM_THE_CASTER: Final = (LINE, CONE, BURST)
LEAP: Final = 3  # squares, from one link of a chain to the next
_AXES: Final[tuple[Direction, ...]] = ((1, 0), (1, 1), (0, 1), (-1, 1))  # each an eighth of a turn from the last


def squares_of(
    shape: str, origin: Square, aimed: Square, size: int, turn: int = 0, foes: Iterable[Square] = ()
) -> list[Square]:
    """`origin` is the caster's square. A wall may `turn`, and a chain leaps among the `foes`."""
    towards = aimed[0] - origin[0], aimed[1] - origin[1]
    if shape == CHAIN:
        return _chain(aimed, size, foes)
    if shape == LINE:
        return _from(origin, _line(towards, size))
    if shape == CONE:
        return _from(origin, _cone(towards, size))
    if shape == BURST:
        return _from(origin, _ring(size))
    if shape == WALL:
        return _from(aimed, _wall(towards, size, turn))
    corner = -((size - 1) // 2)
    return _from(aimed, [(corner + x, corner + y) for y in range(size) for x in range(size)])


def size_in_words(shape: str, size: int) -> str:
    if shape == BLOCK:
        return f"{size} × {size}"
    return f"{size} foes" if shape == CHAIN else f"{size} out" if shape == BURST else f"{size} long"


def _from(start: Square, steps: Iterable[Direction]) -> list[Square]:
    return [(start[0] + dx, start[1] + dy) for dx, dy in steps]


def _line(towards: Direction, length: int) -> list[Direction]:
    gap = distance(towards, (0, 0))
    return [(round(towards[0] * n / gap), round(towards[1] * n / gap)) for n in range(1, length + 1)] if gap else []


@lru_cache(maxsize=32)
def _ring(radius: int) -> tuple[Direction, ...]:
    return tuple(sorted([step for step in around((0, 0), radius) if step != (0, 0)], key=_length_squared))


@lru_cache(maxsize=512)
def _cone(towards: Direction, length: int) -> tuple[Direction, ...]:
    """A quarter of a burst: all that is within 45 degrees of the aim."""
    whole = _length_squared(towards)
    along = [(step, _dot(step, towards)) for step in _ring(length)]
    return tuple([step for step, dot in along if dot > 0 and 2 * dot * dot >= whole * _length_squared(step)])


def _wall(towards: Direction, length: int, turn: int) -> list[Direction]:
    """Unturned, it lies across the caster's line of sight. A slanting one is a staircase, so nobody slips through."""
    slants = [_dot(axis, towards) ** 2 / _length_squared(axis) for axis in _AXES]
    dx, dy = _AXES[(slants.index(min(slants)) + turn) % len(_AXES)]
    places = sorted(range(-((length - 1) // 2), length // 2 + 1), key=abs)
    return [(dx * ((n + 1) // 2), dy * (n // 2)) if dx and dy else (dx * n, dy * n) for n in places]


def _chain(first: Square, links: int, foes: Iterable[Square]) -> list[Square]:
    chain, left = [first], set(foes) - {first}
    while len(chain) < links:
        x, y = last = chain[-1]
        near = [(_length_squared((one[0] - x, one[1] - y)), one) for one in left if distance(one, last) <= LEAP]
        if not near:
            break
        chain.append(min(near)[1])
        left.remove(chain[-1])
    return chain


def _dot(one: Direction, other: Direction) -> int:
    return one[0] * other[0] + one[1] * other[1]


def _length_squared(step: Direction) -> int:
    return _dot(step, step)
