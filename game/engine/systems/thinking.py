"""Monster AI: on a monster's turn, its brain's choice becomes its `Intent`."""

import esper

from game.engine.ecs.components.creatures import Acting, Intent
from game.engine.ecs.world import World


class Thinking(esper.Processor):
    def process(self, world: World) -> None:
        backlog = world.backlog
        if world.board.stale or backlog.walks or backlog.effects or backlog.shoves:
            return
        for _, acting in esper.get_component(Acting):
            actor = world.creatures[acting.fighter]
            if actor.turn.over or not (actor.mind or world.terms.brain_plays_heroes):
                continue
            action = world.brain.decide(world, actor)
            if world.terms.brain_is_checked:  # it obeys the same rules as a player
                world.rules.handlers[type(action)].check(world, actor, action)
            if actor.intent is None:
                actor.intent = Intent()
                world.attach(actor.id, actor.intent)
            actor.intent.action = action
