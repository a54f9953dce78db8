"""Reading the ground nearby, more cheaply than the player's map of reach."""

from collections.abc import Iterator, Sequence

from game.core.grid import DIRECTIONS, ROCK, Square, distance
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import in_line_of_sight
from game.engine.space.paths import Path
from game.engine.space.walkability import FLOOR, is_hazard, why_no_footing

FLIGHT = 10  # steps that it looks ahead for somewhere to run
COVER = 6  # squares of distance that being out of sight is worth


def has_features(world: World) -> bool:
    """False in a bare room, where one square is as good as another."""
    return not (world.grid.is_one_room and world.ground.bare) or bool(world.board.things_at)


def ways(world: World, mover: Creature, steps: int) -> Iterator[Path]:
    """A way to each free, safe square within so many steps, nearest first. In a bare room, only the straight ones."""
    rows, occupant, barriers = world.grid.rows, world.board.occupant, world.board.barriers
    start, bare = mover.position.square, world.grid.is_one_room and not barriers
    is_safe = world.ground.bare and not world.board.things_at
    bare = bare and is_safe
    reached = {start}
    frontier: list[tuple[Square, Path, Sequence[Square]]] = [(start, (), DIRECTIONS)]
    for _ in range(steps):
        before, frontier = frontier, []
        for here, path, directions in before:
            for dx, dy in directions:
                near = (here[0] + dx, here[1] + dy)
                if near in reached or near in occupant:
                    continue
                if rows[near[1]][near[0]] != FLOOR if bare else why_no_footing(world, mover, here, near):
                    continue
                if not is_safe and is_hazard(world, mover, near):
                    continue
                if world.knows(mover, near):
                    reached.add(near)
                    frontier.append((near, way := (*path, near), ((dx, dy),) if bare else DIRECTIONS))
                    yield way


def stride(world: World, mover: Creature, guarded: bool) -> int:
    """The most steps in a straight line that leave it an action."""
    rules, ahead = world.rules, DIRECTIONS[0]
    if len(rules.turns.bands) == 1 and not rules.turns.sharp_turns_cost:  # it may spend all that it has
        return max(0, mover.turn.points) // rules.turns.step_cost(None, ahead)
    steps, left = 0, mover.turn.points - rules.turns.step_cost(None, ahead)
    while left >= 0 and rules.turns.band(mover, left) <= (0 if guarded else 1):
        steps, left = steps + 1, left - rules.turns.step_cost(ahead, ahead)
    return steps


def gap(square: Square, threats: Sequence[Square]) -> int:
    return min([distance(square, threat) for threat in threats])


def way_out(world: World, mover: Creature, threats: Sequence[Square], steps: int = FLIGHT) -> Path:
    """To the safest square nearby. Empty if it is there already."""
    has_cover = bool(world.board.screens) or not world.grid.is_one_room

    def safety(path: Path) -> int:
        square = path[-1] if path else mover.square
        covered = has_cover and not any(in_line_of_sight(world, one, square) for one in threats)
        return gap(square, threats) + COVER * covered

    paths = list(ways(world, mover, steps))
    if not has_features(world):
        # With nothing to hide behind, only the far end of each straight line is worth a look.
        paths = list({path[0]: path for path in paths}.values())
    return max([(), *paths], key=safety)


def is_doorway(world: World, square: Square) -> bool:
    """Rock on either hand, so that only one foe on each side can reach it."""
    (x, y), rows = square, world.grid.rows
    return (rows[y][x - 1] in ROCK and rows[y][x + 1] in ROCK) or (rows[y - 1][x] in ROCK and rows[y + 1][x] in ROCK)
