"""A story in outline: places, facts, counts, and the steps that change them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple

from game.defs.conditions import Term

NOWHERE: Final = -1
WON: Final = 1  # the first fact
MOST_FACTS: Final = 6000  # each makes every set of facts longer
PLENTY: Final = 10**9  # of whatever can be had for ever
Amounts = tuple[tuple[int, int], ...]  # each a count's index, and a number


class Kind(StrEnum):
    WALK = "walk"
    DOOR = "door"  # or whatever else stands in the way
    TRAVEL = "exit"
    ENDING = "ending"
    USE = "use"
    LEVER = "lever"
    TRIGGER = "trigger"
    QUEST = "quest"
    PURCHASE = "purchase"
    TALK = "talk"
    OPENING = "opening"
    LINE = "line"
    CHOICE = "choice"
    RULE = "rule"  # what the game does by itself, and dropping an item


class Origin(NamedTuple):
    """What the maker wrote that a step stands for: an object on a map, or a place in a dialogue."""

    kind: Kind
    source: str = ""
    id: int = 0  # none for the map as a whole
    dialogue: str = ""
    line: str = ""
    choice: int = -1

    def written(self) -> "Origin":
        """The same for a line or a choice whoever says it."""
        return self._replace(source="", id=0) if self.kind in (Kind.LINE, Kind.CHOICE) else self


class Need(NamedTuple):
    """A condition. A set of facts is an integer, with a bit for each."""

    on: int = 0
    off: int = 0
    at_least: Amounts = ()
    unless: tuple["Need", ...] = ()

    def holds(self, facts: int, counts: tuple[int, ...]) -> bool:
        on, off, at_least, unless = self
        if facts & on != on or facts & off:
            return False
        if at_least and any(counts[index] < number for index, number in at_least):
            return False
        return not (unless and any(other.holds(facts, counts) for other in unless))

    def __and__(self, other: "Need") -> "Need":
        return Need(
            self.on | other.on, self.off | other.off, self.at_least + other.at_least, self.unless + other.unless
        )

    def __invert__(self) -> "Need":
        """In its plainest form, since the search can tell at a glance when `off` will never hold again."""
        if self.is_never:
            return ALWAYS
        if self.at_least or self.unless or self.on.bit_count() + self.off.bit_count() != 1:
            return Need(unless=(self,))
        return Need(self.off, self.on)

    @property
    def is_never(self) -> bool:
        return bool(self.on & self.off) or ALWAYS in self.unless


ALWAYS: Final = Need()
NEVER: Final = Need(unless=(ALWAYS,))


@dataclass(slots=True, eq=False)
class Step:
    origin: Origin
    need: Need = ALWAYS
    to: int = NOWHERE  # a zone, or a place in a conversation
    gains: int = 0
    loses: int = 0
    flips: int = 0
    gifts: Amounts = ()
    costs: Amounts = ()
    failure: "Step | None" = None  # of its roll: it counts only if it can be tried again after that
    is_failure: bool = False
    at: int = NOWHERE  # set as it is added to an outline


class State(NamedTuple):
    zone: int
    line: int  # NOWHERE outside a conversation
    facts: int
    counts: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Outline:
    """A place is a zone of a map, a line of one speaker's, or that speaker's greeting, from which a line is chosen."""

    maps: list[str] = field(default_factory=list)  # by place: empty for those of a conversation
    greetings: set[int] = field(default_factory=set)
    ways: dict[int, list[Step]] = field(default_factory=lambda: defaultdict(list))  # from zone to zone
    acts: dict[int, list[Step]] = field(default_factory=lambda: defaultdict(list))  # NOWHERE has those for anywhere
    on_entering: dict[int, list[Step]] = field(default_factory=lambda: defaultdict(list))
    by_itself: dict[str, list[Step]] = field(default_factory=lambda: defaultdict(list))  # by map, or "" for any
    facts: dict[object, int] = field(default_factory=lambda: {"won": WON})  # by a Term, or by any other name
    counts: dict[Term, int] = field(default_factory=dict)  # the index of each item that matters, and of the coins
    start: State = field(init=False)

    def fact(self, name: object) -> int:
        if len(self.facts) > MOST_FACTS:
            raise OutOfWork
        return self.facts.setdefault(name, 1 << len(self.facts))

    def new_place(self, source: str = "") -> int:
        self.maps.append(source)
        return len(self.maps) - 1

    def add(self, table: dict[int, list[Step]], at: int, step: Step) -> None:
        if not step.need.is_never:
            step.at = at
            table[at].append(step)

    def forced(self) -> Iterator[Step]:
        for steps in (*self.on_entering.values(), *self.by_itself.values()):
            yield from steps

    def steps(self) -> Iterator[Step]:
        for steps in (*self.ways.values(), *self.acts.values()):
            yield from steps
        yield from self.forced()

    def is_talk(self, place: int) -> bool:
        return place != NOWHERE and not self.maps[place]


class OutOfWork(Exception):
    """The search has reached its limit."""


class Work:
    """Counted, not timed, so that a verdict is the same on every machine. A unit is about one step looked at."""

    def __init__(self, limit: int) -> None:
        self.left = limit

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise OutOfWork
