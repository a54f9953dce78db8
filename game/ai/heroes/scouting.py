"""Ways across the known map, past locks, boulders and traps if need be, and wide of what the party fears."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from itertools import takewhile

from game.ai.appraisal import hit_chance
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.threat import is_too_strong
from game.ai.simple import END_TURN
from game.ai.walking import along
from game.core.grid import Square, around, distance
from game.core.plans import USUAL_DC, Task
from game.defs.level import Fixture
from game.engine.actions.interacting import Interact
from game.engine.actions.party import Lead
from game.engine.actions.skills import Disarm, Unlock
from game.engine.combat.rolling import best_at
from game.engine.ecs.components.things import Thing
from game.engine.ecs.world import World
from game.engine.ground.passing import catching
from game.engine.ground.vessels import vessel_of
from game.engine.items.inventory import has_rope
from game.engine.messages.action import Action
from game.engine.senses.alarm import CLATTER
from game.engine.senses.perception import NOTICE_RANGE
from game.engine.senses.spreading import spread_from
from game.engine.space.paths import Path
from game.engine.space.surfaces import flies, is_deadly, is_notable, is_passing, wounds
from game.engine.space.unseen_ground import doubts_corner
from game.engine.space.walkability import FLOOR, PIT, can_open, can_swap, is_climb, is_hazard, known_occupant
from game.engine.systems.choices import why_not

# The steps that the party would go out of its way to avoid each thing.
DOOR, BOULDER, CLIMB, LOCK, TRAP, MONSTER = 14, 25, 30, 60, 60, 80
SAFE_DISARMING = 0.4


def feared_squares(world: World, sightings: Mapping[int, Square], nerve: float = 1) -> dict[Square, int]:
    """Round each monster that is far too strong, the squares where it would notice the party: higher is nearer."""
    feared: dict[Square, int] = {}
    for entity, square in sightings.items():
        monster = world.creatures[entity]
        if monster.mind and is_too_strong(world, monster, nerve):
            if monster.mind.asleep:
                zone = [(near, distance(near, square)) for near in around(square, CLATTER + 1)]
            else:
                spread = spread_from(world, square, through_doors=True)
                zone = list(takewhile(lambda found: found[1] <= NOTICE_RANGE + 1, spread))
            for near, steps in zone:
                feared[near] = max(feared.get(near, 0), NOTICE_RANGE + 2 - steps)
    return feared


def chance_at(world: World, task: Task, thing: Thing) -> float:
    expert = best_at(world, [hero for hero in world.heroes if hero.up], task)
    return hit_chance(world.rules.contests.plan_task(expert, task, thing.dc or USUAL_DC, None, ()))


def by_the_best(world: World, task: Task, deed: Action) -> Action:
    """If the best hero for it is too far behind, that hero takes the lead and comes up."""
    expert = best_at(world, [world.actor, *(hero for hero in world.heroes if hero.up)], task)
    if expert is world.actor:
        return deed
    return Lead(by=expert.id) if why_not(world, deed.but(by=expert.id)) else deed.but(by=expert.id)


def armed_trap(world: World, square: Square) -> tuple[int, Thing] | None:
    """One that the party knows of."""
    traps = (pair for pair in world.board.things_on(square) if pair[1].fixture == Fixture.TRAP)
    return next((pair for pair in traps if not pair[1].concealed and not pair[1].used), None)


def is_in_harm(world: World) -> bool:
    """A hero stands on ground that hurts, or that soon will."""
    if world.ground.bare:
        return False
    soon = catching(world)
    return any(hero.square in soon or wounds(world, hero, hero.square) for hero in world.heroes if hero.up)


def can_pick(world: World, thing: Thing) -> bool:
    return thing.dc is not None and chance_at(world, Task.UNLOCK, thing) >= 0.02


def _can_shift(world: World, entity: int, thing: Thing) -> bool:
    """Under 3d6, wounds can leave a party too weak for any roll to do it."""
    if thing.fixture != Fixture.BOULDER:
        return False
    strongest = best_at(world, [hero for hero in world.heroes if hero.up], Task.FORCE)
    return all(map(hit_chance, world.rules.handlers[Interact].plans(world, strongest, Interact(entity))))


class Scout:
    """A `bold` scout deals with what is in the way. Another takes only ways that are open and safe."""

    def __init__(self, world: World, feared: Mapping[Square, int], bold: bool) -> None:
        self.world, self.leader, self.feared, self.bold = world, world.actor, feared, bold
        self.may_fly = all(flies(world, hero) for hero in world.heroes)

    def way_to(self, is_goal: Callable[[Square], bool], exit_at: Square | None = None) -> Path | None:
        """To the nearest goal. It never crosses an exit, but the one at `exit_at`."""
        world, feared, start = self.world, self.feared, self.leader.square
        grid, known, things, occupant = world.grid, world.fog.known, world.board.things_at, world.board.occupant
        best, came_from, frontier = {start: 0}, dict[Square, Square](), [(0, start)]
        while frontier:
            price, here = heappop(frontier)
            if price > best[here]:
                continue
            if is_goal(here) and (here not in feared or here == exit_at):
                path = []
                while here != start:
                    path.append(here)
                    here = came_from[here]
                return tuple(reversed(path))
            for near in grid.steps_from(here):
                total = price + (10 if near[0] == here[0] or near[1] == here[1] else 11)
                if near not in known or (near in best and best[near] <= total) or doubts_corner(world, here, near):
                    continue
                if near in feared and feared[near] > feared.get(here, 0):
                    continue
                if (
                    near in things
                    or near in occupant
                    or grid.rows[near[1]][near[0]] != FLOOR
                    or is_notable(world, near)
                ):
                    if (toll := self._toll(here, near, leaving=near == exit_at)) is None:
                        continue
                    total += 10 * toll
                if total < best.get(near, total + 1):
                    best[near], came_from[near] = total, here
                    heappush(frontier, (total, near))
        return None

    def _toll(self, start: Square, end: Square, leaving: bool) -> int | None:
        world, leader = self.world, self.leader
        toll, daring = 0, 0
        if world.grid.terrain(end) == PIT and not (self.may_fly and flies(world, leader)):
            return None
        if is_deadly(world, leader, end) and not is_deadly(world, leader, leader.square):
            return None
        if end in world.board.barriers:
            thing = world.get(world.board.barriers[end], Thing)
            if can_open(world, leader, world.board.barriers[end]):
                toll += DOOR if self.bold else 0
            elif vessel_of(world, world.board.barriers[end]) or _can_shift(world, world.board.barriers[end], thing):
                daring += BOULDER
            elif thing.fixture == Fixture.DOOR and not thing.concealed and can_pick(world, thing):
                daring += LOCK
            else:
                return None
        if not leaving and (is_hazard(world, leader, end) or (end in world.board.things_at and armed_trap(world, end))):
            if any(thing.fixture == Fixture.EXIT for _, thing in world.board.things_on(end)):
                return None
            daring += TRAP
        if is_climb(world, leader, start, end) and not has_rope(world):
            if not hit_chance(world.rules.contests.plan_task(leader, Task.CLIMB, USUAL_DC, None, ())):
                return None
            daring += CLIMB
        if (other := known_occupant(world, leader, end)) and not can_swap(world, leader, other, start):
            if not other.hostile or not Repertoire(world, leader).weapons():
                return None
            daring += MONSTER
        return toll + daring if self.bold or not daring else None

    def follow(self, path: Path) -> Action:
        """Walks as far as the first thing in the way, or deals with that."""
        here = self.leader.square
        for index, square in enumerate(path):
            if deed := self._clearing(here, square):
                return along(path[:index]) if index else deed
            here = square
        return along(path)

    def _can_wait(self, start: Square, hazard: Square) -> bool:
        """For it to pass. From further off, the party first walks up to see whether it has."""
        world = self.world
        if start != self.leader.square:
            return not is_passing(world, self.leader, start)
        return hazard in world.outlook.visible and not is_in_harm(world)

    def _clearing(self, start: Square, square: Square) -> Action | None:
        world, leader = self.world, self.leader
        if (other := known_occupant(world, leader, square)) and not can_swap(world, leader, other, start):
            return Repertoire(world, leader).opening_blow(other.id)
        if is_passing(world, leader, square) and self._can_wait(start, square):
            return END_TURN
        if square not in world.board.things_at:
            return None
        if (trap := armed_trap(world, square)) and chance_at(world, Task.DISARM, trap[1]) >= SAFE_DISARMING:
            return by_the_best(world, Task.DISARM, Disarm(trap[0]))
        barrier = world.board.barriers.get(square)
        if barrier is None or can_open(world, leader, barrier):
            return None
        if world.get(barrier, Thing).fixture == Fixture.BOULDER:
            return by_the_best(world, Task.FORCE, Interact(barrier))
        if vessel_of(world, barrier):
            return Interact(barrier)
        return by_the_best(world, Task.UNLOCK, Unlock(barrier))


def step_clear(world: World) -> Action | None:
    """Of a fire, or whatever else a fight has left under the leader. Loot and chores can wait until it passes."""
    leader = world.actor
    if not (is_passing(world, leader, leader.square) and wounds(world, leader, leader.square)):
        return None

    def is_clear(square: Square) -> bool:
        """Bare floor, or it might run on ahead of a spreading fire."""
        is_bare = world.ground.seen_floor[square[1]][square[0]] not in world.ground.by_mark
        return is_bare and not wounds(world, leader, square)

    path = Scout(world, {}, bold=True).way_to(is_clear)
    return along(path) if path and world.board.barriers.keys().isdisjoint(path) else None
