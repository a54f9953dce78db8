"""Entering a level, and moving the party from one to another. Levels remember what happened in them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from game.campaign.journey import Visited
from game.content.heroes import numbered
from game.engine.brain import Brain
from game.engine.components import Condition, Fog, Place, Position, Thing
from game.engine.dice import Dice
from game.engine.events import FightEnded, Travelled
from game.engine.forms import HeroEntry
from game.engine.level import Fixture, Level, Square
from game.engine.loop import install_systems
from game.engine.lore import take_stock
from game.engine.ruleset import Ruleset
from game.engine.snapshot import restore
from game.engine.spawning import furnish, populate, room_near, spawn_hero
from game.engine.statuses import vanish
from game.engine.town.people import is_town
from game.engine.world import ROOT, World


def start_of(level: Level) -> Square:
    return next(placed.square for placed in level.objects if placed.fixture is Fixture.START)


def begin(level: Level, rules: Ruleset, brain: Brain, dice: Dice, heroes: Sequence[HeroEntry]) -> World:
    world = World(level, rules, brain, dice)
    with world:
        install_systems()
        world.party.guise_seed = dice.generator.getstate()[1][1]  # follows from the seed, and rolls nothing
        _set_out(world, sum(entry.count for entry in heroes))
        for entry in heroes:
            for name in numbered(entry.name, entry.count):
                spawn_hero(world, entry, name, room_near(world, start_of(level)))
        take_stock(world)
    return world


def _set_out(world: World, party_size: int) -> None:
    level, world.party.size_on_arrival = world.level, party_size
    furnish(world)
    populate(world, party_size)
    world.party.places.append(Place(level.source, start_of(level), f"{level.title}: the entrance"))
    if is_town(world):
        _know_the_town(world)
    shortcuts = [placed.square for placed in level.objects if placed.fixture is Fixture.SHORTCUT]
    world.party.shortcuts += [Place(level.source, square, level.title) for square in shortcuts[:1]]
    world.party.deepest, world.stale = max(world.party.deepest, level.depth), True


def _know_the_town(world: World) -> None:
    world.fog.known.update(product(range(world.level.width), range(world.level.height)))
    for _, thing in world.every(Thing):
        thing.seen = not thing.concealed


def travel(old: World, to: Place, level: Level, visited: dict[str, Visited]) -> World:
    with old:
        origin = Place(old.level.source, old.creatures[old.party.leader].square)
        travellers = _leave(old, visited)
    before = visited.pop(level.source, None)
    world = World(
        before.level if before else level,
        old.rules,
        old.brain,
        old.dice,
        (old.party, old.progress, before.fog if before else Fog()),
    )
    world.events = [*old.events, Travelled(world.level.title)]
    trail = world.party.trail
    sources = [place.source for place in trail]
    trail[:] = trail[: sources.index(level.source)] if level.source in sources else [*trail, origin]
    with world:
        install_systems()
        if before:
            restore(world, before.entities)
        else:
            _set_out(world, len(world.party.heroes))
        stairs = (placed.square for placed in world.level.objects if placed.to == origin.source)
        arrival = to.square or next(stairs, start_of(world.level))
        for parts in travellers:
            moved = [
                replace(part, square=room_near(world, arrival)) if isinstance(part, Position) else part
                for part in parts
            ]
            restore(world, [moved])
        world.creatures = dict(sorted(world.creatures.items()))
        world.party.left_behind = []
        world.party.following, world.stale, world.elapsed = True, True, 1
    return world


def _leave(world: World, visited: dict[str, Visited]) -> list[list[Any]]:
    """Puts the level by, and returns the heroes' components."""
    if world.fighting:
        world.rules.end_fight(world)
        world.events.append(FightEnded())
    for creature in world.creatures.values():
        if Condition.SUMMONED in creature.statuses or Condition.DECOY in creature.statuses:
            vanish(world, creature)
        elif mind := creature.mind:
            mind.leave_the_fight()
    everything = {entity: list(parts) for entity, parts in world.everything().items() if entity != ROOT}
    travellers = [everything.pop(hero) for hero in world.party.heroes]
    visited[world.level.source] = Visited(world.level, world.fog, list(everything.values()))
    return travellers
