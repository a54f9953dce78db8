"""Where things are put down. Whatever lands must land where the party can walk, or a key could be lost for good."""

from collections import deque
from collections.abc import Collection, Container, Iterator
from heapq import heappop, heappush
from itertools import chain

from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import Lever, Lock, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint
from game.engine.ecs.world import World
from game.engine.senses.spreading import spread_from, up_to
from game.engine.space.surfaces import flies, looks_harmful
from game.engine.space.walkability import NO_FOOTHOLD, PIT, is_free, is_ground


def walk_from(world: World, start: Square, through_doors: bool = False) -> Iterator[tuple[Square, int]]:
    """The squares that can be walked to, with their distance in steps, nearest first."""
    frontier, reached = deque([(start, 0)]), {start}
    while frontier:
        square, steps = frontier.popleft()
        yield square, steps
        for near in world.grid.steps_from(square):
            if near not in reached and (is_ground(world, near) or (through_doors and near in world.board.shut)):
                reached.add(near)
                frontier.append((near, steps + 1))


def within_a_walk(world: World, start: Square, most: int) -> Iterator[Square]:
    """Nearest first, and on this side of any shut door."""
    return up_to(most, walk_from(world, start))


def free_square_near(world: World, centre: Square, barred: Container[Square] = ()) -> Square | None:
    """Keeps off hazards and exits, and to this side of any shut door or pit, for as long as there is room."""
    for square, _ in walk_from(world, centre):
        if is_free(world, square) and square not in barred and not _is_hazard_or_exit(world, square):
            return square
    crowded = chain(
        walk_from(world, centre),
        walk_from(world, centre, through_doors=True),
        spread_from(world, centre, through_doors=True),
    )
    return next((square for square, _ in crowded if is_free(world, square) and square not in barred), None)


def _is_hazard_or_exit(world: World, square: Square) -> bool:
    if looks_harmful(world, square):
        return True
    return any(thing.fixture in (Fixture.TRAP, Fixture.EXIT) for _, thing in world.board.things_on(square))


def entrance_of(world: World) -> Square | None:
    """Where the party came in: the level's start or, if it has never seen that, the stairs that it came by."""
    came_from = world.party.trail[-1].source if world.party.trail else None
    starts = (one for one in world.level.objects if one.fixture == Fixture.START)
    stairs = (one for one in world.level.objects if one.fixture == Fixture.EXIT and (one.back or one.to == came_from))
    return next((one.square for one in chain(starts, stairs) if one.square in world.fog.known), None)


def cut_off(
    world: World, start: Square, goals: Collection[Square], flying: bool = False, by_levers: bool = False
) -> set[Square]:
    """Empty if a goal can be walked to from the start. Otherwise it is all that can be."""
    reached, frontier = {start}, [(0, start)]
    shut_ways: set[Square] = set()
    while frontier:
        here = heappop(frontier)[1]
        if here in goals:
            return set()
        for near in world.grid.steps_from(here):
            if near in reached or (world.grid.terrain(near) in NO_FOOTHOLD and not flying):
                continue
            if near in world.board.barriers and not _gives_way(world, world.board.barriers[near]):
                shut_ways.add(near)
                continue
            reached.add(near)
            heappush(frontier, (min(distance(near, goal) for goal in goals), near))
        if by_levers and not frontier:
            worked = _worked_from(world, reached)
            opened = [
                one for one in shut_ways - reached if world.get(world.board.barriers[one], Identity).map_id in worked
            ]
            opened = [one for one in opened if one in world.board.shut]
            reached.update(opened)
            frontier = sorted((0, square) for square in opened)
    return reached


def stranded(world: World) -> dict[Creature, set[Square]]:
    """Each hero who can't get back to the entrance, with the squares that are left to them."""
    if not world.board.may_strand or (entrance := entrance_of(world)) is None:
        return {}
    regions = {hero: cut_off(world, hero.square, [entrance], flies(world, hero), True) for hero in world.heroes}
    found = {hero: region for hero, region in regions.items() if region}
    world.board.may_strand = bool(found)
    return found


def _gives_way(world: World, barrier: int) -> bool:
    """A boulder can always be shifted, and a door opened unless it is secret or locked against the party."""
    thing, lock = world.get(barrier, Thing), world.find(barrier, Lock)
    if thing.fixture != Fixture.DOOR:
        return world.object_kinds[thing.fixture].footprint is Footprint.GIVES_WAY
    return not thing.concealed and (not lock or not lock.locked or lock.key in world.party.keys)


def _worked_from(world: World, region: set[Square]) -> set[int]:
    """The map ids of all that the levers beside the region work."""
    worked: set[int] = set()
    for entity, lever in world.every(Lever):
        if not region.isdisjoint(world.grid.neighbours(world.square_of(entity))):
            worked.update(lever.targets)
    return worked


def nearest_joined_to(
    world: World, start: Square, goals: Collection[Square], empty: bool, flying: bool = False
) -> Square | None:
    """The nearest ground, or `empty` ground, from which one of the goals can be walked to."""
    hopeless: set[Square] = set()
    for square, _ in spread_from(world, start, through_doors=True):
        fits = is_free(world, square) and not _is_hazard_or_exit(world, square) if empty else is_ground(world, square)
        if fits and square not in hopeless:
            region = cut_off(world, square, goals, flying) if goals else set()
            if not region:
                return square
            hopeless |= region
    return None


def landing_for_loot(world: World, square: Square, has_keys: bool) -> Square:
    """A key never lands by a stranded hero, who might leave without it and have no way to return."""
    if world.grid.is_one_room and not world.board.barriers:
        return square
    heroes = world.heroes
    all_fly = all(flies(world, hero) for hero in heroes)
    goals = [hero.square for hero in heroes] if all_fly and not has_keys else _party_ground(world)
    if has_keys:
        cut_off_squares = {hero.square for hero in stranded(world)}
        goals = [goal for goal in goals if goal not in cut_off_squares]
    return nearest_joined_to(world, square, goals, empty=False, flying=all_fly and not has_keys) or square


def landing_for_flier(world: World, square: Square) -> Square | None:
    return nearest_joined_to(world, square, _party_ground(world), empty=True) or free_square_near(world, square)


def is_out_of_reach(world: World, square: Square) -> bool:
    """No hero can get there on foot."""
    goals = _party_ground(world)
    return bool(goals and cut_off(world, square, goals))


def _party_ground(world: World) -> list[Square]:
    """Where the heroes who walk are, and where they came in."""
    walkers = [hero.square for hero in world.heroes if hero.up and not flies(world, hero)]
    entrance = entrance_of(world)
    return [square for square in walkers if is_ground(world, square)] + ([entrance] if entrance else [])


def land(world: World, creature: Creature, anywhere: bool = False) -> None:
    """Whatever stops flying over a pit, or `anywhere` out of the party's reach, catches the party's edge of it."""
    start = creature.position.square
    world.board.may_strand |= creature.mind is None
    if world.grid.is_one_room and not anywhere:  # it is all floor
        return
    terrain = world.grid.terrain(start)
    sinks = terrain == PIT or (terrain in NO_FOOTHOLD and not creature.up)  # the fallen are dragged out of lava
    if not creature.present or not (anywhere or sinks) or flies(world, creature):
        return
    if not sinks and not is_out_of_reach(world, start):
        return
    if edge := landing_for_flier(world, start):
        world.board.move(world, creature, edge, "shove")
