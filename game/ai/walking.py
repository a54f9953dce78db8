"""Getting to a foe within what a turn allows."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.ai.crowds import flood_way, queue_up
from game.core.grid import Square
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.basic_actions import Move
from game.engine.space.paths import Path, costs_along, route, search, straight_way
from game.engine.space.walkability import known_occupant

EFFORT = 1500  # squares tried before a way counts as shut
LARGEST_FLOOD = 10_000  # squares; its table of bits grows with their square


def way_to_any(world: World, mover: Creature, foes: Sequence[Creature]) -> Path:
    """To a free square beside the first foe or else any; failing that, up behind the friends who are in the way."""
    here, goal, grid = mover.position.square, foes[0].position.square, world.grid
    path = straight_way(world, mover, goal, beside=True)
    if path is not None:
        return path
    targets = [foe.position.square for foe in foes]
    if (
        not world.terms.fog
        and grid.is_one_room
        and not world.board.things_at
        and world.ground.bare
        and grid.width * grid.height <= LARGEST_FLOOD
    ):
        friends, enemies = (
            [one.position.square for one in world.standing(side)] for side in (mover.body.side, 1 - mover.body.side)
        )
        path = flood_way(grid, here, targets, friends + enemies)
        return _up_to_a_friend(world, flood_way(grid, here, targets, enemies)) if path is None else path
    beside = {near for target in targets for near in grid.steps_from(target)}
    if here not in beside and _are_all_taken(world, mover, grid.steps_from(here)):
        return ()
    path = None
    if here in beside or not _are_all_taken(world, mover, beside):
        path = search(world, mover, beside.__contains__, swaps=False, effort=200)
    if path is None:
        path = queue_up(world, mover, goal)
    return _up_to_a_friend(world, route(world, mover, goal, beside=True, effort=EFFORT)) if path is None else path


def _are_all_taken(world: World, mover: Creature, squares: Iterable[Square]) -> bool:
    """In a crowd most searches would be in vain, and this says so at once."""
    for square in squares:
        other = known_occupant(world, mover, square)
        if not (other and other.up):
            return False
    return True


def _up_to_a_friend(world: World, path: Path | None) -> Path:
    path = path or ()
    blocked = (index for index, square in enumerate(path) if (other := world.board.occupant.get(square)) and other.up)
    return path[: next(blocked, len(path))]


def advance(world: World, mover: Creature, path: Path) -> Move | None:
    """As far along the path as it can go without dropping its guard."""
    if not path:
        return None
    rules, points = world.rules, mover.turn.points
    # No step but the first is ever free, so the rest of the path is out of reach.
    costs, worst = costs_along(world, mover, path[: points + 1]), len(rules.turns.bands) - 1
    steps = bisect_right(costs, points)
    while worst and steps and rules.turns.band(mover, points - costs[steps - 1]) == worst:
        steps -= 1
    return along(path[:steps]) if steps else None


def leaves_action(world: World, mover: Creature, path: Path, guarded: bool) -> bool:
    """After walking the path this turn it can still attack or defend; if `guarded`, both."""
    left = mover.turn.points - costs_along(world, mover, path)[-1]
    return left >= 0 and world.rules.turns.band(mover, left) <= (0 if guarded else 1)


@lru_cache(maxsize=4096)
def along(path: Path, last: bool = False) -> Move:
    return Move(path[-1], path[:-1], last=last)
