"""Monster AI. On its turn a monster's brain chooses an action, and before a hero's it may declare an `Intent`."""

import esper

from game.engine.ecs.components.creatures import Acting, Intent
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World


class Thinking(esper.Processor):
    def process(self, world: World) -> None:
        backlog = world.backlog
        if world.board.stale or backlog.walker or backlog.effects or backlog.shoves:
            return
        terms = world.terms
        for _, acting in esper.get_component(Acting):
            actor = world.creatures[acting.fighter]
            if (actor.mind or terms.brain_plays_heroes) and not actor.turn.over:
                action = world.brain.decide(world, actor)
                handler = world.rules.handlers[type(action)]
                if terms.brain_is_checked:  # it obeys the same rules as a player
                    handler.check(world, actor, action)
                handler.run(world, actor, action)
                if action.last:
                    actor.turn.over = True


def intent_of(world: World, monster: Creature) -> Intent:
    """What it means to do next. It is thought through when first asked for, and stands until anything happens."""
    intent = world.find(monster.id, Intent)
    if intent is None:
        intent = Intent(monster.id, world.brain.intention(world, monster))
        world.attach(monster.id, intent)
    return intent


def forget_intents(world: World) -> None:
    for _, intent in esper.get_component(Intent):
        world.detach(intent.monster, Intent)
