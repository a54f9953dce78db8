"""The course of a shove: one answer for the preview, the bots and the real thing. Nothing here changes the game."""

import math
from typing import Final

from game.core.grid import ROCK, Direction, Square
from game.defs.level import Fixture
from game.defs.surfaces import CONDUCTS, Surface
from game.defs.traits import ENTERS
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.components.things import Thing
from game.engine.ecs.course import (
    AT_A_CREATURE,
    AT_A_WALL,
    IN_A_PIT,
    OFF_A_LEDGE,
    ON_THE_BRINK,
    ON_THE_FLOOR,
    OUT_OF_SIGHT,
    Course,
)
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.space.surfaces import flies, reaches, tells_on
from game.engine.space.walkability import LEDGE, PIT, is_ground, known_occupant, spares

TOO_BIG_FOR_A_PIT: Final = 3000  # lb


def direction_from(origin: Square, start: Square, squares: int = 1) -> Direction:
    """Away from the origin, or towards it if `squares` is negative."""
    across, down = start[0] - origin[0], start[1] - origin[1]
    longer, sense = max(abs(across), abs(down), 1), 1 if squares > 0 else -1
    return sense * round(across / longer), sense * round(down / longer)


def course_of(
    world: World,
    entity: int,
    direction: Direction,
    squares: int,
    by: Creature | None = None,
    known_to: Creature | None = None,
    set_off_by: tuple[str, ...] = (),
) -> Course:
    """As it would really go or, with `known_to`, as far as that creature can tell.

    Whoever is moved `by` itself keeps its feet, and stops short of all harm. A thing stops on ground whose element
    it is `set_off_by`.
    """
    start, creature = world.square_of(entity), world.creatures.get(entity)
    flying = creature is not None and flies(world, creature)
    wary = creature is not None and creature is by
    path: list[Square] = []
    here, ends_in = start, ""
    struck: int | None = None
    while (
        direction != (0, 0) and not ends_in and (len(path) < squares or (not flying and _slides(world, here, known_to)))
    ):
        beyond = (here[0] + direction[0], here[1] + direction[1])
        if by is not None and beyond == by.square:  # a pull ends at the puller's feet
            break
        ends_in, struck = _obstacle(world, here, beyond, flying, known_to)
        if ends_in:
            break
        ends_in = "" if flying else _drop(world, creature, here, beyond)
        if not ends_in and creature:
            ends_in = _hazard(world, creature, beyond, known_to)
        elif not ends_in:
            ends_in = _spark(world, beyond, set_off_by, known_to)
        if not (ends_in == ON_THE_BRINK or (wary and ends_in)):
            path.append(beyond)
            here = beyond
    if wary:
        ends_in, struck = "", None
    return Course(entity, start, tuple(path), ends_in, struck, by.id if by else None)


def course_through_the_air(
    world: World, thrown: Creature, square: Square, by: Creature, known_to: Creature | None = None
) -> Course | None:
    """It lands on the square, or hits what stands there and drops on the near side. None if it can't come down."""
    start, terrain = thrown.square, world.grid.terrain(square)
    if terrain in ROCK:
        return None
    ends_in, struck = _obstacle(world, square, square, True, known_to)
    if ends_in:
        free = [one for one in world.grid.neighbours(square) if one == start or _is_clear(world, one, known_to)]
        end = min(free, key=lambda one: (math.dist(one, by.square), one), default=start)
        return Course(thrown.id, start, (end,) if end != start else (), ends_in, struck, by.id, thrown=True)
    if terrain == PIT:
        falls_in = not flies(world, thrown) and _drop(world, thrown, start, square) == IN_A_PIT
        return Course(thrown.id, start, (square,), IN_A_PIT, None, by.id) if falls_in else None
    drop = "" if flies(world, thrown) else _drop(world, thrown, start, square)
    return Course(
        thrown.id,
        start,
        (square,),
        _hazard(world, thrown, square, known_to) or drop or ON_THE_FLOOR,
        None,
        by.id,
        thrown=True,
    )


def _is_clear(world: World, square: Square, known_to: Creature | None) -> bool:
    other = known_occupant(world, known_to, square) if known_to else world.board.occupant.get(square)
    return other is None and is_ground(world, square)


def _surfaces(world: World, square: Square, known_to: Creature | None) -> list[Surface]:
    """The party goes by what it last saw there."""
    ground = world.ground
    if ground.bare and not ground.revision:
        return []
    if known_to and known_to.body.side == HEROES:
        marks = ground.seen_floor[square[1]][square[0]], ground.seen_air.get(square, "")
        found = [ground.by_mark.get(mark) for mark in marks]
    else:
        found = [ground.lying_at(square), ground.hanging_at(square)]
    return [surface for surface in found if surface]


def _slides(world: World, square: Square, known_to: Creature | None) -> bool:
    return any(surface.slippery for surface in _surfaces(world, square, known_to))


def _obstacle(
    world: World, here: Square, beyond: Square, flying: bool, known_to: Creature | None
) -> tuple[str, int | None]:
    grid = world.grid
    if not grid.holds(beyond):
        return AT_A_WALL, None
    if known_to and not world.knows(known_to, beyond):
        return OUT_OF_SIGHT, None
    terrain = grid.terrain(beyond)
    uphill = terrain == LEDGE and grid.terrain(here) != LEDGE and not flying
    if terrain in ROCK or uphill or grid.cuts_corner(here, beyond):
        return AT_A_WALL, None
    if (barrier := world.board.barriers.get(beyond)) is not None:
        thing = world.get(barrier, Thing)
        return (AT_A_WALL, None) if thing.concealed else (str(thing.fixture), barrier)
    other = known_occupant(world, known_to, beyond) if known_to else world.board.occupant.get(beyond)
    return (AT_A_CREATURE, other.id) if other else ("", None)


def _drop(world: World, creature: Creature | None, here: Square, beyond: Square) -> str:
    terrain = world.grid.terrain(beyond)
    if terrain == PIT:
        kind = creature.mind.kind if creature and creature.mind and creature.up else None
        return ON_THE_BRINK if kind and (kind.named_boss or kind.weight >= TOO_BIG_FOR_A_PIT) else IN_A_PIT
    return OFF_A_LEDGE if terrain != LEDGE and world.grid.terrain(here) == LEDGE else ""


def _hazard(world: World, creature: Creature, square: Square, known_to: Creature | None) -> str:
    """The first harm that it comes to is where it stops. No forecast gives away a trap that the party hasn't found."""
    if not creature.up:
        return ""
    for surface in _surfaces(world, square, known_to):
        hooks = surface.hooks if reaches(world, surface, creature) else ()
        if any(hook.when != CONDUCTS and tells_on(hook, creature) for hook in hooks):
            return surface.id
    for entity, thing in world.board.things_on(square):
        is_armed = thing.fixture == Fixture.TRAP and not thing.used and not spares(world, entity, creature)
        if is_armed and not (thing.concealed and known_to) and not flies(world, creature):
            return str(Fixture.TRAP)
    return ""


def _spark(world: World, square: Square, elements: tuple[str, ...], known_to: Creature | None) -> str:
    for surface in _surfaces(world, square, known_to):
        if any(hook.when == ENTERS and hook.dice and hook.element in elements for hook in surface.hooks):
            return surface.id
    return ""
