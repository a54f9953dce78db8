"""Barrels and braziers, as things that can be aimed at."""

from game.defs.surfaces import Vessel
from game.engine.ecs.components.things import OwnState, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import sees_square

HOLDS = "holds"  # the key of its OwnState that names its entry in the catalog


def vessel_of(world: World, entity: int | None) -> Vessel | None:
    """None unless it is a barrel or a brazier that is still whole."""
    thing = None if entity is None or entity in world.creatures else world.find(entity, Thing)
    if thing is None or thing.used or not world.object_kinds[thing.fixture].is_vessel:
        return None
    return world.rules.catalog.vessels[str(world.get(entity or 0, OwnState).values[HOLDS])]


def is_known_vessel(world: World, actor: Creature, entity: int | None) -> bool:
    return vessel_of(world, entity) is not None and (actor.mind is not None or world.get(entity or 0, Thing).seen)


def vessels_in_sight(world: World, watcher: Creature) -> list[int]:
    barriers = world.board.barriers
    in_view = barriers.keys() & world.outlook.visible if world.terms.fog and watcher.mind is None else barriers.keys()
    return sorted(
        barriers[square]
        for square in in_view
        if is_known_vessel(world, watcher, barriers[square]) and sees_square(world, watcher, square)
    )
