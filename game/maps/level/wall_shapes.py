"""Fits walls that were drawn as shapes to the grid. Every polygon here is measured in squares."""

import math
from collections.abc import Iterable, Iterator

from game.core.grid import Square
from game.maps.tiled.shapes import Point, covered_runs

Polygon = list[Point]
_SEAM = 0.25  # a centre with a shape this near on two opposite sides is in a crack, not a doorway
_SHORTEST_FENCE = 0.75  # anything shorter is a post, which can be walked round


def covered_squares(polygons: Iterable[Polygon], columns: range, rows: range) -> bytes:
    """A byte a square, row by row: 1 where the shapes cover its centre, or leave only a crack there."""
    probes = ((0, 0), (-_SEAM, 0), (_SEAM, 0), (0, -_SEAM), (0, _SEAM))
    size = len(columns) * len(rows)
    grids = [bytearray(size) for _ in probes]
    for polygon in polygons:
        for (across, down), grid in zip(probes, grids, strict=True):
            for y, first, stop in covered_runs([(x - across, y - down) for x, y in polygon], columns, rows):
                row = (y - rows.start) * len(columns) - columns.start
                grid[row + first : row + stop] = b"\1" * (stop - first)
    centre, left, right, above, below = map(int.from_bytes, grids)
    return (centre | (left & right) | (above & below)).to_bytes(size)


def fenced_steps(polygon: Polygon, columns: range, rows: range) -> Iterator[tuple[Square, Square]]:
    """The pairs of neighbouring squares that a thin shape runs between, touching the centre of neither."""
    xs, ys = zip(*polygon, strict=True)
    across, down = _centres_between(min(xs), max(xs)), _centres_between(min(ys), max(ys))
    if not across and max(ys) - min(ys) >= _SHORTEST_FENCE:
        for y in range(max(down.start, rows.start), min(down.stop, rows.stop)):
            yield (across.start - 1, y), (across.start, y)
    if not down and max(xs) - min(xs) >= _SHORTEST_FENCE:
        for x in range(max(across.start, columns.start), min(across.stop, columns.stop)):
            yield (x, down.start - 1), (x, down.start)


def _centres_between(low: float, high: float) -> range:
    return range(math.ceil(low - 0.5), math.ceil(high - 0.5))
