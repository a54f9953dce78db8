"""How often each stunt has been used by a hero, or has worked on a monster. The counts last for one fight."""

from typing import Final

from game.engine.ecs.components.creatures import Cooldown, Cooldowns
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World

USED: Final = "used:"
FELL_FOR: Final = "fell-for:"
WARY: Final = 4  # to its footing for each time, in D20 points


def times(world: World, creature: Creature, what: str, stunt: str) -> int:
    cooldowns = world.find(creature.id, Cooldowns)
    counted = cooldowns.by_hook.get(what + stunt) if cooldowns else None
    return counted.uses if counted else 0


def count(world: World, creature: Creature, what: str, stunt: str) -> None:
    cooldowns = world.find(creature.id, Cooldowns)
    if cooldowns is None:
        world.attach(creature.id, cooldowns := Cooldowns())
    cooldowns.by_hook[what + stunt] = Cooldown(times(world, creature, what, stunt) + 1, 0)


def is_boss(world: World, creature: Creature) -> bool:
    mind = creature.mind
    return mind is not None and (mind.kind.named_boss or world.rules.catalog.is_boss(mind.kind))
