"""The nearest thing worth a walk: unseen squares, chests, loot and goals. The explore key takes one step of it."""

from collections.abc import Iterator, Mapping

from game.ai.heroes.scouting import SAFE_DISARMING, Scout, armed_trap, by_the_best, can_pick, chance_at, feared_squares
from game.core.grid import ROCK, Square, around
from game.core.plans import Task
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.skills import Disarm, Unlock
from game.engine.ecs.components.things import Heap, Thing
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.basic_actions import Move
from game.engine.objects.locks import why_locked
from game.engine.objects.mechanisms import guards_of

Errands = dict[Square, Action | None]  # where to stand, and what to do there; None if standing there is enough


def explore_step(world: World) -> Action | None:
    """It leaves to the player whatever takes a roll, or would stir a monster."""
    if world.fighting or world.progress.outcome:
        return None
    monsters = (one for one in world.creatures.values() if one.up and one.hostile)
    sleepers = {one.id: one.square for one in monsters if one.mind and one.mind.met and one.mind.asleep}
    scout = Scout(world, feared_squares(world, sleepers), bold=False)
    action = pursue(scout, treasures(world, bold=False), frontiers=True)
    return Move(action.via[0]) if isinstance(action, Move) and action.via else action


def pursue(scout: Scout, errands: Mapping[Square, Action | None], frontiers: bool = False) -> Action | None:
    """The next action towards the nearest errand or, with `frontiers`, the nearest edge of the known map."""
    grid, known, here = scout.world.grid, scout.world.fog.known, scout.leader.square

    def is_frontier(square: Square) -> bool:
        x, y = square
        sides = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        return not known.issuperset(sides) and any(near not in known and grid.holds(near) for near in sides)

    def is_goal(square: Square) -> bool:
        if square == here:
            return errands.get(square) is not None
        return square in errands or (frontiers and is_frontier(square))

    path = scout.way_to(is_goal) if errands or frontiers else None
    if not path:
        return None if path is None else errands[here]
    # The last steps to a frontier are seldom needed: by then it has come into sight.
    return scout.follow(path if path[-1] in errands else path[: max(2, len(path) - 3)])


def known_things(world: World) -> Iterator[tuple[int, Thing, Square]]:
    for entity, thing in world.every(Thing):
        if thing.seen and not thing.concealed:
            yield entity, thing, world.square_of(entity)


def beside(world: World, square: Square, deed: Action | None) -> Errands:
    on_wall = world.grid.terrain(square) in ROCK
    return dict.fromkeys(around(square) if on_wall else (square, *world.grid.steps_from(square)), deed)


def treasures(world: World, bold: bool) -> Errands:
    errands: Errands = {}
    if world.rules.living.why_not_carry(world.actor):
        return errands
    for entity, thing, square in known_things(world):
        if thing.fixture == Fixture.GOAL:
            errands.setdefault(square, None)
        elif deed := _taking(world, entity, thing, square, bold):
            errands |= beside(world, square, deed)
    return errands


def _taking(world: World, entity: int, thing: Thing, square: Square, bold: bool) -> Action | None:
    if thing.fixture in (Fixture.ITEM, Fixture.KEY):
        heap = world.find(entity, Heap)
        if heap is None or heap.discarded:
            return None
    elif thing.fixture != Fixture.CHEST or thing.used:
        return None
    if not bold and any(guard.mind and guard.mind.met for guard in guards_of(world, entity)):
        return None
    if thing.fixture == Fixture.CHEST and (trap := armed_trap(world, square)):
        safe = bold and chance_at(world, Task.DISARM, trap[1]) >= SAFE_DISARMING
        return by_the_best(world, Task.DISARM, Disarm(trap[0])) if safe else None
    if why_locked(world, entity):
        return by_the_best(world, Task.UNLOCK, Unlock(entity)) if bold and can_pick(world, thing) else None
    return Interact(entity)
