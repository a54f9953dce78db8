"""A stunt's odds and outcomes against one likeness of creature, which are asked of the rules only once."""

from collections.abc import Sequence
from typing import Any

from game.ai.appraisal import Estimate, estimate
from game.ai.heroes.stakes import Stakes
from game.core.plans import Plan
from game.engine.actions.stunts import Stunt, suits_its_aim
from game.engine.ecs.ability import Ability
from game.engine.ecs.components.creatures import Cooldowns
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
        return [kind(target, *rest) for kind, rest in self._outcomes]


def prospects_against(stakes: Stakes, target: Creature) -> dict[str, Prospect]:
    """By stunt, to be filled in as needed. They are kept only if nothing but the two likenesses bears on them."""
    trials = stakes.trials
    ours, theirs = trials.likeness(stakes.hero), trials.likeness(target)
    if not (ours.settles_stunts and theirs.settles_stunts):
        return {}
    cooldowns = stakes.world.find(target.id, Cooldowns)
    wariness = frozenset([(name, one.uses) for name, one in cooldowns.by_hook.items()]) if cooldowns else None
    key = ours, theirs, target is stakes.hero, wariness
    prospects: dict[str, Prospect] | None = trials.lore.facts.get(key)
    if prospects is None:
        trials.lore.learn(key, prospects := {})
    return prospects


def prospect_of(stakes: Stakes, known: dict[str, Prospect], stunt: Ability, target: Creature) -> Prospect:
    prospect = known.get(stunt.ids[0])
    if prospect is None:
        prospect = known[stunt.ids[0]] = Prospect(stakes.world, stakes.hero, stunt, target)
    return prospect
