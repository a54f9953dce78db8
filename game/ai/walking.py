"""Getting to a foe within what a turn allows."""

from bisect import bisect_right
from collections.abc import Sequence

from game.engine.actions import Move
from game.engine.creature import Creature
from game.engine.grid import around, distance
from game.engine.paths import Path, costs_along, route, search, straight_way
from game.engine.world import World

EFFORT = 1500  # squares tried before a way counts as shut


def way_to_any(world: World, mover: Creature, foes: Sequence[Creature]) -> Path:
    """To a free square beside the first foe or else any; failing that, up behind the friends who are in the way."""
    here, goal = mover.position.square, foes[0].position.square
    path = straight_way(world, mover, goal, beside=True)
    if path is None:
        free = [near for near in around(goal) if near not in world.occupant and world.grid.adjacent(near, goal)]
        free.sort(key=lambda near: distance(here, near))
        path = next(filter(None, (straight_way(world, mover, near) for near in free)), None)
    if path is None:
        beside = {near for foe in foes for near in world.grid.neighbours(foe.position.square)}
        path = (
            search(world, mover, beside.__contains__, swaps=False, effort=200)
            if beside - world.occupant.keys()
            else None
        )
    if path is None:
        path = route(world, mover, foes[0].square, beside=True, effort=EFFORT) or ()
        blocked = (index for index, square in enumerate(path) if (other := world.occupant.get(square)) and other.up)
        path = path[: next(blocked, len(path))]
    return path


def advance(world: World, mover: Creature, path: Path) -> Move | None:
    """As far along the path as it can go without dropping its guard."""
    if not path:
        return None
    rules, points = world.rules, mover.turn.points
    # No step but the first is ever free, so the rest of the path is out of reach.
    costs, worst = costs_along(world, mover, path[: points + 1]), len(rules.bands) - 1
    steps = bisect_right(costs, points)
    while worst and steps and rules.band(mover, points - costs[steps - 1]) == worst:
        steps -= 1
    return Move(path[steps - 1], path[: steps - 1]) if steps else None
