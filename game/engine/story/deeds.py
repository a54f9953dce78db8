"""Deeds, which quests and conditions ask for, and the end of the game."""

from game.defs.conditions import ALL, listed_in
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Ended
from game.engine.story.lines import epilogue
from game.engine.story.quests import record_deeds


def deeds_of(world: World, entity: int) -> str:
    """Those that the map gives this creature or thing."""
    return world.facts.deeds.get(world.get(entity, Identity).map_id, "")


def do_deed(world: World, entity: int) -> None:
    deeds, monster = deeds_of(world, entity), world.creatures.get(entity)
    if monster and monster.mind and world.facts.has_story:
        for phase in world.rules.catalog.phases_of(monster.mind.kind):
            record_deeds(world, phase.deed)  # it may have fallen too fast to begin that phase
    record_deeds(world, deeds)
    if deeds and monster and world.facts.has_story:
        left = [deeds_of(world, one.id) for one in world.creatures.values() if _is_yet_to_be_overcome(one)]
        for deed in listed_in(deeds):
            if not any(deed in listed_in(others) for others in left):
                record_deeds(world, ALL + deed)


def _is_yet_to_be_overcome(one: Creature) -> bool:
    return one.mind is not None and not one.mind.beaten and Condition.CHARMED not in one.statuses


def end_game(world: World, outcome: str) -> None:
    if world.progress.outcome is None:
        world.progress.outcome = outcome
        if outcome == "won" and not world.terms.one_fight:
            world.progress.ending = "\n".join(filter(None, [world.progress.ending, *epilogue(world)]))
        world.events.append(Ended(outcome))
