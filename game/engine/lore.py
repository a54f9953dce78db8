"""What the party knows of its magic."""

from game.engine.components import Item
from game.engine.creature import Creature
from game.engine.world import World


def unknown_items(world: World, creature: Creature) -> list[Item]:
    return [item for item in creature.pack.items if not item.identified]


def identify(world: World, item: Item) -> None:
    item.identified = True
