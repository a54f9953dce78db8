"""The rewards for clever play: getting the better of a monster without felling it."""

from typing import Final

from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World

# What the party did, as the log tells it. Any other words will do as well, such as "talked down".
SNEAKED_PAST: Final = "sneaked past"
TRICKED: Final = "tricked"
CHARMED: Final = "charmed"
ROUTED: Final = "routed"


def outwit(world: World, monster: Creature, how: str) -> None:
    """It counts once for each monster, and not for one that is beaten already or was only conjured."""
    mind = monster.mind
    if mind and world.terms.spoils and not (mind.outwitted or mind.beaten or mind.inert):
        world.rules.living.reward_cunning(world, monster, how)
        mind.outwitted = True
