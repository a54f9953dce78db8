"""What each step of an outline asks for and brings about, as sets that are quick to compare."""

from typing import NamedTuple

from game.defs.conditions import Term
from game.maps.routes.story.steps import NOWHERE, PLENTY, Need, Outline, State, Step, Work


class Bearing(NamedTuple):
    """A count's bit stands for having more of it."""

    needs: int
    fears: int
    raises: int
    lowers: int


class Effects:
    def __init__(self, outline: Outline, work: Work) -> None:
        self.outline, self._work = outline, work
        self.bits = [outline.facts[term] for term in outline.counts]
        self.steps = list(outline.steps())
        work.spend(10 * len(self.steps))
        self._limits = [0] * len(self.bits)
        self.of = {step: self._bearing(step) for step in self.steps}
        self.lasting = ~sum(self.bits)  # the facts that are never undone
        for step in self.steps:
            self.lasting &= ~(step.loses | step.flips)
            for index, number in step.costs:
                self._limits[index] += number
        self.marks = sum(bit for name, bit in outline.facts.items() if not isinstance(name, Term))  # no maker's word
        self.forced = set(outline.forced())
        self.ways = {way for ways in outline.ways.values() for way in ways}
        self._beyond: dict[int, list[Step]] = {}
        self.times = {step: self._times(step) for step in self.steps if step.gifts}

    def _bearing(self, step: Step) -> Bearing:
        gifts, costs = (sum({self.bits[index] for index, _ in amounts}) for amounts in (step.gifts, step.costs))
        return Bearing(*self._sides(step.need), step.gains | step.flips | gifts, step.loses | step.flips | costs)

    def _sides(self, need: Need) -> tuple[int, int]:
        needs, fears = need.on, need.off
        for index, number in need.at_least:
            needs |= self.bits[index]
            self._limits[index] = max(self._limits[index], number)
        for other in need.unless:
            self._work.spend(1)
            feared, needed = self._sides(other)
            needs, fears = needs | needed, fears | feared
        return needs, fears

    def held(self, state: State) -> int:
        """All that there is no point in gaining again."""
        enough = zip(self.bits, state.counts, self._limits, strict=True)
        return state.facts | sum(bit for bit, count, limit in enough if count >= limit)

    def is_dead(self, step: Step, facts: int) -> bool:
        return bool(step.need.off & facts & self.lasting)

    def beyond(self, place: int) -> list[Step]:
        """Every step that may follow in a conversation that has come to this place."""
        if place not in self._beyond:
            self._beyond[place] = self._onward([place], 0) if self.outline.is_talk(place) else []
        return self._beyond[place]

    def _onward(self, places: list[int], facts: int) -> list[Step]:
        steps, known = [], set(places)
        for place in places:
            for step in (*self.outline.on_entering.get(place, ()), *self.outline.acts.get(place, ())):
                self._work.spend(1)
                if not self.is_dead(step, facts):
                    steps.append(step)
                    if step.to != NOWHERE and step.to not in known:
                        known.add(step.to)
                        places.append(step.to)
        return steps

    def _times(self, step: Step) -> int:
        """How often at most it gives its gifts. One in a conversation may shut the only way to itself."""
        outline = self.outline
        if self.is_dead(step, step.gains):
            return 1
        if not outline.is_talk(step.at):
            return PLENTY
        greeting = max(place for place in outline.greetings if place <= step.at)
        self._work.spend(len(outline.greetings) // 8)
        facts, onward = step.gains, [step]
        if step in self.forced:  # a line, which has the deeds of whatever led to it
            leads = [one for one in self.beyond(greeting) if one.to == step.at]
            if all(self.is_dead(one, one.gains | facts) for one in leads):
                return max(1, len(leads))
            onward = outline.acts.get(step.at, [])
        else:
            facts |= sum(one.gains for one in outline.on_entering.get(step.to, ()))
        starts = dict.fromkeys([greeting, *(one.to for one in onward if one.to != NOWHERE)])
        return PLENTY if step in self._onward(list(starts), facts) else 1
