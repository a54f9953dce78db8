"""The party's money."""

from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World


def funds(world: World) -> int:
    return sum(hero.pack.coins for hero in world.heroes)


def why_too_dear(world: World, price: int) -> str:
    money = world.rules.wording.money
    return f"It costs {money(price)}, and the party has {money(funds(world))}." if price > funds(world) else ""


def pay(world: World, payer: Creature, price: int) -> None:
    """Companions make up what the payer lacks."""
    for hero in (payer, *world.heroes):
        share = min(price, hero.pack.coins)
        hero.pack.coins -= share
        price -= share
