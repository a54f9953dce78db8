"""What a hider has between itself and a watcher. Asking changes nothing."""

from typing import Final

from game.core.grid import Square, distance
from game.defs.level import Lighting
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.party_sight import light_carried
from game.engine.senses.perception import clear_shot, in_line_of_sight
from game.engine.space.position import has_cover

COVER: Final = "cover"
SMOKE: Final = "smoke"
DARKNESS: Final = "darkness"


def concealment(world: World, hider: Creature, square: Square, watcher: Creature) -> str:
    """What would conceal it on that square. It is empty in the open, and always from a watcher right beside it."""
    eye = watcher.position.square
    if not in_line_of_sight(world, square, eye):
        return SMOKE if clear_shot(world, square, eye) else COVER
    if distance(square, eye) <= 1:
        return ""
    if has_cover(world, hider, square, eye):
        return COVER
    return DARKNESS if _is_unlit(world, hider, square) else ""


def _is_unlit(world: World, hider: Creature, square: Square) -> bool:
    if not world.terms.fog or world.level.light is not Lighting.DARK or light_carried(world, hider)[0]:
        return False
    return not any(square in glow.squares for glow in world.outlook.lights)
