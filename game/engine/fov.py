"""Symmetric field of view: if A sees B's floor square, B sees A's."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.grid import ROCK, Grid
from game.engine.level import Square

FARTHEST_SIGHT = 18
# Each quadrant as the map steps for one row outwards and one column across.
_QUADRANTS = ((0, -1, 1, 0), (0, 1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))


@lru_cache(maxsize=384)
def field_of_view(grid: Grid, screens: frozenset[Square], origin: Square, radius: int) -> frozenset[Square]:
    """`screens` are the squares besides rock that stop sight. Both are themselves seen."""
    seen = {origin}
    rows, width, height = grid.rows, grid.width, grid.height
    for out_x, out_y, across_x, across_y in _QUADRANTS:
        # A wedge of light: its depth, then its two edges as exact slopes (rise, run).
        wedges = [(1, -1, 1, 1, 1)]
        while wedges:
            depth, low, low_run, high, high_run = wedges.pop()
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
                    seen.add((x, y))
                if was_blocked and not blocked:
                    low, low_run = 2 * column - 1, 2 * depth
                elif was_blocked is False and blocked:
                    wedges.append((depth + 1, low, low_run, 2 * column - 1, 2 * depth))
                was_blocked = blocked
            if was_blocked is False:
                wedges.append((depth + 1, low, low_run, high, high_run))
    return frozenset(seen)


def environs(eyes: Sequence[Square], reach: int) -> tuple[range, range]:
    """The columns and the rows within reach of any eye. Testing these first spares a large map most distances."""
    xs, ys = [x for x, _ in eyes] or [0], [y for _, y in eyes] or [0]
    return range(min(xs) - reach, max(xs) + reach + 1), range(min(ys) - reach, max(ys) + reach + 1)
