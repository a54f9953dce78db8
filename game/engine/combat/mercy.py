"""Bringing back the fallen and mending the hurt, as a temple, a trigger or the gentlest difficulty does."""

import math
from typing import Final

from game.defs.difficulty import DIFFICULTIES
from game.defs.traits import Effect
from game.engine.ecs.components.creatures import State
from game.engine.ecs.creature import Creature
from game.engine.ecs.work import PendingEffect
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


def mend_the_party(world: World, share: float) -> None:
    """That share of each hero's full strength and pool dice. The whole of it brings back the dead too."""
    for hero in map(world.creatures.__getitem__, world.party.heroes):
        if share < 1 and hero.present:
            if world.rules.health.vigour(hero) < 1:
                world.queue(PendingEffect(Effect("mend", share=share), None, hero.id))
            pools = [gauge.most for gauge in world.rules.wording.gauges(hero) if not gauge.vital]
            world.rules.living.regain_dice(world, hero, math.ceil(share * sum(pools)))
        elif hero.present:
            world.rules.town.restore(world, hero)
        elif share == 1:
            bring_back(world, hero)
