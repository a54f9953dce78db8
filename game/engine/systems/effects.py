"""Lands each `PendingEffect` in turn: one queue for blows, spells, potions and traps."""

import esper

from game.engine.ecs.work import PendingEffect, Shoved
from game.engine.ecs.world import World
from game.engine.systems.movement import slide_the_shoved


class Effects(esper.Processor):
    def process(self, world: World) -> None:
        """It pauses for a shove, so that the next effect finds everyone where they ended."""
        while (waiting := world.query(PendingEffect)) and not world.has(Shoved):
            entity, pending = waiting[0] if len(waiting) == 1 else min(waiting, key=_place)
            world.delete_unnamed(entity, PendingEffect)
            world.rules.effects[pending.effect.do].apply(world, pending)


def _place(found: tuple[int, PendingEffect]) -> int:
    return found[1].place


def is_landing(world: World) -> bool:
    return world.has(PendingEffect) or world.has(Shoved)


def settle(world: World) -> None:
    """Lets the hurt fall, and sees through whatever their falling sets off."""
    world.rules.settle(world)
    while is_landing(world):
        while is_landing(world):
            slide_the_shoved(world)
            Effects().process(world)
        world.rules.settle(world)
