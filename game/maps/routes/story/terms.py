"""Turns a maker's conditions and gifts into facts and counts, for one kind of party."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from game.defs.conditions import (
    CLASS,
    DAYS,
    DIFFICULTY,
    GOLD,
    HAS,
    IN,
    RULES,
    SPECIES,
    Term,
    listed_in,
    terms_for,
    terms_in,
)
from game.defs.difficulty import STANDARD
from game.defs.heroes import MOST_HEROES
from game.defs.level import MapObject
from game.engine.ecs.ruleset import Ruleset
from game.engine.items.inventory import GOLD_FOR_STRANGE_GEAR
from game.maps.routes.story.steps import ALWAYS, NEVER, Need, Outline, Step

COINS: Final = Term(GOLD, "")


class Luck(Enum):
    """How the rolls go that can't be tried again."""

    BAD = auto()
    GOOD = auto()
    ANY = auto()  # and the party has whatever ordinary gear is asked for: this finds all that might happen


@dataclass(frozen=True, slots=True)
class Party:
    rules: Ruleset
    coins: int = 0
    size: int = MOST_HEROES
    callings: frozenset[Term] = frozenset()  # the "class:" and "species:" terms that hold
    luck: Luck = Luck.BAD
    gear: frozenset[str] = frozenset()  # that it may have set out with
    difficulty: str = STANDARD
    is_slow: bool = False  # every "days:" term holds from the start, where otherwise the party must rest for it


def thing_term(name: str) -> Term:
    return Term(HAS, name)


class Terms:
    def __init__(self, outline: Outline, party: Party, maps_to_wait_on: Iterable[str]) -> None:
        self.outline, self.party = outline, party
        self.coins = self._count(COINS)
        # The count of the days since it first came to each of these. On any other map none goes by.
        self.days = {source: self._count(Term(DAYS, source)) for source in maps_to_wait_on if not party.is_slow}

    def _count(self, term: Term) -> int:
        self.outline.fact(term)  # its bit stands for "more of it" wherever steps are compared
        return self.outline.counts.setdefault(term, len(self.outline.counts))

    def own_gear(self, name: str) -> str:
        """This book's id for it, or nothing if it has none."""
        book = self.party.rules.book
        own = name if name in book.gear else book.stand_ins.get(name, "")
        return own if own in book.gear else ""

    def deeds(self, plain: str) -> int:
        return sum({self.outline.fact(Term("", deed)) for deed in listed_in(plain)})

    def mark(self, what: str, source: str, thing: MapObject) -> int:
        """A fact about one object, such as that it is "done"."""
        return self.outline.fact((what, source, thing.id))

    def allows(self, source: str, after: str, until: str = "", fighting: bool | None = None) -> Need:
        """On that map. With None for `fighting`, the party can choose its moment."""
        ended = (term._replace(negated=not term.negated) for term in terms_in(until))
        need = ALWAYS
        for term in (*terms_in(after), *ended):
            if not (term.kind == IN and fighting is None):
                plain = self._need(term, bool(fighting), source)
                need &= ~plain if term.negated else plain
        return need

    def _need(self, term: Term, fighting: bool, source: str = "") -> Need:
        rules, plain = self.party.rules, Term(term.kind, term.name)
        if term.kind == DAYS and source in self.days:
            return Need(at_least=((self.days[source], term.number),))
        if term.kind in (CLASS, SPECIES, RULES, IN, DIFFICULTY, DAYS):
            party = self.party
            so = {
                RULES: term.name == rules.id,
                IN: fighting,
                DIFFICULTY: term.name == party.difficulty,
                DAYS: party.is_slow,
            }
            return ALWAYS if so.get(term.kind, plain in party.callings) else NEVER
        if term.kind == GOLD:
            return Need(at_least=((self.coins, term.number * rules.living.coins_per_gold),))
        if term.kind == HAS and not term.name.startswith("key:"):
            return Need(at_least=((self._count(thing_term(self.own_gear(term.name) or term.name)), term.number),))
        return Need(self.outline.fact(plain)) if term.number == 1 else NEVER

    def charge(self, step: Step, loot: Iterable[str]) -> None:
        for term in terms_for(loot):
            need = self._need(term, False)
            step.need &= need
            step.costs += need.at_least
            step.loses |= need.on

    def give(self, step: Step, loot: Iterable[str], gold: int = 0, xp: int = 0, sharers: int = MOST_HEROES) -> None:
        """`sharers` is the size of party that the gold is meant for."""
        living, gifts = self.party.rules.living, Counter[int]()
        for entry in loot:
            if entry.startswith("key:"):
                step.gains |= self.outline.fact(thing_term(entry))
            elif entry.startswith("gold:"):
                gold += int(entry.removeprefix("gold:"))
            elif gear := self.own_gear(entry):
                gifts[self._count(thing_term(gear))] += 1
            else:
                gold += GOLD_FOR_STRANGE_GEAR
        gifts[self.coins] += living.treasure_for(sharers, gold) + xp * living.coins_per_xp
        step.gifts += tuple((+gifts).items())
