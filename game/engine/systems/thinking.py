"""Monster AI. On its turn a monster's brain chooses each action, in keeping with the `Intent` that it declared."""

import esper

from game.defs.traits import MAGIC, WALKING
from game.engine.actions.readied import is_cut_short, need_of
from game.engine.combat.intents import declare_where_unbound
from game.engine.ecs.components.creatures import Acting
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move


class Thinking(esper.Processor):
    def process(self, world: World) -> None:
        backlog = world.backlog
        if world.board.stale or backlog.walker or backlog.effects or backlog.shoves:
            return
        terms = world.terms
        for _, acting in esper.get_component(Acting):
            actor = world.creatures[acting.fighter]
            if (terms.brain_plays_heroes or actor.mind) and not actor.turn.over:
                if terms.monsters_declare and actor.mind is None:
                    declare_where_unbound(world)
                action = world.brain.decide(world, actor)
                if actor.statuses and actor.mind and _draws_fire(world, actor, action):
                    return
                handler = world.rules.handlers[type(action)]
                if terms.brain_is_checked:  # it obeys the same rules as a player
                    handler.check(world, actor, action)
                handler.run(world, actor, action)
                if action.last:
                    actor.turn.over = True


def _draws_fire(world: World, monster: Creature, action: Action) -> bool:
    """Whether a readied attack came first. If the monster is still able afterwards, it thinks again."""
    if isinstance(action, Move) or need_of(world, monster, action) not in (WALKING, MAGIC):
        return False
    return is_cut_short(world, monster) or world.backlog.effects > 0
