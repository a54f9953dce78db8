"""All that might yet happen if nothing ever shut and nothing was used up. What lies outside this never will."""

from collections.abc import Collection

from game.maps.routes.story.effects import Effects
from game.maps.routes.story.steps import NOWHERE, Need, State, Step, Work


class Hope:
    def __init__(self, effects: Effects, state: State, work: Work, shunned: Collection[str] = ()) -> None:
        """The party keeps off the `shunned` maps."""
        outline = effects.outline
        self.may_hold, self.may_lapse = state.facts, ~state.facts
        self.most, self.least = list(state.counts), list(state.counts)
        self.places = {NOWHERE, state.zone, state.line}
        self.steps: dict[Step, None] = {}  # each after those that make it possible
        maps = {"", outline.maps[state.zone]}
        waiting = [step for place in self.places for step in outline.acts.get(place, ())]
        waiting += [*outline.ways.get(state.zone, ()), *(one for at in maps for one in outline.by_itself.get(at, ()))]
        entered: set[int] = set()
        given: set[object] = set()  # a step that is offered in several zones gives only once
        while True:
            barred, taken = [], len(self.steps)
            for step in waiting:
                if not self.allows(step.need):
                    barred.append(step)
                    continue
                if shunned and step.to != NOWHERE and outline.maps[step.to] in shunned:
                    continue
                self.steps[step] = None
                self.may_hold |= step.gains | step.flips
                self.may_lapse |= step.loses | step.flips
                for index, _ in step.costs:
                    self.least[index] = 0
                if step.gifts and step.origin not in given:
                    given.add(step.origin)
                    for index, number in step.gifts:
                        self.most[index] += number * effects.times[step]
                if step.to != NOWHERE and step.to not in entered:
                    entered.add(step.to)
                    waiting += outline.on_entering.get(step.to, ())
                    if step.to not in self.places:
                        self.places.add(step.to)
                        waiting += outline.ways.get(step.to, ())
                        waiting += outline.acts.get(step.to, ())
                    if outline.maps[step.to] not in maps:
                        maps.add(outline.maps[step.to])
                        waiting += outline.by_itself.get(outline.maps[step.to], ())
            work.spend(1 + len(waiting))
            if len(self.steps) == taken:
                break
            waiting = barred
        self.maps = maps

    def allows(self, need: Need) -> bool:
        if need.on & ~self.may_hold or need.off & ~self.may_lapse:
            return False
        if need.at_least and any(self.most[index] < number for index, number in need.at_least):
            return False
        return not (need.unless and any(map(self.is_sure, need.unless)))

    def is_sure(self, need: Need) -> bool:
        if need.on & self.may_lapse or need.off & self.may_hold:
            return False
        enough = all(self.least[index] >= number for index, number in need.at_least)
        return enough and not any(map(self.allows, need.unless))
