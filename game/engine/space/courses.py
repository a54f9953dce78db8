"""The course of a shove: one answer for the preview, the bots and the real thing. Nothing here changes the game."""

from typing import Final

from game.core.grid import ROCK, Direction, Square
from game.defs.level import Fixture
from game.engine.ecs.components.things import Thing
from game.engine.ecs.course import (
    AT_A_CREATURE,
    AT_A_WALL,
    IN_A_PIT,
    OFF_A_LEDGE,
    ON_THE_BRINK,
    OUT_OF_SIGHT,
    Course,
)
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.space.surfaces import flies
from game.engine.space.walkability import LEDGE, PIT, known_occupant

TOO_BIG_FOR_A_PIT: Final = 1500  # lb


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
) -> Course:
    """As it would really go or, with `known_to`, as far as that creature can tell.

    Whoever is moved `by` itself keeps its feet, and stops short of all harm.
    """
    start, creature = world.square_of(entity), world.creatures.get(entity)
    flying = creature is not None and flies(world, creature)
    wary = creature is not None and creature is by
    path: list[Square] = []
    here, ends_in = start, ""
    struck: int | None = None
    while direction != (0, 0) and not ends_in and (len(path) < squares or (not flying and _slides(world, here))):
        beyond = (here[0] + direction[0], here[1] + direction[1])
        if by is not None and beyond == by.square:  # a pull ends at the puller's feet
            break
        ends_in, struck = _obstacle(world, here, beyond, flying, known_to)
        if ends_in:
            break
        ends_in = "" if flying else _drop(world, creature, here, beyond)
        ends_in = ends_in or _hazard(world, creature, beyond, flying, known_to)
        if not (ends_in == ON_THE_BRINK or (wary and ends_in)):
            path.append(beyond)
            here = beyond
    if wary:
        ends_in, struck = "", None
    return Course(entity, start, tuple(path), ends_in, struck, by.id if by else None)


def _slides(world: World, square: Square) -> bool:
    return False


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


def _hazard(world: World, creature: Creature | None, square: Square, flying: bool, known_to: Creature | None) -> str:
    """The first harm that it comes to is where it stops."""
    if creature and creature.up and not flying:
        for _, thing in world.board.things_on(square):
            unknown = thing.concealed and known_to is not None and known_to.mind is None
            if thing.fixture == Fixture.TRAP and not thing.used and not unknown:
                return str(Fixture.TRAP)
    return ""
