"""Money as a number for scripts."""

from game.engine.ecs.world import World


def in_gold(world: World, coins: int) -> float:
    """A whole number where it can be, so that it prints as one."""
    piece = world.rules.living.coins_per_piece
    return coins / piece if coins % piece else coins // piece
