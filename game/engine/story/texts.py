"""The words that a map's maker gave an object."""

from game.defs.level import MapObject
from game.engine.ecs.world import World


def text_of(world: World, placed: MapObject) -> str:
    """Its text under this game's rules."""
    return dict(placed.texts).get(world.rules.id, placed.text)
