"""Small geometry on squares."""

from collections.abc import Collection, Iterable

from game.core.grid import Square

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def moved(square: Square, step: Square, times: int = 1) -> Square:
    return square[0] + step[0] * times, square[1] + step[1] * times


def block(left: int, top: int, width: int, height: int) -> list[Square]:
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def disc(centre: Square, radius: int) -> list[Square]:
    span = range(-radius, radius + 1)
    return [moved(centre, (x, y)) for y in span for x in span if x * x + y * y <= radius * (radius + 1)]


def gap(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def bounds(squares: Iterable[Square]) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def joined_to(start: Square, squares: Collection[Square]) -> list[Square]:
    found, seen = [start], {start}
    for x, y in found:
        for near in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if near in squares and near not in seen:
                seen.add(near)
                found.append(near)
    return found
