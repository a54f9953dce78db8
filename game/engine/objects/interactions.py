"""What `Interact` would do with a thing."""

from game.engine.ecs.components.things import Thing
from game.engine.ecs.object_kind import Interaction
from game.engine.ecs.world import World


def interaction_with(world: World, entity: int, thing: Thing) -> Interaction | None:
    return world.object_kinds[thing.fixture].interaction(world, entity, thing)


def verb_for(world: World, entity: int, thing: Thing) -> str:
    """Empty if there is nothing to do with it."""
    interaction = interaction_with(world, entity, thing)
    return interaction.verb if interaction else ""
