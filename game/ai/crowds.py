"""Ways through a crowd in one bare room, where a search square by square would cost more than the fight.

The room is a whole number with a bit for each square, so one flood step is a few shifts.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.core.grid import DIRECTIONS, Grid, Square, Terrain
from game.engine.space.paths import Path


@lru_cache(maxsize=8)
def _floor(grid: Grid) -> tuple[dict[Square, int], int]:
    squares = ((x, y) for y, row in enumerate(grid.rows) for x, terrain in enumerate(row) if terrain == Terrain.FLOOR)
    bits = {(x, y): 1 << y * (grid.width + 1) + x for x, y in squares}
    return bits, sum(bits.values())


def flood_way(grid: Grid, start: Square, goals: Iterable[Square], blocked: Iterable[Square]) -> Path | None:
    """A shortest way to a square beside any of the goals, through none of the blocked squares."""
    bits, floor = _floor(grid)
    row, here = grid.width + 1, bits[start]
    reached = sum(map(bits.__getitem__, goals))
    passable = floor & ~reached & ~sum(map(bits.__getitem__, blocked)) | here
    rings: list[int] = []
    ring = reached
    while not ring & here:
        rings.append(ring)
        ring |= ring << 1 | ring >> 1
        ring = (ring | ring << row | ring >> row) & passable & ~reached
        if not ring:
            return None
        reached |= ring
    (x, y), path = start, []
    for ring in reversed(rings[1:]):
        for dx, dy in DIRECTIONS:
            if bits.get((x + dx, y + dy), 0) & ring:
                x, y = x + dx, y + dy
                break
        path.append((x, y))
    return tuple(path)
