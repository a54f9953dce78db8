"""The outlines of Tiled's objects, and the squares that they cover."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

Point = tuple[float, float]
_CORNER_STEPS = 12


@dataclass(frozen=True, slots=True)
class Shape:
    form: str  # rectangle, ellipse, capsule, point, polygon, polyline or text
    anchor: Point
    size: Point
    rotation: float = 0  # degrees clockwise about the anchor
    corner: Point = (0, 0)  # the top left, from the anchor
    points: tuple[Point, ...] = ()  # from the anchor

    def place(self, point: Point) -> Point:
        """From the shape's own frame to its layer's."""
        angle = math.radians(self.rotation)
        sin, cos = round(math.sin(angle), 12), round(math.cos(angle), 12)  # exact at right angles
        return self.anchor[0] + point[0] * cos - point[1] * sin, self.anchor[1] + point[0] * sin + point[1] * cos

    @property
    def centre(self) -> Point:
        if self.points:
            xs, ys = zip(*self.points, strict=True)
            return self.place(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2))
        return self.place((self.corner[0] + self.size[0] / 2, self.corner[1] + self.size[1] / 2))

    def polygons(self, line_width: float) -> list[list[Point]]:
        if self.form in ("point", "text"):
            return []
        if self.form == "polyline":
            outlines = [_stroke(start, end, line_width / 2) for start, end in pairwise(self.points)]
        else:
            outlines = [list(self.points) or self._box()]
        return [[self.place(point) for point in outline] for outline in outlines]

    def _box(self) -> list[Point]:
        (left, top), (width, height) = self.corner, self.size
        rounding = {"ellipse": (width / 2, height / 2), "capsule": (min(self.size) / 2,) * 2}
        across, down = rounding.get(self.form, (0, 0))
        steps = range(_CORNER_STEPS + 1 if across else 1)
        outline = []
        for quarter, (right, low) in enumerate([(1, 1), (0, 1), (0, 0), (1, 0)]):
            x, y = left + (width - across if right else across), top + (height - down if low else down)
            angles = [(quarter + step / _CORNER_STEPS) * math.pi / 2 for step in steps]
            outline += [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]
        return outline


def covered_runs(polygon: Sequence[Point], columns: range, rows: range) -> Iterator[tuple[int, int, int]]:
    """Each run of squares whose centres are inside, as (y, first x, last x + 1). The polygon is in squares."""
    crossings = defaultdict(list)
    for (x1, y1), (x2, y2) in pairwise([*polygon, polygon[0]]):
        top, bottom = math.ceil(min(y1, y2) - 0.5), math.ceil(max(y1, y2) - 0.5)
        for y in range(max(top, rows.start), min(bottom, rows.stop)):
            crossings[y].append(math.ceil(x1 + (y + 0.5 - y1) * (x2 - x1) / (y2 - y1) - 0.5))
    for y, xs in crossings.items():
        xs.sort()
        for enter, leave in zip(xs[::2], xs[1::2], strict=True):
            first, stop = max(enter, columns.start), min(leave, columns.stop)
            if first < stop:
                yield y, first, stop


def _stroke(start: Point, end: Point, half: float) -> list[Point]:
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    x, y = half * math.cos(angle), half * math.sin(angle)
    return [
        (start[0] - x + y, start[1] - y - x),
        (end[0] + x + y, end[1] + y - x),
        (end[0] + x - y, end[1] + y + x),
        (start[0] - x - y, start[1] - y + x),
    ]
