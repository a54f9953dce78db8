"""Starts what the acting fighter's `Intent` holds, or what a player has chosen. Other processors see it through."""

import esper

from game.engine.ecs.components.creatures import Acting
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action


class Actions(esper.Processor):
    def process(self, world: World) -> None:
        for _, acting in esper.get_component(Acting):
            actor = world.creatures[acting.fighter]
            if (intent := actor.intent) and (action := intent.action):
                intent.action = None
                start_action(world, actor, action)


def start_action(world: World, actor: Creature, action: Action) -> None:
    world.rules.handlers[type(action)].run(world, actor, action)
    turns = world.turns
    if action.last and turns.order and actor.id == turns.order[turns.index]:
        actor.turn.over = True
