"""Turns intents into deeds."""

import esper

from game.engine.world import World


class Thinking(esper.Processor):
    """On a monster's turn, asks its brain for an action. It obeys the same rules as a player's."""

    def process(self, world: World) -> None:
        if world.intent or world.walk or world.stale or world.effects or not world.fight.order:
            return
        actor = world.actor
        if actor.mind and not actor.turn.over:
            action = world.brain.decide(world, actor)
            world.rules.handlers[type(action)].check(world, actor, action)
            world.intent = actor, action


class Acting(esper.Processor):
    def process(self, world: World) -> None:
        if world.intent:
            actor, action = world.intent
            world.intent = None
            world.rules.handlers[type(action)].run(world, actor, action)


class Effects(esper.Processor):
    """One queue for blows, spells, potions and traps."""

    def process(self, world: World) -> None:
        while world.effects:
            pending = world.effects.popleft()
            world.rules.effects[pending.effect.do].apply(world, pending)
