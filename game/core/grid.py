"""Squares, steps and the terrain that never changes."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Any

Direction = tuple[int, int]
DIRECTIONS: tuple[Direction, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


Square = tuple[int, int]


class Terrain(StrEnum):
    FLOOR = "."
    WALL = "#"
    WATER = "~"  # waded, at one more point of movement
    PIT = "_"  # crossed only in flight
    LEDGE = "^"  # climbed
    ORE = "*"  # a wall with a vein in it
    LAVA = "!"  # it can be entered, but no route counts on that
    # Floor that starts with the surface of the same mark on it.
    OIL = "%"
    GRASS = ","
    ICE = "="
    WEB = "&"
    RUBBLE = ":"
    GAS = ";"


ROCK = Terrain.WALL + Terrain.ORE
_COVERINGS = Terrain.OIL + Terrain.GRASS + Terrain.ICE + Terrain.WEB + Terrain.RUBBLE + Terrain.GAS
SURFACE_MARKS = _COVERINGS + Terrain.WATER + Terrain.LAVA
UNCOVERED = str.maketrans(dict.fromkeys(_COVERINGS, Terrain.FLOOR.value))  # leaves only what never changes


def distance(a: Square, b: Square) -> int:
    """In steps: a diagonal is one."""
    x, y = a
    other_x, other_y = b
    across = x - other_x if x > other_x else other_x - x
    down = y - other_y if y > other_y else other_y - y
    return across if across > down else down


@lru_cache(maxsize=1024)
def nearest_of(here: Square, squares: tuple[Square, ...]) -> Square:
    """The first wins a tie."""
    return min(squares, key=lambda square: distance(square, here))


def around(centre: Square, radius: int = 1) -> Iterator[Square]:
    x, y = centre
    return ((x + dx, y + dy) for dy in range(-radius, radius + 1) for dx in range(-radius, radius + 1))


def bearing(start: Square, end: Square) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    north_south = ("north" if down < 0 else "south") if 2 * abs(down) > abs(across) else ""
    east_west = ("west" if across < 0 else "east") if 2 * abs(across) > abs(down) else ""
    return "-".join(filter(None, (north_south, east_west))) or "here"


class Grid:
    def __init__(self, rows: tuple[str, ...], doorways: tuple[Square, ...]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        # One extra wall right and below also serves index -1, so a neighbour needs no bounds check.
        self.rows = [row + Terrain.WALL for row in rows] + [Terrain.WALL * (self.width + 1)]
        for x, y in doorways:
            self.rows[y] = self.rows[y][:x] + Terrain.FLOOR + self.rows[y][x + 1 :]
        self.painted = self.rows  # with the surfaces that the level starts with
        self.rows = [row.translate(UNCOVERED) for row in self.painted]
        self.has_surfaces = any(mark in row for row in self.painted for mark in SURFACE_MARKS)
        floors = {row.rstrip(ROCK) for row in self.rows[1 : self.height - 1]}
        walled_in = not (self.rows[0] + self.rows[self.height - 1]).strip(ROCK)
        self.is_one_room = walled_in and len(floors) == 1 and not floors.pop().lstrip(ROCK).strip(Terrain.FLOOR)
        self.neighbours = lru_cache(maxsize=4096)(self._neighbours)
        self._squares: list[list[Any] | None] = [None] * self.height
        self.steps_from = lru_cache(maxsize=16384)(self._steps_from)

    def _neighbours(self, square: Square) -> frozenset[Square]:
        """The squares that are adjacent to it. Use `neighbours`, which remembers them."""
        return frozenset(near for near in around(square) if near != square and self.adjacent(square, near))

    def _steps_from(self, square: Square) -> tuple[Square, ...]:
        """Its neighbours that aren't rock, in the order of DIRECTIONS. Use `steps_from`, which remembers them."""
        near = ((square[0] + dx, square[1] + dy) for dx, dy in DIRECTIONS)
        return tuple(one for one in near if self.terrain(one) not in ROCK and not self.cuts_corner(square, one))

    def squares_of_row(self, y: int) -> list[Any]:
        """The same objects each time. Sets of them are quicker to make, join and free than sets of fresh pairs.

        They aren't typed as squares, because compiled code would then copy each one.
        """
        squares = self._squares[y]
        if squares is None:
            squares = self._squares[y] = [(x, y) for x in range(self.width)]
        return squares

    def block(self, centre: Square, radius: int) -> frozenset[Square]:
        """The squares of the map within so many steps, through rock and all."""
        x, y = centre
        found: list[Any] = []
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            found += self.squares_of_row(row)[max(0, x - radius) : x + radius + 1]
        return frozenset(found)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def terrain(self, square: Square) -> str:
        return self.rows[square[1]][square[0]] if self.holds(square) else Terrain.WALL

    def cuts_corner(self, a: Square, b: Square) -> bool:
        return a[0] != b[0] and a[1] != b[1] and (self.rows[a[1]][b[0]] in ROCK or self.rows[b[1]][a[0]] in ROCK)

    def adjacent(self, a: Square, b: Square) -> bool:
        """Close enough to step to, strike or touch."""
        near = -1 <= a[0] - b[0] <= 1 and -1 <= a[1] - b[1] <= 1
        return near and (self.is_one_room or not self.cuts_corner(a, b))


@lru_cache(maxsize=8)
def grid_of(rows: tuple[str, ...], doorways: tuple[Square, ...] = ()) -> Grid:
    """Games on one level share its grid, and so its cached fields of view."""
    return Grid(rows, doorways)
