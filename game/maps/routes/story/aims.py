"""Which steps bear on one goal, and which of them can be taken at once because they shut nothing that it needs."""

from collections.abc import Collection
from functools import cached_property

from game.maps.routes.story.effects import Effects
from game.maps.routes.story.steps import NOWHERE, WON, Kind, State, Step, Work


class Aim:
    def __init__(self, effects: Effects, goal: Collection[Step], work: Work) -> None:
        self.goal, self._effects, self._work = frozenset(goal), effects, work
        self.wanted, self.feared = 0, WON  # any other ending is too soon
        self.lines = {step.at for step in goal if step.origin.kind is Kind.LINE}
        self.useful: set[Step] = set()
        self._dreaded: set[Step] = set()  # forced steps that may do harm
        self._guards: list[tuple[Step, int, int, bool]] = []  # with what it needs and fears, and if it is dreaded
        self._gather()

    def _gather(self) -> None:
        effects, work = self._effects, self._work
        leading: set[int] = set()  # the places of conversations that lead to something useful
        while True:
            work.spend(len(effects.steps))
            known = len(self.useful) + len(self._dreaded)
            for step in reversed(effects.steps):
                needs, fears, raises, lowers = effects.of[step]
                helps = raises & self.wanted or lowers & self.feared or step.to in leading
                if step not in self.useful and (helps or step in effects.ways or step in self.goal):
                    self.useful.add(step)
                    self._guard(step, needs, fears, False)
                    if effects.outline.is_talk(step.at):
                        leading.add(step.at)
                if step in effects.forced and step not in self._dreaded and self._may_harm(step):
                    self._dreaded.add(step)
                    self._guard(step, fears, needs, True)
            if len(self.useful) + len(self._dreaded) == known:
                break

    def _guard(self, step: Step, needs: int, fears: int, is_dreaded: bool) -> None:
        self.wanted |= needs
        self.feared |= fears
        if needs or fears:
            self._guards.append((step, needs, fears, is_dreaded))

    def _may_harm(self, step: Step) -> bool:
        """Spending itself is no harm."""
        effects = self._effects
        if step in self.goal:
            return False
        own = step.need.off & step.gains & effects.marks
        bearings = (effects.of[one] for one in (step, *effects.beyond(step.to)) if one in effects.forced)
        return any(raises & ~own & self.feared or lowers & self.wanted for _, _, raises, lowers in bearings)

    def _pays(self, step: Step, held: int) -> bool:
        _, _, raises, lowers = self._effects.of[step]
        return step in self.goal or bool(raises & self.wanted & ~held or lowers & self.feared)

    def is_worth(self, step: Step, facts: int, held: int) -> bool:
        effects = self._effects
        if step not in self.useful:
            return False
        if step in effects.ways or self._pays(step, held):
            return True
        self._work.spend(len(effects.beyond(step.to)) // 2)
        return any(self._pays(one, held) and not effects.is_dead(one, facts) for one in effects.beyond(step.to))

    def is_harmless(self, before: State, after: State, fired: list[Step]) -> bool:
        """Whether all that was worth doing still can be. Where the party now stands is not judged."""
        effects = self._effects
        gained, lost = after.facts & ~before.facts, before.facts & ~after.facts
        if before.counts != after.counts:
            for bit, old, new in zip(effects.bits, before.counts, after.counts, strict=True):
                gained, lost = gained | bit * (new > old), lost | bit * (new < old)
        if gained & WON:
            return False
        if not (gained & self.feared or lost & self.wanted):
            return True
        self._work.spend(len(self._guards) // 8)
        held = after.facts & effects.lasting
        for step, needs, fears, is_dreaded in self._guards:
            if (fears & gained or needs & lost) and not effects.is_dead(step, before.facts):
                is_spent = step in fired and effects.is_dead(step, after.facts)
                if is_dreaded or step in effects.ways:
                    if not is_spent:
                        return False
                    continue
                for one in (step, *effects.beyond(step.to)):
                    is_had = effects.is_dead(one, before.facts) or (is_spent and one in fired)
                    if (
                        not is_had
                        and self._pays(one, held)
                        and not (one in fired and effects.is_dead(one, after.facts))
                    ):
                        return False
        return True


class Beeline(Aim):
    """Only the soonest way to each thing that the goal needs, as if nothing could be shut. It may not work."""

    def __init__(self, effects: Effects, goal: Collection[Step], work: Work, in_order: Collection[Step]) -> None:
        """`in_order` has each step after those that make it possible."""
        self._in_order = in_order
        soonest = next((step.origin for step in in_order if step in goal), None)
        super().__init__(effects, [step for step in goal if step.origin == soonest], work)

    def _gather(self) -> None:
        effects, had = self._effects, 0
        entrances: dict[int, Step] = {}
        firsts: dict[Step, int] = {}  # the facts that no earlier step gives
        for step in self._in_order:
            entrances.setdefault(step.to, step)
            firsts[step], had = effects.of[step].raises & ~had, had | effects.of[step].raises
        self._work.spend(len(firsts))
        on_the_way: set[Step | None] = set()
        for step in reversed(firsts):
            if step in self.goal or step in on_the_way or firsts[step] & self.wanted:
                self.useful.add(step)
                self._guard(step, effects.of[step].needs, effects.of[step].fears, False)
                on_the_way.add(entrances.get(step.at) if step.at != NOWHERE else None)

    @cached_property
    def _bearing_on_it(self) -> int:
        """The facts that its steps ask about, and those that may set off whatever changes one."""
        facts, known = self.wanted | self.feared, 0
        while facts != known:
            known = facts
            for step in self._effects.forced:
                needs, fears, raises, lowers = self._effects.of[step]
                facts |= needs | fears if (raises | lowers) & facts else 0
        return facts

    def gist(self, state: State) -> object:
        """From states with the same gist, the way is much the same."""
        counts = zip(self._effects.bits, state.counts, strict=True)
        amounts = tuple(count for bit, count in counts if bit & self._bearing_on_it)
        return self._effects.outline.maps[state.zone], state.facts & self._bearing_on_it, amounts
