"""Townsfolk, and the party's money."""

from dataclasses import dataclass, field

from game.engine.components import Item, component
from game.engine.creature import Creature
from game.engine.level import Fixture, Quest, Service
from game.engine.world import World


@component
@dataclass(slots=True)
class Person:
    sprite: str = ""
    service: Service | None = None
    wares: tuple[str, ...] = ()
    quests: tuple[Quest, ...] = ()
    talks: int = 0
    bought: list[Item] = field(default_factory=list)  # the last few, which can be bought back


def is_town(world: World) -> bool:
    """It has people and no monsters, and so nothing to hide."""
    return world.inhabited and not any(placed.fixture is Fixture.MONSTER for placed in world.level.objects)


def funds(world: World) -> int:
    return sum(hero.pack.coins for hero in world.heroes)


def why_too_dear(world: World, price: int) -> str:
    money = world.rules.money
    return f"It costs {money(price)}, and the party has {money(funds(world))}." if price > funds(world) else ""


def pay(world: World, payer: Creature, price: int) -> None:
    """Companions make up what the payer lacks."""
    for hero in (payer, *world.heroes):
        share = min(price, hero.pack.coins)
        hero.pack.coins -= share
        price -= share
