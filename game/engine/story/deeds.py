"""Deeds, which quests and conditions ask for, and the end of the game."""

from game.defs.conditions import ALL, listed_in
from game.engine.ecs.components.common import Identity
from game.engine.ecs.world import World
from game.engine.messages.events import Ended
from game.engine.story.quests import record_deeds


def deeds_of(world: World, entity: int) -> str:
    """Those that the map gives this creature or thing."""
    return world.facts.deeds.get(world.get(entity, Identity).map_id, "")


def do_deed(world: World, entity: int) -> None:
    deeds = deeds_of(world, entity)
    record_deeds(world, deeds)
    if deeds and entity in world.creatures and world.facts.has_story:
        unbeaten = [deeds_of(world, one.id) for one in world.creatures.values() if one.mind and not one.mind.beaten]
        for deed in listed_in(deeds):
            if not any(deed in listed_in(others) for others in unbeaten):
                record_deeds(world, ALL + deed)


def end_game(world: World, outcome: str) -> None:
    if world.progress.outcome is None:
        world.progress.outcome = outcome
        world.events.append(Ended(outcome))
