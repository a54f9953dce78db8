"""Where glowing ground gives light."""

from collections.abc import Iterable

from game.core.grid import Square
from game.engine.ecs.world import World

PATCH = 3  # one light stands for all that glows in a patch of so many squares each way
RADIUS = 3  # enough to light its whole patch from any corner
COLOR = (255, 140, 60)


def glowing_near(world: World, middles: Iterable[Square], reach: int) -> list[Square]:
    """One square of each patch within reach of a middle. It takes no longer on a larger map, or for a larger fire."""
    ground = world.ground
    if ground.bare:
        return []
    marks = [mark for mark, surface in ground.by_mark.items() if surface.light]
    patches: dict[Square, Square] = {}
    for middle_x, middle_y in sorted(middles):
        left, right = max(0, middle_x - reach), middle_x + reach + 1
        for y in range(max(0, middle_y - reach), min(world.grid.height, middle_y + reach + 1)):
            row = ground.floor[y]
            for mark in marks:
                x = row.find(mark, left, right)
                while x >= 0:
                    patches.setdefault((x // PATCH, y // PATCH), (x, y))
                    x = row.find(mark, (x // PATCH + 1) * PATCH, right)
    return sorted(patches.values())
