"""What a monster would do to one hero, found by thinking its next turn through. The odds card shows it."""

from game.ai.monsters.acting import act
from game.ai.monsters.blows import blow_at
from game.ai.monsters.choosing import fight
from game.ai.monsters.declaring import MOST_STEPS, ThinkingAhead, suppose_move
from game.ai.monsters.perceiving import situation_of
from game.core.plans import Plan
from game.engine.actions.great_blows import WindUp
from game.engine.ecs.components.creatures import Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.basic_actions import Move


def harm_chosen(world: World, me: Creature, mind: Mind, hero: Creature) -> Plan:
    """If it would do the hero no harm this turn, this is the blow that it will strike when it can."""
    with ThinkingAhead(world, me, mind) as ahead:
        ahead.asleep, ahead.alert = False, True
        situation = situation_of(world, me, ahead)
        situation.foes = situation.threats = [hero]
        for _ in range(MOST_STEPS):
            action = (act if me.intent.target == hero.id else fight)(situation).action
            if isinstance(action, Move) and not action.last:
                suppose_move(situation, action)
            elif not isinstance(action, WindUp):
                handler = world.rules.handlers[type(action)]
                for plan in () if isinstance(action, Move) else handler.plans(world, me, action):
                    if plan.target == hero.id and plan.damage and not plan.helps:
                        return plan
                break
        blow = blow_at(situation, hero, world.rules.contests.weapons(me)[0])
        return world.rules.contests.plan_retort(world, me, hero, blow.dials)
