"""Whole-number totals over runs. They add up alike however the runs are shared among workers."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.messages.events import Event, Fell, Hurt, Resolved, RoundBegan, Spent

_COUNTED = frozenset((Resolved, Hurt, RoundBegan, Fell, Spent))


class Run(NamedTuple):
    """One fight, or one attempt at a map. Damage is the party's."""

    seed: int  # a batch of one run with this seed plays it again
    outcome: str  # "won", "lost", "draw" or "stuck"
    rounds: int
    attacks: int
    hero_deaths: int
    damage_dealt: int
    damage_taken: int
    fallen: tuple[str, ...]  # the heroes who fell, in order, whether or not they rose again


class Who(NamedTuple):
    side: int
    name: str
    seat: int = 0  # tells namesakes apart; 0 pools all of a name, such as a map's goblins


@dataclass(slots=True)
class Deeds:
    name: str
    attacks: int = 0
    dealt: int = 0
    taken: int = 0
    falls: int = 0
    deaths: int = 0
    spent: dict[str, int] = field(default_factory=dict)

    def add(self, other: "Deeds") -> None:
        self.attacks += other.attacks
        self.dealt += other.dealt
        self.taken += other.taken
        self.falls += other.falls
        self.deaths += other.deaths
        for resource, amount in other.spent.items():
            self.spent[resource] = self.spent.get(resource, 0) + amount


@dataclass(slots=True)
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    rounds: int = 0
    attacks: int = 0
    hero_deaths: int = 0
    routs: int = 0
    deeds: dict[Who, Deeds] = field(default_factory=dict)

    def of(self, who: Who) -> Deeds:
        return self.deeds.get(who) or self.deeds.setdefault(who, Deeds(who.name))

    def add(self, other: "Tally") -> None:
        self.outcomes.update(other.outcomes)
        self.rounds += other.rounds
        self.attacks += other.attacks
        self.hero_deaths += other.hero_deaths
        self.routs += other.routs
        for who, deeds in other.deeds.items():
            self.of(who).add(deeds)


class Scorer:
    """Counts one run's events into a tally. `cast` must hold each creature by the time that its events come."""

    __slots__ = ("attacks", "cast", "dealt", "deaths", "down", "fallen", "heroes", "rounds", "taken", "tally")

    def __init__(self, tally: Tally, cast: Mapping[int, Deeds], heroes: Iterable[int]) -> None:
        self.tally, self.cast, self.heroes = tally, cast, set(heroes)
        self.rounds = self.attacks = self.deaths = self.dealt = self.taken = 0
        self.down: set[int] = set()
        self.fallen: tuple[str, ...] = ()

    def count(self, events: Iterable[Event]) -> None:
        cast, heroes = self.cast, self.heroes
        event: Any  # told apart by exact type, which is the quickest test
        for event in events:
            if (kind := type(event)) not in _COUNTED:
                continue
            if kind is Resolved:
                plan = event.plan
                if event.first and (plan.kind == "attack" or (plan.kind == "spell" and plan.damage and not plan.helps)):
                    self.attacks += 1
                    cast[plan.actor].attacks += 1
            elif kind is Hurt:
                cast[event.creature].taken += event.amount
                if event.creature in heroes:
                    self.taken += event.amount
                elif event.source in heroes:
                    self.dealt += event.amount
                if event.source in cast:
                    cast[event.source].dealt += event.amount
            elif kind is RoundBegan:
                self.rounds += 1
            elif kind is Fell:
                self._fell(event)
            else:
                spent = cast[event.creature].spent
                spent[event.resource] = spent.get(event.resource, 0) + event.amount

    def _fell(self, event: Fell) -> None:
        """Whoever falls more than once in a run, or falls and is then killed, has one fall."""
        deeds, first = self.cast[event.creature], event.creature not in self.down
        self.down.add(event.creature)
        deeds.falls += first
        deeds.deaths += event.dead
        if event.creature in self.heroes:
            self.fallen += (deeds.name,) * first
            self.deaths += event.dead

    def bury_the_party(self) -> None:
        for hero in self.heroes:
            self.cast[hero].deaths += 1
        self.deaths = len(self.heroes)

    def finish(self, seed: int, outcome: str) -> Run:
        tally = self.tally
        tally.outcomes[outcome] += 1
        tally.rounds += self.rounds
        tally.attacks += self.attacks
        tally.hero_deaths += self.deaths
        return Run(seed, outcome, self.rounds, self.attacks, self.deaths, self.dealt, self.taken, self.fallen)
