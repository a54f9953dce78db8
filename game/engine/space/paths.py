"""Ways across the map. A path leaves out its start."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from heapq import heappop, heappush

from game.core.grid import DIRECTIONS, ROCK, Direction, Grid, Square, distance
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.space.surfaces import drag_at, halts, harms, is_deadly, is_in_water, is_notable
from game.engine.space.unseen_ground import doubts_corner, looks_bare
from game.engine.space.walkability import (
    FLOOR,
    WATER,
    can_swap,
    is_climb,
    is_hazard,
    is_snare,
    known_occupant,
    wades,
    why_no_footing,
)

Path = tuple[Square, ...]
# A route's price for each thing, in tenths of a step.
_STEP, _DIAGONAL, _DRAG, _SWAP, _CLIMB, _HAZARD = 10, 1, 10, 25, 80, 400
_PRICED_STEPS = tuple([(dx, dy, _STEP + (_DIAGONAL if dx and dy else 0)) for dx, dy in DIRECTIONS])
_NO_WAY = 10**9


def step_cost(world: World, mover: Creature, heading: Direction | None, start: Square, end: Square) -> int:
    cost = world.rules.turns.step_cost(heading, (end[0] - start[0], end[1] - start[1]))
    return cost if world.ground.bare else cost + drag(world, mover, end)


def drag(world: World, mover: Creature, square: Square) -> int:
    """The movement that slow ground adds to a step. A puddle is too shallow to wade, and a frozen pool too hard."""
    if world.grid.rows[square[1]][square[0]] == WATER:
        return int(is_in_water(world, square) and wades(world, mover))
    return drag_at(world, mover, square)


def costs_along(world: World, mover: Creature, path: Sequence[Square]) -> list[int]:
    """The points used so far, after each step."""
    rules, bare = world.rules, world.ground.bare
    if bare and not rules.turns.sharp_turns_cost:  # so every step costs the same
        each = rules.turns.step_cost(None, DIRECTIONS[0])
        return list(range(each, each * len(path) + 1, each))
    (x, y), heading, spent, costs = mover.position.square, mover.turn.heading, 0, []
    for next_x, next_y in path:
        direction = (next_x - x, next_y - y)
        spent += rules.turns.step_cost(heading, direction)
        if not bare:
            spent += drag(world, mover, (next_x, next_y))
        costs.append(spent)
        heading, x, y = direction, next_x, next_y
    return costs


def route(
    world: World, mover: Creature, goal: Square, beside: bool = False, swaps: bool = True, effort: int = 200_000
) -> Path | None:
    """A short, safe way to the goal, or to a square next to it. `effort` bounds the squares tried."""
    straight = straight_way(world, mover, goal, beside)
    if straight is not None:
        return straight
    adjacent = world.grid.adjacent

    def arrived(square: Square) -> bool:
        return adjacent(square, goal) and square != goal if beside else square == goal

    return search(world, mover, arrived, lambda square: distance(square, goal) - beside, swaps, effort)


def straight_way(world: World, mover: Creature, goal: Square, beside: bool = False) -> Path | None:
    """Every step gets one nearer over empty floor, so nothing is shorter. Most ways in a fight are like this."""
    grid, occupant, things = world.grid, world.board.occupant, world.board.things_at
    rows, here = grid.rows, mover.position.square
    known = world.fog.known if world.terms.fog and mover.mind is None else None
    bare = grid.is_one_room and not things and known is None
    has_surfaces = not world.ground.bare
    path: list[Square] = []
    if bare and not has_surfaces:  # only a creature could turn it aside
        line, arrives = _beeline(grid, here, goal, beside)
        if arrives and occupant.keys().isdisjoint(line):
            return line
        for square in line:
            if square in occupant:
                break
            path.append(here := square)
    (x, y), (goal_x, goal_y) = here, goal
    while steps := steps_nearer(goal_x - x, goal_y - y, beside):
        for dx, dy in steps:
            square = (x + dx, y + dy)
            if rows[y + dy][x + dx] != FLOOR or (square in occupant and known_occupant(world, mover, square)):
                continue
            if has_surfaces and is_notable(world, square) and _shuns(world, mover, square):
                continue
            if known and (square not in known or doubts_corner(world, here, square)):
                continue
            cluttered = square in things and not (known and looks_bare(world, square))
            cluttered = cluttered and not all(is_snare(world, thing) for thing in things[square])
            if bare or not (cluttered or grid.cuts_corner(here, square)):
                break
        else:
            return None
        path.append(square)
        x, y = here = square
    return None if beside and (here == goal or not grid.adjacent(here, goal)) else tuple(path)


@lru_cache(maxsize=4096)
def _beeline(grid: Grid, start: Square, goal: Square, beside: bool) -> tuple[Path, bool]:
    """The most direct steps across one room for as long as they are on floor, and whether they get there."""
    x, y = start
    path: list[Square] = []
    while steps := steps_nearer(goal[0] - x, goal[1] - y, beside):
        x, y = x + steps[0][0], y + steps[0][1]
        if grid.rows[y][x] != FLOOR:
            return tuple(path), False
        path.append((x, y))
    return tuple(path), start != goal


def _shuns(world: World, mover: Creature, square: Square) -> bool:
    return drag(world, mover, square) > 0 or harms(world, mover, square)


@lru_cache(maxsize=4096)
def steps_nearer(across: int, down: int, beside: bool) -> tuple[Direction, ...]:
    """Each step that leaves one fewer to take, the most direct first. None on arriving."""
    gap = distance((across, down), (0, 0))
    nearer = (step for step in DIRECTIONS if gap > beside and distance((across, down), step) < gap)
    return tuple(sorted(nearer, key=lambda step: abs(across - step[0]) + abs(down - step[1])))


def search(
    world: World,
    mover: Creature,
    arrived: Callable[[Square], bool],
    steps_left: Callable[[Square], int] = lambda _: 0,
    swaps: bool = True,
    effort: int = 200_000,
) -> Path | None:
    """The way to the nearest square that will do. `steps_left` may guide it, and must not overestimate."""
    start = mover.position.square
    best, came_from = {start: 0}, dict[Square, Square]()
    frontier = [(0, 0, start)]
    rows, occupant = world.grid.rows, world.board.occupant
    is_bare = world.grid.is_one_room and world.ground.bare and not (world.terms.fog or world.board.things_at)
    while frontier and effort:
        _, price, here = heappop(frontier)
        price = -price
        if price > best[here]:
            continue
        if arrived(here):
            path = []
            while here != start:
                path.append(here)
                here = came_from[here]
            return tuple(reversed(path))
        effort -= 1
        x, y = here
        for dx, dy, each in _PRICED_STEPS:
            near, total = (x + dx, y + dy), price + each
            to_beat = best.get(near, _NO_WAY)
            if total >= to_beat or (terrain := rows[y + dy][x + dx]) in ROCK:
                continue
            if not is_bare or near in occupant or terrain != FLOOR:
                if (toll := _toll(world, mover, here, near, swaps)) is None:
                    continue
                total += toll
            if total < to_beat:
                best[near], came_from[near] = total, here
                heappush(frontier, (total + _STEP * steps_left(near), -total, near))
    return None


def _toll(world: World, mover: Creature, start: Square, end: Square, swaps: bool) -> int | None:
    """What makes a step less welcome than a plain one, or None if it can't be taken."""
    grid = world.grid
    if mover.mind is None and doubts_corner(world, start, end):
        return None
    is_plain = grid.rows[end[1]][end[0]] == FLOOR and (world.ground.bare or not is_notable(world, end))
    if is_plain and end not in world.board.things_at and end not in world.board.occupant:
        clear = grid.is_one_room or not grid.cuts_corner(start, end)
        return 0 if clear and world.knows(mover, end) else None
    if why_no_footing(world, mover, start, end) or not world.knows(mover, end):
        return None
    toll = _HAZARD if is_hazard(world, mover, end) else 0
    if toll and is_deadly(world, mover, end) and not is_deadly(world, mover, mover.position.square):
        return None
    if end in world.board.occupant and (other := known_occupant(world, mover, end)):
        if not can_swap(world, mover, other, start) or (other.up and not swaps):
            return None
        # While exploring, the party sorts itself out behind its leader.
        toll += _SWAP if world.fighting and other.up else 1
    if not is_plain:
        toll += _DRAG * drag(world, mover, end) + _CLIMB * is_climb(world, mover, start, end)
    return toll


