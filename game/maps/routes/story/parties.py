"""The kinds of party that a story is tried with, so that no proof leans on one of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

from game.defs.conditions import CLASS, DAYS, DIFFICULTY, SPECIES, Term, terms_in
from game.defs.dialogue import Answer
from game.defs.difficulty import DIFFICULTIES, STANDARD
from game.defs.heroes import MOST_HEROES, HeroEntry
from game.engine.ecs.ruleset import Ruleset
from game.maps.routes.story.campaign import Campaign, spoken_parts
from game.maps.routes.story.terms import Luck, Party

MOST_MIXED = 3  # with more classes and species than this, each is tried alone, and then all together
MOST_CROSSED = 8000  # parties, times the story's objects, lines and choices: up to this, every combination is tried


class Parties:
    """One of each size and each mix of callings that the story can tell apart. All have these heroes' money.

    Each is also tried on each difficulty, and with all the days gone by. In a long story only some are.
    """

    def __init__(self, campaign: Campaign, rules: Ruleset, heroes: Sequence[HeroEntry]) -> None:
        species = {Term(SPECIES, name) for name in rules.book.tables.get("species", ())}
        classes = {Term(CLASS, name) for name in rules.book.defaults.kits} if species else set()
        self.asked = frozenset(campaign.asked & (classes | species))
        self._whole_groups = [group for group in (classes, species) if group and group <= self.asked]
        # A calling that only ever adds a choice can't make a story harder.
        mixed = sorted(self.asked & set(_may_hinder(campaign)))
        sizes = range(len(mixed) + 1) if len(mixed) <= MOST_MIXED else (0, 1, len(mixed))
        mixes = [frozenset(mix) for size in sizes for mix in combinations(mixed, size)]

        coins = sum(hero.gold * hero.count for hero in heroes) * rules.living.coins_per_piece
        kits = [hero.gear or () for hero in heroes] + list(rules.book.defaults.kits.values())
        plain = Party(rules, coins, gear=frozenset(gear for kit in kits for gear in kit))
        usual = [replace(plain, size=size, callings=mix) for size in _sizes(campaign) for mix in mixes]
        self.unlucky = _on_every_setting(usual, campaign)
        self._helpful = helpful = self.asked.difference(mixed)
        self.lucky = [replace(one, callings=one.callings | helpful, luck=Luck.ANY) for one in self.unlucky]

    def real(self, party: Party) -> list[Party]:
        """Every hero is something. If a party of no class at all can't win, these are tried in its place."""
        found = [party]
        for group in (one for one in self._whole_groups if one.isdisjoint(party.callings)):
            added = sorted(group & self._helpful)
            found = [replace(one, callings=one.callings | {term}) for one in found for term in added]
        return found


def _on_every_setting(usual: list[Party], campaign: Campaign) -> list[Party]:
    """The usual ones come first and the slow last, so that the first to lose shows what is to blame."""
    asked = {term.kind for term in campaign.asked}
    others = [one for one in DIFFICULTIES if one != STANDARD and DIFFICULTY in asked]
    paces = (False, True) if DAYS in asked else (False,)
    every = [
        replace(party, difficulty=difficulty, is_slow=is_slow)
        for is_slow, difficulty, party in product(paces, (STANDARD, *others), usual)
    ]
    if len(every) * len([*campaign.objects(), *spoken_parts(campaign.catalog)]) <= MOST_CROSSED:
        return every
    largest = usual[0]
    extremes = dict.fromkeys((largest, replace(largest, size=usual[-1].size)))
    slow = [replace(largest, is_slow=True)] if DAYS in asked else []
    return [*usual, *(replace(party, difficulty=other) for other in others for party in extremes), *slow]


def _may_hinder(campaign: Campaign) -> Iterator[Term]:
    terms = [term for _, thing in campaign.objects() for term in terms_in(thing.after) + terms_in(thing.until)]
    for _, part in spoken_parts(campaign.catalog):
        terms += [term for term in terms_in(part.after) if term.negated or not isinstance(part, Answer)]
        terms += terms_in(part.until)
    return (Term(term.kind, term.name) for term in terms)


def _sizes(campaign: Campaign) -> list[int]:
    """The largest and the smallest, and any between at which a monster with a part in the story is missing."""
    extras = [(thing, thing.monster) for _, thing in campaign.objects() if thing.monster and thing.monster.party > 1]
    between = {kind.party - 1 for thing, kind in extras if thing.deed or thing.dialogue}
    return sorted({MOST_HEROES, 1, *between}, reverse=True) if extras else [MOST_HEROES]
