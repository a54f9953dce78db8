"""What the party knows of its magic, and what the rest looks like."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from game.defs.catalog import Book
from game.defs.gear import Gear
from game.engine.ecs.components.common import Item
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World


def is_known(world: World, gear: Gear) -> bool:
    """Magic that looks like plain gear must be learnt, once for each kind."""
    return gear.base in ("", gear.id) or gear.id in world.party.identified


def unknown_items(world: World, creature: Creature) -> list[Item]:
    return [item for item in creature.pack.items if not item.identified]


def identify(world: World, item: Item) -> None:
    """It teaches all of its kind, for the rest of the game."""
    is_news = not is_known(world, world.rules.book.gear[item.gear])
    for hero in world.heroes:
        for own in hero.pack.items:
            if not own.identified and (own is item or (is_news and own.gear == item.gear)):
                hero.pack.identify(own)
    item.identified = True  # it may be in nobody's pack yet
    if is_news:
        world.party.identified.append(item.gear)
        for stashed in world.party.stash:
            stashed.identified |= stashed.gear == item.gear
        world.board.stale = True


def take_stock(world: World) -> None:
    """The party knows every kind of magic that a hero set out with."""
    for hero in world.heroes:
        for item in hero.pack.items:
            if item.identified:
                identify(world, item)


def guise_of(world: World, gear: Gear) -> str:
    """Such as "Murky potion"."""
    book = world.rules.book
    if gear.base not in book.guises:
        return f"Rune-marked {book.gear[gear.base or gear.id].name.lower()}"
    kinds = [one.id for one in book.gear.values() if one.base == gear.base != one.id]
    looks = _shuffled(tuple(book.guises[gear.base]), world.party.guise_seed)
    return f"{looks[kinds.index(gear.id) % len(looks)]} {gear.base}"


@lru_cache(maxsize=64)
def _shuffled(looks: tuple[str, ...], seed: int) -> Sequence[str]:
    generator = random.Random(f"{seed} {looks[0]}")
    return sorted(looks, key=lambda _: generator.random())


def apparent_gear(book: Book, item: Item) -> Gear:
    """Unknown gear acts as the plain thing that it looks like, so that no odds give it away."""
    gear = book.gear[item.gear]
    return gear if item.identified else _dormant(gear, book.gear.get(gear.base))


@lru_cache(maxsize=256)
def _dormant(gear: Gear, plain: Gear | None) -> Gear:
    return replace(plain or Gear("", gear.base.capitalize(), gear.slot), id=gear.id, base=gear.base)