def within_reach(
    world: World, mover: Creature, swaps: bool = True, goal: Square | None = None
) -> dict[Square, tuple[int, Path]]:
    """Each square that this turn's points reach, with the cost and the way: the safest, then the cheapest.

    It stops early on finding the `goal`.
    """
    start, points, turning = mover.square, mover.turn.points, world.rules.turns.sharp_turns_cost
    found: dict[Square, tuple[int, Path]] = {}
    cheapest: dict[tuple[Square, Direction | None], int] = {}
    frontier: list[tuple[int, int, int, Path, Direction | None]] = [(0, 0, 0, (), mover.turn.heading)]
    while frontier:
        hazards, cost, tolls, path, heading = heappop(frontier)
        here = path[-1] if path else start
        state = (here, heading if turning else None)
        if cost >= cheapest.get(state, points + 1):
            continue
        cheapest[state] = cost
        found.setdefault(here, (cost, path))
        if here == goal:
            break
        if path and not world.ground.bare and halts(world, mover, here):
            continue
        for direction in DIRECTIONS:
            near = (here[0] + direction[0], here[1] + direction[1])
            total = cost + step_cost(world, mover, heading, here, near)
            if total >= cheapest.get((near, direction if turning else None), points + 1):
                continue
            if (toll := _toll(world, mover, here, near, swaps)) is not None:
                bends = _DIAGONAL if direction[0] and direction[1] else 0
                heappush(frontier, (hazards + (toll >= _CLIMB), total, tolls + toll + bends, (*path, near), direction))
    return found
