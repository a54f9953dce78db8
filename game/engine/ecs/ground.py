"""The surfaces of one level, as they are and as the party last saw them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.grid import Grid, Square
from game.defs.surfaces import Surface


class Cloud(NamedTuple):
    mark: str
    rounds: int  # left


class Ground:
    """Read it freely, and change it through `engine/ground`.

    The floor is a string for each row, so a copy of it shares every row, and a row that nothing has changed is the
    level's own. Only what is in `timers` or `air` changes by itself.
    """

    def __init__(self, grid: Grid, surfaces: Mapping[str, Surface]) -> None:
        self.grid = grid
        self.by_mark = {surface.mark: surface for surface in surfaces.values()}
        self.floor = grid.painted.copy()
        self.timers: dict[Square, int] = {}  # the rounds left to whatever lies there
        self.air: dict[Square, Cloud] = {}
        self.seen_floor = grid.painted.copy()
        self.seen_air: dict[Square, str] = {}
        self.bare = not grid.has_surfaces  # there is no surface anywhere
        self.revision = 0  # it rises with each change; only undo reads it

    def take_after(self, other: "Ground") -> None:
        """It becomes a copy of the other."""
        self.floor, self.timers, self.air = other.floor.copy(), other.timers.copy(), other.air.copy()
        self.seen_floor, self.seen_air, self.bare = other.seen_floor.copy(), other.seen_air.copy(), other.bare

    def is_like(self, other: "Ground") -> bool:
        return self.floor == other.floor and self.timers == other.timers and self.air == other.air

    def lying_at(self, square: Square) -> Surface | None:
        """For a square of the map, or one beside it."""
        return self.by_mark.get(self.floor[square[1]][square[0]])

    def hanging_at(self, square: Square) -> Surface | None:
        cloud = self.air.get(square)
        return None if cloud is None else self.by_mark[cloud.mark]

    def put(self, square: Square, surface: Surface | None) -> None:
        x, y = square
        self.floor[y] = _with_mark(self.floor[y], x, surface.mark if surface else self.grid.rows[y][x])
        if surface and surface.lasts:
            self.timers[square] = surface.lasts
        else:
            self.timers.pop(square, None)

    def note_changes(self) -> None:
        """Call this after changing it."""
        self.bare = not (self.grid.has_surfaces or self.air) and self.floor == self.grid.painted
        self.revision += 1

    def is_as_seen(self) -> bool:
        return not (self.air or self.seen_air) and self.floor == self.seen_floor

    def see(self, square: Square) -> bool:
        """The party looks at the square. Returns whether it is other than they remembered."""
        x, y = square
        mark, cloud = self.floor[y][x], self.air.get(square)
        if mark == self.seen_floor[y][x] and (cloud.mark if cloud else None) == self.seen_air.get(square):
            return False
        self.seen_floor[y] = _with_mark(self.seen_floor[y], x, mark)
        if cloud:
            self.seen_air[square] = cloud.mark
        else:
            self.seen_air.pop(square, None)
        return True

    def haze(self) -> frozenset[Square]:
        """The squares through which nobody can see."""
        return frozenset([square for square, cloud in self.air.items() if self.by_mark[cloud.mark].blocks_sight])


def _with_mark(row: str, x: int, mark: str) -> str:
    return row if row[x] == mark else row[:x] + mark + row[x + 1 :]
