"""Which exit to take, and the walk to it."""

from collections.abc import Iterator, Mapping

from game.ai.heroes.errands import known_things
from game.ai.heroes.scouting import Scout
from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.ecs.components.things import Exit
from game.engine.ecs.world import World
from game.engine.space.paths import Path

MOST_VISITS = 3


def known_exits(world: World) -> Iterator[tuple[Square, str, Exit]]:
    """Each with the level that it leads to, or "" if it ends the game."""
    trail = world.party.trail
    for entity, thing, square in known_things(world):
        if thing.fixture == Fixture.EXIT:
            way = world.get(entity, Exit)
            yield square, trail[-1].source if way.back and trail else way.to, way


def best_exits(world: World, visits: Mapping[str, int], turn_back: bool = False) -> list[Square]:
    """The one that leads farthest onward comes first: to a new level, or else out of the game."""
    behind, ranked = world.levels_behind(), []
    for square, to, way in known_exits(world):
        aside = to in behind or bool(to and way.portal)
        if (turn_back or not aside) and visits.get(to, 0) < MOST_VISITS:
            ranked.append((aside, visits.get(to, 0), not to, square))
    return [entry[3] for entry in sorted(ranked)]


def way_out(scout: Scout, visits: Mapping[str, int], turn_back: bool = False) -> Path | None:
    """By the best exit that can be walked to."""
    for square in best_exits(scout.world, visits, turn_back):
        if path := way_through(scout, square):
            return path
    return None


def way_through(scout: Scout, exit_at: Square) -> Path | None:
    if exit_at == scout.leader.square:  # an exit works only when it is stepped on
        return scout.way_to(exit_at.__ne__)
    return scout.way_to(exit_at.__eq__, exit_at=exit_at)
