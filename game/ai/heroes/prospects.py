"""A stunt's odds and outcomes against one likeness of creature, which are asked of the rules only once."""

from collections.abc import Sequence
from typing import Any

from game.ai.appraisal import Estimate, estimate
from game.core.clock import ROUND_SECONDS
from game.core.plans import Plan
from game.engine.actions.stunts import Stunt, suits_its_aim
from game.engine.ecs.ability import Ability
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Outcome
from game.engine.ecs.world import World
from game.engine.effects.foresight import outcomes_of
from game.engine.messages.action import Dials


class Prospect:
    """Its plans are good only for their odds: they may name another hero and another target."""

    def __init__(self, world: World, hero: Creature, stunt: Ability, target: Creature) -> None:
        self.name = stunt.ids[0]
        self._plans: dict[Dials, Plan] = {}
        self.odds: Estimate = estimate(self.plan(world, hero, target, ()))
        self.rounds = max([stunt.seconds(effect) for effect in stunt.effects]) / ROUND_SECONDS or 1.0
        self.is_refused = False  # as far as is known
        self.dials: dict[object, Dials] = {}  # the best, for each case
        self._outcomes: list[tuple[Any, tuple[object, ...]]] | None = None

    def plan(self, world: World, hero: Creature, target: Creature, dials: Dials) -> Plan:
        if dials not in self._plans:
            (self._plans[dials],) = world.rules.handlers[Stunt].plans(
                world, hero, Stunt(self.name, target.id, dials=dials)
            )
        return self._plans[dials]

    def outcomes(self, world: World, hero: Creature, stunt: Ability, target: Creature) -> Sequence[Outcome]:
        """For a stunt that only lays statuses, and so comes to the same wherever the two stand. Empty if refused."""
        if self._outcomes is None:
            is_allowed = suits_its_aim(world, hero, Stunt(self.name, target.id))
            found = outcomes_of(world, hero, stunt._replace(ids=()), target.id) if is_allowed else []  # no follow-ups
            self._outcomes = [(type(outcome), tuple(outcome)[1:]) for outcome in found]
            self.is_refused = not found
        return [kind(target, *rest) for kind, rest in self._outcomes]
