"""The stretch that a forecast covers: every hero passes, until the acting one's next turn has begun."""

import esper

from game.core.grid import Square
from game.core.plans import Plan
from game.engine.combat.intents import declare_where_unbound
from game.engine.ecs.brain import Brain
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.systems.loop import is_at_rest


class ComingRound:
    """It is also the stage's brain: the real one, less any thought for the round after."""

    def __init__(self, real: World) -> None:
        self._brain: Brain = real.brain
        self._hero, self._round = real.actor.id, real.fight.round

    def is_over(self, world: World) -> bool:
        if world.progress.outcome or not world.fighting:
            return True
        rounds_on = world.fight.round - self._round
        return rounds_on > 1 or (rounds_on == 1 and world.turns.has_begun_turn(self._hero))

    def play_turn(self, world: World) -> None:
        """Up to the first choice of whoever is next."""
        turns, fight, actor = world.turns, world.fight, world.actor
        began = fight.round
        if actor.mind is None:
            declare_where_unbound(world)
            actor.turn.over = True
        while not (world.progress.outcome or world.departure) and turns.order:
            if is_at_rest(world) and (world.actor is not actor or fight.round != began):
                break
            if self.is_over(world) and world.actor.mind:
                break  # the hero has fallen, and the turn has passed to one that has had its own
            esper.process(world)

    def _is_yet_to_act(self, world: World, monster: Creature) -> bool:
        order = world.turns.order
        if monster.id not in order:
            return True
        seat, ours = order.index(monster.id), order.index(self._hero)
        if world.fight.round == self._round:
            return seat > world.turns.index or seat < ours
        return world.turns.index < seat < ours

    def declare(self, world: World, monster: Creature, may_signal: bool) -> None:
        if self._is_yet_to_act(world, monster):
            self._brain.declare(world, monster, may_signal)

    def decide(self, world: World, creature: Creature) -> Action:
        return self._brain.decide(world, creature)

    def stroll(self, world: World, creature: Creature) -> Square | None:
        return None

    def retort(self, world: World, monster: Creature, hero: Creature) -> Plan:
        return self._brain.retort(world, monster, hero)

    def pastime(self, world: World, monster: Creature) -> str:
        return ""
