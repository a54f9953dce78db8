"""Getting to a foe within what a turn allows."""

from collections.abc import Sequence

from game.engine.actions import Move
from game.engine.creature import Creature
from game.engine.paths import Path, costs_along, route, search
from game.engine.world import World

EFFORT = 1500  # squares tried before a way counts as shut


def way_to_any(world: World, mover: Creature, foes: Sequence[Creature]) -> Path:
    """To a free square beside the first foe or else any; failing that, up behind the friends who are in the way."""
    path = route(world, mover, foes[0].position.square, beside=True, swaps=False, effort=60)
    if path is None:
        adjacent, squares = world.grid.adjacent, [foe.square for foe in foes]
        path = search(world, mover, lambda here: any(adjacent(here, one) for one in squares), swaps=False, effort=200)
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
    costs, worst = costs_along(world, mover, path), len(rules.bands) - 1
    steps = 0
    for cost in costs:
        if cost > points or (worst and rules.band(mover, points - cost) == worst):
            break
        steps += 1
    return Move(path[steps - 1], path[: steps - 1]) if steps else None
