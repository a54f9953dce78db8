"""The conditions of a story, such as "bell-rung, not has:rope", and the facts that they ask about."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, NamedTuple

from game.defs.difficulty import STANDARD

NOT: Final = "not "
# What a term may begin with, before its colon. Any other term is a deed.
HAS: Final = "has"
GOLD: Final = "gold"
CLASS: Final = "class"
SPECIES: Final = "species"
RULES: Final = "rules"
WITH: Final = "with"  # someone who follows the party
IN: Final = "in"  # only "in:fight"
DIFFICULTY: Final = "difficulty"
DAYS: Final = "days"  # since the party first came to this map
KINDS: Final = (HAS, GOLD, CLASS, SPECIES, RULES, WITH, IN, DIFFICULTY, DAYS)
SETTLED: Final = (RULES, DIFFICULTY)  # these are the same all through a game
_NUMBERED: Final = (GOLD, DAYS)

# The deeds that the game does itself begin with these.
ALL: Final = "all:"  # every monster of one map that has the deed is beaten
SAID: Final = "said:"  # a choice that can be made only once has been made


class Term(NamedTuple):
    kind: str  # one of KINDS, or empty for a deed
    name: str
    number: int = 1  # of items, of gold or of days
    negated: bool = False

    def __str__(self) -> str:
        """Its plain form, which `terms_in` reads."""
        body = str(self.number) if self.kind in _NUMBERED else self.name
        times = f"*{self.number}" if self.kind == HAS and self.number != 1 else ""
        return (NOT if self.negated else "") + (f"{self.kind}:" if self.kind else "") + body + times


def listed_in(plain: str) -> list[str]:
    """The deeds or the terms of a list in its plain form. A deed from release 0.1.0 may hold a bare comma."""
    return plain.split(", ") if plain else []


@lru_cache(maxsize=4096)
def terms_in(plain: str) -> tuple[Term, ...]:
    """Takes what `content.conditions` has made of the maker's words."""
    terms = []
    for entry in listed_in(plain):
        negated, body = entry.startswith(NOT), entry.removeprefix(NOT)
        kind, colon, name = body.partition(":")
        if not colon or kind not in KINDS or (kind in _NUMBERED and not name.isdecimal()):
            terms.append(Term("", body, 1, negated))
        elif kind in _NUMBERED:
            terms.append(Term(kind, "", int(name), negated))
        else:
            thing, _, times = name.rpartition("*")
            is_counted = kind == HAS and bool(thing) and times.isdecimal()
            terms.append(Term(kind, thing, int(times), negated) if is_counted else Term(kind, name, 1, negated))
    return tuple(terms)


def terms_for(loot: Iterable[str]) -> tuple[Term, ...]:
    """What must hold for the party to hand over these gear ids, "key:NAME" and "gold:N"."""
    entries = Counter(loot)
    gold = sum([int(entry[5:]) * entries.pop(entry) for entry in list(entries) if entry.startswith("gold:")])
    goods = [Term(HAS, entry, number) for entry, number in entries.items()]
    return (*goods, Term(GOLD, "", gold)) if gold else tuple(goods)


@dataclass(frozen=True, slots=True)
class Standing:
    """All that a condition can ask."""

    rules: str
    deeds: frozenset[str] = frozenset()
    goods: Mapping[str, int] = field(default_factory=dict)  # how many of each gear id and "key:NAME"
    gold: int = 0  # in a map's gold
    classes: frozenset[str] = frozenset()
    species: frozenset[str] = frozenset()
    followers: frozenset[str] = frozenset()
    fighting: bool = False
    difficulty: str = STANDARD
    days: int = 0

    def meets(self, term: Term) -> bool:
        return self._is_so(term) != term.negated

    def _is_so(self, term: Term) -> bool:
        if not term.kind:
            return term.name in self.deeds
        if term.kind == HAS:
            return self.goods.get(term.name, 0) >= term.number
        if term.kind == GOLD:
            return self.gold >= term.number
        if term.kind == RULES:
            return term.name == self.rules
        if term.kind == DIFFICULTY:
            return term.name == self.difficulty
        if term.kind == DAYS:
            return self.days >= term.number
        if term.kind == IN:
            return self.fighting
        return term.name in {CLASS: self.classes, SPECIES: self.species, WITH: self.followers}[term.kind]

    def allows(self, after: str, until: str = "") -> bool:
        """Every term of `after` holds, and none of `until`."""
        return all(map(self.meets, terms_in(after))) and not any(map(self.meets, terms_in(until)))

    def rules_out(self, after: str, until: str) -> bool:
        """For the whole game, by its ruleset or its difficulty."""
        never = any(term.kind in SETTLED and not self.meets(term) for term in terms_in(after))
        return never or any(term.kind in SETTLED and self.meets(term) for term in terms_in(until))


def may_change(after: str, until: str) -> bool:
    return any(term.kind not in SETTLED for term in terms_in(after) + terms_in(until))
