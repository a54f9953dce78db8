"""Starts each `Intent`, a player's or a monster's. The other processors see it through."""

import esper

from game.engine.ecs.work import Intent
from game.engine.ecs.world import World


class Actions(esper.Processor):
    def process(self, world: World) -> None:
        for _, intent in world.query(Intent):
            actor, action = intent.actor, intent.action
            world.detach(actor.id, Intent)
            world.rules.handlers[type(action)].run(world, actor, action)
            if action.last and world.fighting and actor is world.actor:
                actor.turn.over = True
