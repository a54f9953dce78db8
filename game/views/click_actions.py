"""What one click on a square means."""

import math

from game.core.grid import ROCK, Square, distance
from game.core.plans import Task
from game.defs.level import Fixture
from game.engine.actions.checks import can_touch
from game.engine.actions.interacting import Interact
from game.engine.actions.skills import Disarm, Unlock
from game.engine.actions.stealing import Palm
from game.engine.actions.stunts import Stunt
from game.engine.actions.talking import talks
from game.engine.combat.rolling import best_at
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.components.things import Lock
from game.engine.ecs.world import World
from game.engine.ground.vessels import is_known_vessel, vessel_of
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Attack, Move
from game.engine.objects.interactions import verb_for
from game.engine.objects.locks import is_locked
from game.engine.objects.mechanisms import known_guards
from game.engine.space.paths import Path, route, search, within_reach
from game.engine.space.walkability import can_open, known_occupant
from game.engine.systems.choices import why_not
from game.views.rehearsal import rehearsing


def obvious(world: World, square: Square, attack: Action | None = None) -> tuple[Action, ...]:
    actor = world.actor
    if world.progress.outcome or not world.grid.holds(square) or not world.knows(actor, square):
        return ()
    other = known_occupant(world, actor, square)
    if attack or (other and other.up and other.hostile):
        return _from_near_enough(world, square, attack or Attack(other.id if other else None))
    if other and other.body.side != HEROES and talks(world, other) and not world.fighting:
        return _from_near_enough(world, square, Interact(other.id))
    if shot := _shot_at_vessel(world, square):
        return (shot,)
    if deed := _deed_at(world, square):
        return _from_near_enough(world, square, deed)
    if square == actor.square:
        return ()
    if not why_not(world, Move(square)):
        return (Move(square),)
    if not world.fighting and _is_furniture(world, square) and (way := _way_beside(world, square)):
        return (_move(way),)
    return _towards(world, route(world, actor, square)) or (Move(square),)


def _shot_at_vessel(world: World, square: Square) -> Action | None:
    """In a fight, a barrel is shot from afar: with the weapon in hand or, if it would burst, with any."""
    vessel, actor = world.board.barriers.get(square), world.actor
    if not (world.fighting and is_known_vessel(world, actor, vessel)) or distance(actor.square, square) <= 1:
        return None
    contents = vessel_of(world, vessel)
    others = world.rules.contests.weapons(actor)[1:] if contents and contents.blast else ()
    shots = [Attack(vessel), *(Attack(vessel, weapon.id) for weapon in others if weapon.missile)]
    return next((shot for shot in shots if not why_not(world, shot)), None)


def _deed_at(world: World, square: Square) -> Action | None:
    for entity, thing in world.board.things_on(square):
        if thing.concealed or not thing.seen:
            continue
        if thing.fixture == Fixture.TRAP and not thing.used:
            return Disarm(entity, by=_expert(world, Task.DISARM))
        if thing.fixture == Fixture.DOOR and (thing.used or can_open(world, world.actor, entity)):
            continue
        if (contents := vessel_of(world, entity)) and not contents.spills:
            continue  # tipping it would only waste it
        if is_locked(world, entity) and thing.dc is not None and not _has_key(world, entity):
            return Unlock(entity, by=_expert(world, Task.UNLOCK))
        if verb_for(world, entity, thing):
            return Palm(entity, by=_expert(world, Task.PALM)) if _is_guarded(world, entity) else Interact(entity)
    return None


def _is_guarded(world: World, entity: int) -> bool:
    return Task.PALM in world.rules.contests.tasks and bool(world.find(entity, Pack) and known_guards(world, entity))


def _is_furniture(world: World, square: Square) -> bool:
    return any(
        thing.blocks and thing.seen and thing.fixture != Fixture.DOOR for _, thing in world.board.things_on(square)
    )


def _has_key(world: World, entity: int) -> bool:
    return world.get(entity, Lock).key in world.party.keys


def _expert(world: World, task: Task) -> int | None:
    leader = world.actor
    if world.fighting:
        return None
    best = best_at(
        world,
        [leader, *(hero for hero in world.standing(HEROES) if hero.mind is None and can_touch(world, leader, hero))],
        task,
    )
    return None if best is leader else best.id


def _from_near_enough(world: World, square: Square, deed: Action) -> tuple[Action, ...]:
    """The deed, after the shortest walk that allows it. If none does this turn, just a walk towards it."""
    actor = world.actor
    if not why_not(world, deed):
        return (deed,)
    if world.fighting:
        ways = [
            (path[-1] in world.board.occupant, cost, len(path), _slant(actor.square, path[-1], square, deed), path)
            for cost, path in within_reach(world, actor).values()
            if path
        ]
        for *_, path in sorted(ways):
            if _allows(world, path, deed):
                return _move(path), deed
        way = route(world, actor, square, beside=True, swaps=False)
        return _towards(world, way, guarded=True) or _towards(world, way) or (deed,)
    way = _way_beside(world, square)
    return (_move(way), deed) if way else (deed,)


def _slant(start: Square, end: Square, target: Square, deed: Action) -> float:
    """A stunt's side matters: of equal walks, the straightest sends the target the way that the player is looking."""
    return math.dist(start, end) + math.dist(end, target) if isinstance(deed, Stunt) else 0


def _way_beside(world: World, square: Square) -> Path | None:
    on_wall = world.grid.terrain(square) in ROCK

    def is_beside(here: Square) -> bool:
        return distance(here, square) == 1 and (on_wall or world.grid.adjacent(here, square))

    return search(world, world.actor, is_beside, lambda here: distance(here, square) - 1)


def _allows(world: World, path: Path, deed: Action) -> bool:
    for roughly in (True, False):
        with rehearsing(world, _move(path), roughly):
            if why_not(world, deed):
                return False
    return True


def _move(path: Path) -> Move:
    return Move(path[-1], path[:-1])


def _towards(world: World, path: Path | None, guarded: bool = False) -> tuple[Action, ...]:
    """As far along it as this turn goes, by the cheapest way. `guarded` stops short of the worst band."""
    if not path or not world.fighting:
        return ()
    actor, rules = world.actor, world.rules
    reach = within_reach(world, actor)
    worst = max(1, len(rules.turns.bands) - 1)
    for cost, way in (reach[square] for square in reversed(path) if square in reach):
        if way and not (guarded and rules.turns.band(actor, actor.turn.points - cost) >= worst):
            return (_move(way),)
    return ()
