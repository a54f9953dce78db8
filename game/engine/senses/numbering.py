"""Tells monsters of one kind apart."""

from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World


def number_in(name: str) -> str:
    """The "2" of "Goblin 2", or nothing."""
    last = name.rpartition(" ")[2]
    return last if last.isdecimal() and last != name and len(last) <= 3 else ""


def tell_apart(world: World, newcomer: Creature) -> None:
    """Numbers follow the order in which the party meets them, so that they give no unseen monster away."""
    name = newcomer.name
    kin = [
        one
        for one in world.creatures.values()
        if one is not newcomer and one.present and one.mind and one.mind.met
        if one.name in (name, f"{name} {number_in(one.name)}")
    ]
    if not kin:
        return
    last = max((int(number_in(one.name)) for one in kin if one.name != name), default=0)
    for number, one in enumerate([*(one for one in kin if one.name == name), newcomer], last + 1):
        one.identity.name = f"{name} {number}"
