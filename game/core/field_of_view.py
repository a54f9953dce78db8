"""Symmetric field of view: if A sees B's floor square, B sees A's."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from game.core.grid import ROCK, Grid, Square

FARTHEST_SIGHT = 18
Quadrant = tuple[int, int, int, int]  # the steps on the map for one row outwards, and for one column across
Slope = tuple[int, int]  # an exact fraction: columns over rows
Wedge = tuple[int, Slope, Slope]  # light: the row that it has come to, and its two edges

_QUADRANTS = ((0, -1, 1, 0), (0, 1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))


@lru_cache(maxsize=384)
def field_of_view(grid: Grid, screens: frozenset[Square], origin: Square, radius: int) -> frozenset[Square]:
    """`screens` are the squares besides rock that stop sight. Both are themselves seen."""
    seen: set[Any] = {origin}
    for quadrant in _QUADRANTS:
        _scan(grid, screens, origin, radius, quadrant, seen)
    return frozenset(seen)


def _scan(
    grid: Grid, screens: frozenset[Square], origin: Square, radius: int, quadrant: Quadrant, seen: set[Any]
) -> None:
    """Adds one quadrant to `seen`, a row at a time."""
    rows, width, height = grid.rows, grid.width, grid.height
    out_x, out_y, across_x, across_y = quadrant

    def is_blocked(depth: int, column: int) -> bool:
        x = origin[0] + depth * out_x + column * across_x
        y = origin[1] + depth * out_y + column * across_y
        return not (0 <= x < width and 0 <= y < height) or rows[y][x] in ROCK or (x, y) in screens

    def is_crack(depth: int, column: int, side: int) -> bool:
        """Two walls meet at this square's far corner, with open ground beyond. Nothing passes between them."""
        walls_meet = is_blocked(depth, column + side) and is_blocked(depth + 1, column)
        return walls_meet and not is_blocked(depth + 1, column + side)

    def beyond(depth: int, first: int, last: int, low: Slope, high: Slope) -> Wedge:
        """The light that goes on through a row's open squares, from column `first` to `last`."""
        if first <= 0 and first * low[1] > low[0] * (depth + 1) and is_crack(depth, first, -1):
            low = (first, depth + 1)
        if last >= 0 and last * high[1] < high[0] * (depth + 1) and is_crack(depth, last, 1):
            high = (last, depth + 1)
        return depth + 1, low, high

    wedges = [beyond(0, 0, 0, (-1, 1), (1, 1))]
    while wedges:
        depth, (low, low_run), (high, high_run) = wedges.pop()
        if depth > radius:
            continue
        first = (2 * depth * low + low_run) // (2 * low_run)
        last = -((high_run - 2 * depth * high) // (2 * high_run))
        was_blocked = None
        for column in range(first, last + 1):
            x = origin[0] + depth * out_x + column * across_x
            y = origin[1] + depth * out_y + column * across_y
            inside = 0 <= x < width and 0 <= y < height
            blocked = not inside or rows[y][x] in ROCK or (x, y) in screens
            centre_lit = column * low_run >= depth * low and column * high_run <= depth * high
            if inside and (blocked or centre_lit):
                seen.add(grid.squares_of_row(y)[x])
            if was_blocked and not blocked:
                first, low, low_run = column, 2 * column - 1, 2 * depth
            elif was_blocked is False and blocked:
                wedges.append(beyond(depth, first, column - 1, (low, low_run), (2 * column - 1, 2 * depth)))
            was_blocked = blocked
        if was_blocked is False:
            wedges.append(beyond(depth, first, last, (low, low_run), (high, high_run)))


def environs(eyes: Sequence[Square], reach: int) -> tuple[range, range]:
    """The columns and the rows within reach of any eye. Testing these first spares a large map most distances."""
    xs, ys = [x for x, _ in eyes] or [0], [y for _, y in eyes] or [0]
    return range(min(xs) - reach, max(xs) + reach + 1), range(min(ys) - reach, max(ys) + reach + 1)
