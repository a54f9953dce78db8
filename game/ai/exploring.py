"""The explore key: the next step towards something that the party hasn't seen."""

from game.engine.actions import Action, Move
from game.engine.grid import ROCK, around
from game.engine.level import Square
from game.engine.paths import search
from game.engine.world import World


def explore_step(world: World) -> Action | None:
    known, grid = world.fog.known, world.grid

    def is_frontier(square: Square) -> bool:
        return grid.terrain(square) not in ROCK and any(
            grid.holds(near) and near not in known for near in around(square)
        )

    path = None if world.fighting else search(world, world.actor, is_frontier)
    return Move(path[0]) if path else None
