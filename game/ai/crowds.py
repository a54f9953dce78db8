"""Ways through a crowd, where a search square by square would cost more than the fight."""

from collections.abc import Iterable
from functools import lru_cache

from game.core.grid import DIRECTIONS, Grid, Square, Terrain
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.space.paths import Path, steps_nearer
from game.engine.space.surfaces import harms
from game.engine.space.walkability import FLOOR

CROWD = 40  # fighters


def queue_up(world: World, monster: Creature, goal: Square) -> Path | None:
    """Straight towards the goal, up behind its friends. None if this is no crowd, or if something else stops it."""
    if monster.mind is None or len(world.turns.order) <= CROWD:
        return None
    grid, board = world.grid, world.board
    here = monster.position.square
    path: list[Square] = []
    while True:
        nearer = [(here[0] + dx, here[1] + dy) for dx, dy in steps_nearer(goal[0] - here[0], goal[1] - here[1], True)]
        floor = [one for one in nearer if grid.rows[one[1]][one[0]] == FLOOR and not grid.cuts_corner(here, one)]
        if not world.ground.bare:
            floor = [one for one in floor if not harms(world, monster, one)]
        free = [one for one in floor if one not in board.occupant and one not in board.things_at]
        if not free:
            friends = [board.occupant[one] for one in floor if one in board.occupant]
            queuing = friends and all(one.up and one.mind and one.mind.alert for one in friends)
            return tuple(path) if queuing else None
        here = free[0]
        path.append(here)


@lru_cache(maxsize=8)
def _floor(grid: Grid) -> tuple[dict[Square, int], int]:
    squares = ((x, y) for y, row in enumerate(grid.rows) for x, terrain in enumerate(row) if terrain == Terrain.FLOOR)
    bits = {(x, y): 1 << y * (grid.width + 1) + x for x, y in squares}
    return bits, sum(bits.values())


def flood_way(grid: Grid, start: Square, goals: Iterable[Square], blocked: Iterable[Square]) -> Path | None:
    """A shortest way to a square beside any of the goals, through none of the blocked squares.

    The room must be bare. It is a whole number with a bit for each square, so one flood step is a few shifts.
    """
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
