"""Turns choices into deeds."""

import esper

from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action


def carry_out(world: World, actor: Creature, action: Action) -> None:
    """Starts a legal action. The other systems see it through."""
    handler = world.rules.handlers[type(action)]
    handler.run(world, actor, action)
    if not handler.routine:
        actor.memo = None
    if action.last and world.fight.order and actor.id == world.fight.order[world.fight.index]:
        actor.turn.over = True


class Thinking(esper.Processor):
    """On a monster's turn, asks its brain for an action. It obeys the same rules as a player's."""

    def process(self, world: World) -> None:
        fight = world.fight
        if world.walk or world.board.stale or world.effects or not fight.order:
            return
        actor = world.creatures[fight.order[fight.index]]
        if (actor.mind or world.terms.brain_plays_heroes) and not actor.turn.over:
            action = world.brain.decide(world, actor)
            if world.terms.brain_is_checked:
                world.rules.handlers[type(action)].check(world, actor, action)
            carry_out(world, actor, action)


class Effects(esper.Processor):
    """One queue for blows, spells, potions and traps."""

    def process(self, world: World) -> None:
        while world.effects:
            pending = world.effects.popleft()
            world.rules.effects[pending.effect.do].apply(world, pending)


def settle(world: World) -> None:
    """Lets the hurt fall, and sees through whatever their falling sets off."""
    world.rules.settle(world)
    while world.effects:
        Effects().process(world)
        world.rules.settle(world)
