"""What a monster would do to one hero, found by thinking its next turn through. The odds card shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from game.ai.monsters.blows import blow_at
from game.ai.monsters.situation import Decision, Situation, on_its_next_turn
from game.core.plans import Plan
from game.engine.actions.monsters import WindUp
from game.engine.ecs.components.creatures import Mind
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.basic_actions import Move
from game.engine.space.paths import costs_along

MOST_STEPS = 4  # of thought: a move or two, a signal and the blow


@contextmanager
def roused(world: World, monster: Creature, mind: Mind) -> Iterator[None]:
    """It is awake and has a fresh turn. Afterwards it is as it was, and where it was."""
    monster.mind = replace(mind, asleep=False, alert=True)
    try:
        with world.board.imagining(), on_its_next_turn(world, monster):
            yield
    finally:
        monster.mind = mind


def harm_chosen(situation: Situation, hero: Creature, think: Callable[[Situation], Decision]) -> Plan:
    """If it would do the hero no harm this turn, this is the blow that it will strike when it can."""
    world, me = situation.world, situation.me
    for _ in range(MOST_STEPS):
        action = think(situation).action
        if isinstance(action, Move) and not action.last:
            _shift(world, me, action)
        elif not isinstance(action, WindUp):
            plans = world.rules.handlers[type(action)].plans(world, me, action) if not isinstance(action, Move) else ()
            for plan in plans:
                if plan.target == hero.id and plan.damage and not plan.helps:
                    return plan
            break
    blow = blow_at(situation, hero, world.rules.contests.weapons(me)[0])
    return world.rules.contests.plan_retort(world, me, hero, blow.dials)


def _shift(world: World, me: Creature, move: Move) -> None:
    path = (me.square, *move.via, move.square)
    me.turn.points -= costs_along(world, me, path[1:])[-1]
    me.turn.heading = (path[-1][0] - path[-2][0], path[-1][1] - path[-2][1])
    world.board.suppose(me, move.square)
