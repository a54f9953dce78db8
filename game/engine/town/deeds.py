"""Deeds are done by reaching a goal, defeating a monster or opening a chest. Quests ask for them."""

from game.engine.components import Identity
from game.engine.events import Noted
from game.engine.world import World


def do_deed(world: World, entity: int) -> None:
    """Records the deed that the map gives this creature or thing, if any."""
    party, deed = world.party, world.deeds.get(world.get(entity, Identity).map_id)
    if deed and deed not in party.deeds:
        party.deeds.append(deed)
        world.events += [Noted("quest-ready", detail=quest.title) for quest in party.quests if quest.deed == deed]
