"""Deeds, which quests ask for, and the end of the game."""

from game.engine.ecs.components.common import Identity
from game.engine.ecs.world import World
from game.engine.messages.events import Ended
from game.engine.story.quests import quest_news


def do_deed(world: World, entity: int) -> None:
    """Records the deed that the map gives this creature or thing, if any."""
    party, deed = world.party, world.facts.deeds.get(world.get(entity, Identity).map_id)
    if deed and deed not in party.deeds:
        party.deeds.append(deed)
        world.events += [quest_news("quest-ready", quest) for quest in party.quests if quest.deed == deed]


def end_game(world: World, outcome: str) -> None:
    if world.progress.outcome is None:
        world.progress.outcome = outcome
        world.events.append(Ended(outcome))
