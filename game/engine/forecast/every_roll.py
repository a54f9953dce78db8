"""Resolves plans in every way at once. Only what could change the course of the turn is a fork."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import lcm, prod
from typing import NamedTuple

from game.core.dice import Formula, Roll
from game.core.odds import ways
from game.core.plans import Plan
from game.engine.combat.elements import as_taken_by
from game.engine.combat.rolling import pay
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.forecast.forks import Forks
from game.engine.forecast.patients import Patients
from game.engine.forecast.restarts import NeedsNarrowing
from game.engine.forecast.wounds import Wounds
from game.engine.messages.events import Resolved

Counts = tuple[tuple[int, int], ...]  # each value with its weight
_NOBODY: Wounds = {((), 0, ()): 1}


class Branch(NamedTuple):
    """Some of a target's cases, with one result of the plan against them."""

    wounds: Wounds
    success: bool
    likelihood: list[int]  # for each total of the actor's roll
    amounts: Counts

    @property
    def weight(self) -> int:
        return sum(self.wounds.values()) * sum(count for _, count in self.amounts)


class EveryRoll:
    def __init__(self, forks: Forks, patients: Patients) -> None:
        self._forks, self._patients = forks, patients
        self._ahead: Counts = ()  # the totals that the roll made ahead may still have
        self._world: World | None = None
        self.every_amount = False  # each amount of harm is a fork

    def begin(self, world: World) -> None:
        self._world = world

    def narrow(self, creature: Creature, question: Callable[[], object]) -> None:
        self._patients.narrow(creature, question)

    def roll_ahead(self, formula: Formula) -> Roll:
        self._ahead = ways(formula)
        return Roll(formula, (), self._ahead[len(self._ahead) // 2][0])

    def cancels(self, plan: Plan) -> bool:
        assert self._world and plan.roll
        pay(self._world, plan.actor, plan.roll)
        answers = ways(plan.roll)
        either = [
            tuple(
                (total, count * sum(n for answer, n in answers if plan.succeeds(answer, total) == success))
                for total, count in self._ahead
            )
            for success in (False, True)
        ]
        chosen = self._forks.choose([sum(count for _, count in totals) for totals in either])
        self._ahead = either[chosen]
        return bool(chosen)

    def resolve(
        self,
        world: World,
        plans: Sequence[Plan],
        roll: Roll | None,
        make_plans: Callable[[], Sequence[Plan]] | None,
        only_harms: bool,
    ) -> list[Resolved]:
        if not plans:
            return []
        rolled = next((plan for plan in plans if plan.roll), None)
        totals = self._ahead if roll else ways(rolled.roll) if rolled and rolled.roll else ((0, 1),)
        values, weights = [total for total, _ in totals], [count for _, count in totals]

        # The targets share the actor's roll, so what befalls each tells of what befalls the next.
        chosen: list[tuple[list[Branch], list[int]]] = []
        for number, plan in enumerate(plans):
            outcomes = self._outcomes(world, plan, number, make_plans, only_harms, values, roll or rolled)
            likelihoods = [_likelihood(branches, len(values)) for branches in outcomes]
            so_far = _given(weights, [likelihood for _, likelihood in chosen])
            index = self._forks.choose([_dot(so_far, likelihood) for likelihood in likelihoods])
            chosen.append((outcomes[index], likelihoods[index]))

        if roll is None and rolled and rolled.roll:
            pay(world, rolled.actor, rolled.roll)
        results = []
        for number, (plan, (branches, _)) in enumerate(zip(plans, chosen, strict=True)):
            others = [likelihood for other, (_, likelihood) in enumerate(chosen) if other != number]
            results.append(self._land(world, plan, branches, _given(weights, others), first=not number))
        world.events += results
        return results

    def _outcomes(
        self,
        world: World,
        plan: Plan,
        number: int,
        make_plans: Callable[[], Sequence[Plan]] | None,
        only_harms: bool,
        totals: list[int],
        is_rolled: object,
    ) -> list[list[Branch]]:
        """The branches, in groups that the rules would treat alike."""
        target = world.creatures.get(plan.target or 0)
        variants = self._variants(world, plan, target, number, make_plans) if target else [(_NOBODY, plan)]
        tables = [_table(_nameless(plan), tuple(totals), bool(is_rolled)) for _, plan in variants]
        scale = lcm(*[table.size for table in tables])
        is_plain = only_harms and target is not None and Condition.DECOY not in target.statuses
        groups: dict[tuple[bool, int], list[Branch]] = {}
        for (wounds, _), table in zip(variants, tables, strict=True):
            for success, likelihood, amounts in table.results:
                scaled = [count * (scale // table.size) for count in likelihood]
                for key, some in self._sort_amounts(plan, success, amounts, is_plain).items():
                    groups.setdefault(key, []).append(Branch(wounds, success, scaled, tuple(some)))
        return list(groups.values())

    def _sort_amounts(
        self, plan: Plan, success: bool, amounts: Counts, is_plain: bool
    ) -> dict[tuple[bool, int], list[tuple[int, int]]]:
        groups: dict[tuple[bool, int], list[tuple[int, int]]] = {}
        for amount, count in amounts:
            if plan.helps or self.every_amount:
                key = success, amount
            else:
                key = (True, 1) if is_plain else (success, min(amount, 1))
            groups.setdefault(key, []).append((amount, count))
        return groups

    def _variants(
        self, world: World, plan: Plan, target: Creature, number: int, make_plans: Callable[[], Sequence[Plan]] | None
    ) -> list[tuple[Wounds, Plan]]:
        """The target's cases, in groups that each have a plan of their own."""
        health = self._patients
        groups = health.sorted_by(target, lambda: health.bearing(target))
        if len(groups) == 1 or (make_plans is None and self.every_amount):
            return [(health.wounds_of(target), as_taken_by(plan, target))]
        if make_plans is None:
            raise NeedsNarrowing(target.id)
        shown, variants = health.state_of(target), []
        for group in groups:
            health.set_state(target, next(iter(group))[0])
            variants.append((group, as_taken_by(health.asking(make_plans)[number], target)))
        health.set_state(target, shown)
        return variants

    def _land(self, world: World, plan: Plan, branches: list[Branch], totals: list[int], first: bool) -> Resolved:
        """The result has the greatest amount, which stands for them all until it lands."""
        target = world.creatures.get(plan.target or 0)
        likely = [(branch, weight) for branch in branches if (weight := _dot(totals, branch.likelihood))]
        success = any(branch.success for branch, _ in likely)
        most = max(amount for branch, _ in likely for amount, _ in branch.amounts)
        is_open = not (plan.helps or self.every_amount) and most > 0
        if target and (is_open or any(branch.wounds is not likely[0][0].wounds for branch, _ in likely)):
            wounds: Wounds = {}
            for branch, weight in likely:
                for ((state, harm, debts), cases), (amount, count) in product(branch.wounds.items(), branch.amounts):
                    case = (state, harm, (*debts, amount) if is_open else debts)
                    wounds[case] = wounds.get(case, 0) + weight * cases * count
            if is_open:
                self._patients.owe(target, wounds, most)
            else:
                self._patients.keep(target, wounds)
        elif target:
            self._patients.keep(target, likely[0][0].wounds)
        if plan.against:
            pay(world, plan.target, plan.against)
        ours, theirs = (Roll(formula, (), 0) if formula else None for formula in (plan.roll, plan.against))
        damage = Roll(plan.damage, (), most) if plan.damage and (success or plan.half_on_failure) else None
        return Resolved(plan, ours, theirs, success, damage, most, first)


class _Table(NamedTuple):
    size: int  # of all the ways that the opposing roll and the damage can fall
    results: tuple[tuple[bool, list[int], Counts], ...]


def _nameless(plan: Plan) -> Plan:
    return plan._replace(actor=0, target=None, name="", notes=(), roll=None, position=())


@lru_cache(maxsize=512)
def _table(plan: Plan, totals: tuple[int, ...], is_rolled: bool) -> _Table:
    against = ways(plan.against) if plan.against and is_rolled else ()
    opposing = sum(count for _, count in against) or 1
    wins = [sum(n for other, n in against if plan.succeeds(total, other)) if against else 1 for total in totals]
    own, by_weapon = map(ways, plan.damage_parts())
    results = []
    for success in (False, True):
        amounts: dict[int, int] = {}
        for (first, first_count), (second, second_count) in product(own, by_weapon):
            dealt = max(0, plan.dealt(first + second, success, second))
            amounts[dealt] = amounts.get(dealt, 0) + first_count * second_count
        results.append((success, wins if success else [opposing - count for count in wins], tuple(amounts.items())))
    return _Table(opposing * sum(amounts.values()), tuple(results))


def _likelihood(branches: list[Branch], totals: int) -> list[int]:
    summed = [0] * totals
    for branch in branches:
        weight = branch.weight
        summed = [so_far + weight * count for so_far, count in zip(summed, branch.likelihood, strict=True)]
    return summed


def _given(weights: list[int], likelihoods: list[list[int]]) -> list[int]:
    return [prod(column) for column in zip(weights, *likelihoods, strict=True)] if likelihoods else weights


def _dot(first: list[int], second: list[int]) -> int:
    return sum([one * other for one, other in zip(first, second, strict=True)])
