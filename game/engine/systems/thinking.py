"""Monster AI. On its turn a monster's brain chooses each action, in keeping with the `Intent` that it declared."""

import esper

from game.engine.combat.intents import declare_where_unbound
from game.engine.ecs.components.creatures import Acting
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
                if actor.mind is None and terms.monsters_declare:
                    declare_where_unbound(world)
                action = world.brain.decide(world, actor)
                handler = world.rules.handlers[type(action)]
                if terms.brain_is_checked:  # it obeys the same rules as a player
                    handler.check(world, actor, action)
                handler.run(world, actor, action)
                if action.last:
                    actor.turn.over = True
