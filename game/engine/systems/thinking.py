"""Monster AI: on a monster's turn, its brain's choice becomes its `Intent`."""

import esper

from game.engine.ecs.components.creatures import Acting
from game.engine.ecs.creature import Creature
from game.engine.ecs.work import Intent
from game.engine.ecs.world import World


class Thinking(esper.Processor):
    def process(self, world: World) -> None:
        if world.board.stale or world.busy:
            return
        for entity, _ in world.query(Acting):
            actor = world.creatures[world.id_of(entity)]
            if is_played_by_brain(world, actor) and not actor.turn.over:
                action = world.brain.decide(world, actor)
                if world.terms.brain_is_checked:  # it obeys the same rules as a player
                    world.rules.handlers[type(action)].check(world, actor, action)
                world.attach(actor.id, Intent(actor, action))


def is_played_by_brain(world: World, creature: Creature) -> bool:
    return creature.mind is not None or world.terms.brain_plays_heroes
