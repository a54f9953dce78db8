"""How far a sound or a search spreads."""

from collections import deque
from collections.abc import Iterator

from game.core.grid import DIRECTIONS, ROCK, Square
from game.engine.ecs.world import World


def spread_from(world: World, start: Square, through_doors: bool = False) -> Iterator[tuple[Square, int]]:
    """Open squares with their distance in steps, nearest first. Pits and furniture don't stop it."""
    frontier, reached = deque([(start, 0)]), {start}
    while frontier:
        square, steps = frontier.popleft()
        yield square, steps
        for dx, dy in DIRECTIONS:
            near = (square[0] + dx, square[1] + dy)
            if near in reached or world.grid.terrain(near) in ROCK or world.grid.cuts_corner(square, near):
                continue
            if through_doors or near not in world.board.shut:
                reached.add(near)
                frontier.append((near, steps + 1))


def within_steps(world: World, start: Square, most: int) -> Iterator[Square]:
    """Nearest first, and on this side of any shut door."""
    return up_to(most, spread_from(world, start))


def up_to(most: int, nearest_first: Iterator[tuple[Square, int]]) -> Iterator[Square]:
    for square, steps in nearest_first:
        if steps > most:
            return
        yield square
