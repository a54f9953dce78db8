"""Keeps each creature's `Wounds` through one run, in place of the ruleset's own `Health`."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

from game.core.plans import PHYSICAL
from game.engine.ecs.components.creatures import Condition, State
from game.engine.ecs.creature import Creature
from game.engine.ecs.ruleset import Health, HealthState
from game.engine.ecs.world import World
from game.engine.forecast.forks import Forks
from game.engine.forecast.restarts import AmountChanged
from game.engine.forecast.wounds import Case, Wounds, certain, without_debts
from game.engine.messages.events import Hurt

T = TypeVar("T")


class Patients:
    """A creature's sheet always shows one of its cases, so that the rules can run on it."""

    defeat_kills: ClassVar[bool] = False

    def __init__(self, real: Health, forks: Forks, falls_at_once: bool) -> None:
        self._real, self._forks, self._falls_at_once = real, forks, falls_at_once
        self._wounds: dict[int, Wounds] = {}
        self._shown: dict[int, HealthState] = {}
        self._actor: Creature | None = None
        self._is_asking = False
        self._owed: dict[int, list[int]] = {}  # the amounts that stand for each one's debts

    def begin(self, world: World, wounds: dict[int, Wounds]) -> None:
        self._wounds, self._shown, self._owed, self._actor = wounds.copy(), {}, {}, world.actor
        for entity, cases in wounds.items():
            self.keep(world.creatures[entity], cases)

    def end(self, world: World, unhurt: dict[int, HealthState]) -> dict[int, Wounds]:
        """The sheets are left as the forecast found them, so that scenes which differ only in health look alike."""
        for entity, creature in world.creatures.items():
            wounds = self.wounds_of(creature)
            self._wounds[entity] = without_debts(wounds) if self._owed.get(entity) else wounds
            self._real.set_state(creature, unhurt.setdefault(entity, self._shown[entity]))
        return self._wounds

    def wounds_of(self, creature: Creature) -> Wounds:
        """If the rules have changed its sheet, as healing does, all its cases follow."""
        state = self._real.state_of(creature)
        if creature.id not in self._wounds:
            self.keep(creature, certain(state))
        elif state != self._shown[creature.id]:
            changed: Wounds = {}
            for (_, harm, debts), weight in self._wounds[creature.id].items():
                changed[state, harm, debts] = changed.get((state, harm, debts), 0) + weight
            self.keep(creature, changed)
        return self._wounds[creature.id]

    def keep(self, creature: Creature, wounds: Wounds) -> None:
        state = next(iter(wounds))[0]
        self._wounds[creature.id], self._shown[creature.id] = wounds, state
        self._real.set_state(creature, state)

    def owe(self, creature: Creature, wounds: Wounds, stand_in: int) -> None:
        """Each case has one more debt, which lands when the rules deal the `stand_in`."""
        self.keep(creature, wounds)
        self._owed.setdefault(creature.id, []).append(stand_in)

    def sorted_by(self, creature: Creature, question: Callable[[], object]) -> list[Wounds]:
        """Its cases, in groups that give the same answer."""
        wounds = self.wounds_of(creature)
        if len(wounds) == 1:
            return [wounds]
        answers: dict[HealthState, object] = {}
        groups: dict[object, Wounds] = {}
        for case, weight in wounds.items():
            if case[0] not in answers:
                self._real.set_state(creature, case[0])
                answers[case[0]] = self.asking(question)
            groups.setdefault(answers[case[0]], {})[case] = weight
        self._real.set_state(creature, self._shown[creature.id])
        return list(groups.values()) if len(groups) > 1 else [wounds]

    def asking(self, question: Callable[[], T]) -> T:
        """A question about a sheet that is only being tried on must narrow nothing itself."""
        self._is_asking = True
        answer = question()
        self._is_asking = False
        return answer

    def narrow(self, creature: Creature, question: Callable[[], object]) -> None:
        groups = [] if self._is_asking else self.sorted_by(creature, question)
        if len(groups) > 1:
            self.keep(creature, groups[self._forks.choose([sum(group.values()) for group in groups])])

    def pin(self, creature: Creature) -> None:
        """Narrows it to one state."""
        self.narrow(creature, lambda: self._real.state_of(creature))

    def harm(self, world: World, target: Creature, amount: int, source: int | None, element: str = PHYSICAL) -> None:
        owed = self._owed.get(target.id, [])
        debt = owed.index(amount) if amount in owed else None
        if debt is None and amount > 0 and any(self._owed.values()):
            raise AmountChanged
        harmed: Wounds = {}
        causes: dict[HealthState, tuple[HealthState, int]] = {}
        for (state, harm, debts), weight in self.wounds_of(target).items():
            dealt = max(0, amount) if debt is None else debts[debt]
            after = self._real.after_harm(target, state, dealt)
            harm += 0 if target.mind else dealt  # nobody asks for a monster's
            case: Case = (after, harm, debts if debt is None else debts[:debt] + debts[debt + 1 :])
            harmed[case] = harmed.get(case, 0) + weight
            causes[after] = state, dealt
        if debt is not None:
            del owed[debt]
        self.keep(target, harmed)
        if self._falls_at_once:
            self.narrow(target, lambda: self._real.fate(target))
        before, dealt = causes[self._shown[target.id]]
        self._real.set_state(target, before)
        self._real.harm(world, target, dealt, source, element)

    def heal(self, world: World, target: Creature, amount: int) -> None:
        self.pin(target)
        self._real.heal(world, target, amount)

    def knock_out(self, world: World, target: Creature) -> None:
        self.pin(target)
        told = len(world.events)
        self._real.knock_out(world, target)
        lost = sum(event.amount for event in world.events[told:] if isinstance(event, Hurt))
        cases = self.wounds_of(target).items()
        self.keep(target, {(state, harm + lost, debts): weight for (state, harm, debts), weight in cases})

    def status_ended(self, creature: Creature, status: str) -> None:
        if status == Condition.POLYMORPHED:
            self.pin(creature)
        self._real.status_ended(creature, status)

    def settle(self, world: World) -> None:
        for creature in world.creatures.values():
            self._narrow_to_one_fate(creature)
        self._real.settle(world)

    def _narrow_to_one_fate(self, creature: Creature) -> None:
        self.narrow(creature, lambda: (self._real.fate(creature), self._real.vigour(creature) <= 0))

    def vigour(self, creature: Creature) -> float:
        """A foe's only bears on the choice of a target: monsters have declared theirs, and allies spare the beaten."""
        actor = self._actor
        if creature.mind and actor and actor.body.side == creature.body.side:
            self.pin(creature)
        elif creature.mind and actor and not actor.hostile:
            self.narrow(creature, lambda: self._real.vigour(creature) <= 0)
        return self._real.vigour(creature)

    def thresholds(self, target: Creature) -> tuple[int | None, int | None]:
        return self._real.thresholds(target)

    def fatal_blow(self, target: Creature) -> int | None:
        return self._real.fatal_blow(target)

    def endurance(self, creature: Creature) -> tuple[int, int, int]:
        return self._real.endurance(creature)

    def state_of(self, creature: Creature) -> HealthState:
        return self._real.state_of(creature)

    def set_state(self, creature: Creature, state: HealthState) -> None:
        self._real.set_state(creature, state)

    def after_harm(self, creature: Creature, state: HealthState, amount: int) -> HealthState:
        return self._real.after_harm(creature, state, amount)

    def fate(self, creature: Creature) -> State:
        return self._real.fate(creature)

    def bearing(self, creature: Creature) -> HealthState:
        return self._real.bearing(creature)
