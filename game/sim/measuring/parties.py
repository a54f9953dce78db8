"""The one-class and the smaller parties that can be made from a party."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, zip_longest
from typing import NamedTuple

from game.core.dice import Dice
from game.defs.heroes import HeroEntry
from game.engine.ecs.ruleset import Ruleset


class OtherParty(NamedTuple):
    subject: str  # the class's id, or the number of heroes
    name: str
    one_class: bool
    heroes: tuple[HeroEntry, ...]


def other_parties(heroes: Sequence[HeroEntry], rules: Ruleset) -> Iterator[OtherParty]:
    """A one-class party repeats the heroes of that class. A smaller one takes a hero of each class in turn."""
    by_class: dict[str, list[int]] = {}
    for index, hero in enumerate(heroes):
        main_class = rules.making.rank(rules.making.hero_sheet(hero, Dice(0))).main_class
        by_class.setdefault(main_class, []).extend([index] * hero.count)
    size = sum(hero.count for hero in heroes)

    def party_of(seats: Sequence[int]) -> tuple[HeroEntry, ...]:
        return tuple(heroes[one].model_copy(update={"count": count}) for one, count in sorted(Counter(seats).items()))

    if len(by_class) > 1:
        for main_class, seats in by_class.items():
            yield OtherParty(main_class, f"all {main_class.title()}", True, party_of([*islice(cycle(seats), size)]))
    in_turn = [seat for rank in zip_longest(*by_class.values()) for seat in rank if seat is not None]
    for fewer in range(1, size):
        yield OtherParty(str(fewer), f"party of {fewer}", False, party_of(in_turn[:fewer]))


def heroes_in_words(heroes: Sequence[HeroEntry]) -> str:
    return ", ".join(hero.name if hero.count == 1 else f"{hero.count} × {hero.name}" for hero in heroes)
