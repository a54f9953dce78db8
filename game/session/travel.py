"""Entering a level, and moving the party from one to another. Levels remember what happened in them."""

from dataclasses import replace
from typing import Any

from game.defs.level import Level
from game.engine.combat.spawning import room_near
from game.engine.combat.statuses import vanish
from game.engine.ecs.components.common import Position
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.game import Place, VaultRun
from game.engine.ecs.components.story import Follower
from game.engine.ecs.world import ROOT, World
from game.engine.messages.events import FightEnded, Travelled
from game.engine.story.journey import Visited
from game.engine.systems.loop import new_world
from game.engine.systems.new_game import set_out, start_of
from game.engine.systems.story import arrive
from game.maps.generator.addresses import is_endless


def travel(old: World, to: Place, level: Level, visited: dict[str, Visited]) -> World:
    with old:
        origin = Place(old.level.source, old.creatures[old.party.leader].square)
        travellers = _leave(old, visited)
    before = visited.pop(level.source, None)
    world = new_world(
        before.level if before else level,
        old.rules,
        old.brain,
        old.dice,
        (old.party, old.progress, *((before.fog, before.ground) if before else ())),
    )
    world.events = [*old.events, Travelled(world.level.title)]
    trail = world.party.trail
    sources = [place.source for place in trail]
    trail[:] = trail[: sources.index(level.source)] if level.source in sources else [*trail, origin]
    if is_endless(level.source):  # there is no way back up, even by a spell
        world.party.places, world.party.trail = [], []
        world.party.vault = world.party.vault or VaultRun()  # a save from 0.1.0 has none
    with world:
        if before:
            world.restore(before.entities)
        else:
            set_out(world, len(world.party.heroes))
        stairs = (placed.square for placed in world.level.objects if placed.to == origin.source)
        arrival = to.square or next(stairs, start_of(world.level))
        for parts in travellers:
            moved = [
                replace(part, square=room_near(world, arrival)) if isinstance(part, Position) else part
                for part in parts
            ]
            world.restore([moved])
        world.creatures = dict(sorted(world.creatures.items()))
        world.party.left_behind = []
        world.party.following, world.board.stale, world.elapsed = True, True, 1
        world.party.conversation = None
        arrive(world)
    return world


def _leave(world: World, visited: dict[str, Visited]) -> list[list[Any]]:
    """Puts the level by, and returns the components of the heroes and their followers."""
    if world.fighting:
        world.turns.clear(world)
        world.rules.turns.end_fight(world)
        world.events.append(FightEnded())
    for creature in world.creatures.values():
        if Condition.SUMMONED in creature.statuses or Condition.DECOY in creature.statuses:
            vanish(world, creature)
        elif mind := creature.mind:
            mind.leave_the_fight()
    everything = {entity: list(parts) for entity, parts in world.everything().items() if entity != ROOT}
    travellers = [everything.pop(hero) for hero in (*world.party.heroes, *(one for one, _ in world.every(Follower)))]
    visited[world.level.source] = Visited(world.level, world.fog, list(everything.values()), world.ground)
    return travellers
