"""Lands each `PendingEffect` in turn: one queue for blows, spells, potions and traps."""

import esper

from game.engine.combat.seals import strain_seals
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.systems.movement import slide_the_shoved


class Effects(esper.Processor):
    def process(self, world: World) -> None:
        """It pauses for a shove, so that the next effect finds everyone where they ended."""
        backlog = world.backlog
        while backlog.effects and not backlog.shoves:
            waiting = esper.get_component(PendingEffect)
            entity, pending = waiting[0] if backlog.effects == 1 else min(waiting, key=_place)
            esper.delete_entity(entity, immediate=True)
            backlog.effects -= 1
            world.rules.effects[pending.effect.do].apply(world, pending)
            if (target := world.creatures.get(pending.target or 0)) and target.statuses and target.stats.has_seals:
                strain_seals(world, target, pending)
        if backlog.reactions and not backlog.shoves:
            backlog.reactions.clear()


def _place(found: tuple[int, PendingEffect]) -> int:
    return found[1].place


def is_landing(world: World) -> bool:
    return bool(world.backlog.effects or world.backlog.shoves)


def settle(world: World) -> None:
    """Lets the hurt fall, and sees through whatever their falling sets off."""
    world.rules.health.settle(world)
    while world.backlog.effects:
        while is_landing(world):
            slide_the_shoved(world)
            Effects().process(world)
        world.rules.health.settle(world)
