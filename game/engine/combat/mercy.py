"""Bringing back the fallen, as a temple does for money and the gentlest difficulty does for nothing."""

from typing import Final

from game.defs.difficulty import DIFFICULTIES
from game.engine.ecs.components.creatures import State
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Arrived, Noted, Rose
from game.engine.space.landing import free_square_near

WORN_OUT: Final = 0.5  # the vigour below which mercy makes a hero whole


def is_merciful(world: World) -> bool:
    return DIFFICULTIES[world.party.difficulty].is_merciful and not world.terms.one_fight


def bring_back(world: World, hero: Creature) -> None:
    """From the dead, and whole, if there is anywhere to stand."""
    if square := free_square_near(world, world.actor.square):
        world.board.put(hero, square)
        world.set_body(hero, State.UP)
        world.events += [Arrived(hero.id, square), Rose(hero.id)]
        for name in list(hero.statuses):
            hero.pop_status(name)
        world.rules.town.restore(world, hero)
        world.board.stale = True


def show_mercy(world: World) -> None:
    """Outside a fight."""
    for entity in world.party.heroes:
        hero = world.creatures[entity]
        if not hero.present:
            bring_back(world, hero)
        elif not hero.up or world.rules.health.vigour(hero) < WORN_OUT:
            world.events.append(Noted("second-wind", hero.id))
            world.rules.town.restore(world, hero)
