"""Traces a step that can never be taken back to the first thing that is lacking."""

from collections import deque
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.defs.conditions import GOLD, HAS, Term
from game.maps.routes.story.search import Search
from game.maps.routes.story.steps import NOWHERE, Kind, Need, Origin, State, Step


class Fault(Enum):
    BEHIND = auto()  # what it waits for can't be had without it
    UNGIVEN = auto()  # nothing gives that
    TOO_FEW = auto()
    WALLED_OFF = auto()  # no way at all leads to what would give that
    SHUT = auto()  # its condition rules the party out


class Cause(NamedTuple):
    fault: Fault
    waiter: Origin
    lack: Term | None = None  # with its number; None if it waits to be worked, or for nothing that has a name
    giver: Origin | None = None
    most: int = 0  # that can be had of it
    circle: frozenset[Origin] = frozenset()  # all that wait for one another


class Causes:
    def __init__(self, search: Search, state: State) -> None:
        self._effects, self._work, self.hope = search.effects, search.work, search.hope(state)
        outline, self._facts = search.effects.outline, state.facts
        self._is_later = state != search.start
        self._names = {bit: name for name, bit in outline.facts.items()}
        self._bars: dict[int, Step] = {}  # by place: the first on the way to it that has the fewest
        pending = deque[tuple[int, Step | None]]((place, None) for place in sorted(self.hope.places))
        known: set[int] = set()
        while pending:
            place, bar = pending.popleft()
            if place not in known:
                known.add(place)
                self._bars |= {place: bar} if bar else {}
                for table in (outline.ways, outline.acts, outline.on_entering):
                    for step in (one for one in table.get(place, ()) if one.to != NOWHERE):
                        if self.hope.allows(step.need):
                            pending.appendleft((step.to, bar))
                        else:
                            pending.append((step.to, bar or step))
        self._map_bars = {outline.maps[place]: bar for place, bar in reversed(self._bars.items())}
        self._map_of = {step: source for source, steps in outline.by_itself.items() for step in steps}

    def _bar(self, step: Step) -> Step | None:
        """The step itself, if the party can get to it."""
        if step in self._map_of:
            return step if self._map_of[step] in self.hope.maps else self._map_bars.get(self._map_of[step])
        return step if step.at in self.hope.places else self._bars.get(step.at)

    def is_at_hand(self, step: Step) -> bool:
        return self._bar(step) is step

    def of(self, steps: Collection[Step]) -> Cause | None:
        """None if no way at all leads to any of them."""
        step = next(filter(None, map(self._bar, steps)), None)
        chain: dict[Step, Cause] = {}
        while step is not None and step not in chain:
            self._work.spend(len(self._effects.steps) // 4)
            bit, number = self._lack(step.need)
            name = self._names.get(bit)
            lack = name._replace(number=number) if isinstance(name, Term) else None
            givers = [one for one in self._effects.steps if self._effects.of[one].raises & bit]
            untaken = [one for one in givers if one not in self.hope.steps and not self._is_past(one)]
            most = self.hope.most[self._effects.bits.index(bit)] if bit in self._effects.bits else 0
            giver = max(filter(self._bar, untaken), key=self.is_at_hand, default=None)
            if self._is_later and lack and lack.kind in (HAS, GOLD):
                return Cause(Fault.TOO_FEW, step.origin, lack, None, most)  # it has been spent
            if giver is None:
                if self._is_later and not lack and (named := [one for one in chain.values() if one.lack]):
                    return named[-1]
                fault = Fault.WALLED_OFF if untaken else Fault.TOO_FEW if givers or most else Fault.UNGIVEN
                return Cause(fault if lack or untaken else Fault.SHUT, step.origin, lack, _first(untaken), most)
            chain[step] = Cause(Fault.BEHIND, step.origin, lack, giver.origin, most)
            step = self._bar(giver)
        return _circle(list(chain.values())[list(chain).index(step) :]) if step else None

    def _is_past(self, step: Step) -> bool:
        """It has given what it had."""
        return self._effects.is_dead(step, self._facts & step.gains)

    def _lack(self, need: Need) -> tuple[int, int]:
        """A fact's bit or a count's, and how many. No bit if the trouble is that something is so."""
        hope = self.hope
        if missing := need.on & ~hope.may_hold:
            return missing & -missing, 1
        for index, number in need.at_least:
            if hope.most[index] < number:
                return self._effects.bits[index], number
        for other in filter(hope.is_sure, need.unless):
            if undoing := other.off & ~self._effects.marks or other.off:
                return undoing & -undoing, 1
            if other.unless:
                return self._lack(other.unless[0])
        return 0, 0


def _first(steps: list[Step]) -> Origin | None:
    return steps[0].origin if steps else None


def _circle(links: list[Cause]) -> Cause:
    """It is told from a door or an exit, if it has one."""
    ways = (Kind.DOOR, Kind.TRAVEL, Kind.ENDING)
    link = max(links, key=lambda one: (one.waiter.kind in ways, one.lack is not None, one.giver != one.waiter))
    if link.giver and link.giver.kind is Kind.RULE:  # an "all:" deed is given by the monster that is out of reach
        link = link._replace(giver=next((one.giver for one in links if one.waiter == link.giver), link.giver))
    return link._replace(circle=frozenset(one.waiter for one in links))
