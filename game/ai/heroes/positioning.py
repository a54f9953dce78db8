"""Where a hero can stand this turn, and where it had better."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from game.ai.heroes.threat import Situation
from game.ai.monsters.ground import stride
from game.ai.monsters.situation import on_its_next_turn
from game.ai.walking import leaves_action
from game.core.grid import Square, distance
from game.engine.combat.modifiers import move_with_traits
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import clear_shot
from game.engine.space.paths import Path, search, straight_way
from game.engine.space.surfaces import is_notable
from game.engine.space.walkability import (
    FLOOR,
    can_swap,
    is_climb,
    is_ground,
    is_hazard,
    known_occupant,
    why_no_footing,
)

USUAL_SPEED = 6
HOBBLED = 2  # the reach of a foe that a hero can simply step away from
_IN_PLACE = nullcontext()


def reach_of(world: World, foe: Creature) -> int:
    """How far away it can strike, after a move."""
    return stride_of(world, foe) + world.rules.contests.weapons(foe)[0].reach


def stride_of(world: World, foe: Creature) -> int:
    """The steps that it can take on its next turn and still strike. One that is prone or held has few."""
    if not foe.statuses:
        return speed_of(foe)
    with on_its_next_turn(world, foe):
        return stride(world, foe, guarded=False)


def speed_of(foe: Creature) -> int:
    move = foe.form.move if foe.form else None
    return move_with_traits(foe, USUAL_SPEED if move is None else move, least=1)


class Footwork:
    def __init__(self, situation: Situation, rooted: bool = False) -> None:
        """`rooted` allows no walk before acting."""
        self.rooted = rooted
        self.situation, self.world, self.hero = situation, situation.world, situation.hero
        self._ways: dict[Square, Path] = {}
        self._found: dict[tuple[Square, int], Path | None] = {}

    def way_within(self, reach: int, target: Square, detours: bool = True) -> Path | None:
        """A walk after which the hero can act on the target and still defend. It ends clear of signalled attacks.

        Straight ways are quick to find. `detours` allows a search of the others, but not in the open, where it is
        seldom worth the time. With no such walk, a hero under a signalled attack may still act before it steps away.
        """
        here = self.hero.position.square
        in_reach = self._in_reach(here, reach, target)
        if in_reach and here not in self.situation.unsafe:
            return ()
        path = self._walk_within(reach, target, detours)
        return () if path is None and in_reach else path

    def way_to(self, square: Square) -> Path | None:
        """To that very square, with an action left. It may be unsafe."""
        world, hero = self.world, self.hero
        if square == hero.position.square:
            return ()
        if self.rooted or known_occupant(world, hero, square) or not is_ground(world, square):
            return None
        path = straight_way(world, hero, square)
        if path is None and not self._ways and world.ground.bare and world.grid.is_one_room:
            path = self._way_round(square)
            return path if path and leaves_action(world, hero, path, guarded=True) else None
        return path if path and leaves_action(world, hero, path, guarded=True) else self.nearest([square])

    def _way_round(self, square: Square) -> Path | None:
        """In the open, a short search for one way is much quicker than finding them all."""
        hero = self.hero
        path = search(self.world, hero, square.__eq__, lambda at: distance(at, square), False, 3 * hero.turn.points)
        is_safe = path and all(map(self._is_safe_step, (hero.position.square, *path), path))
        return path if is_safe else None

    def _walk_within(self, reach: int, target: Square, detours: bool) -> Path | None:
        here = self.hero.position.square
        if self.rooted or distance(here, target) > self.hero.turn.points + reach:
            return None
        if (target, reach) not in self._found:
            path = self._straight_way(reach, target)
            in_the_open = self.world.grid.is_one_room and len(self.world.grid.steps_from(here)) > 3
            if path is None and not self.situation.unsafe and (in_the_open or not detours):
                return None
            self._found[target, reach] = path or self.nearest(
                self.world.grid.steps_from(target) if reach == 1 else self.ways,
                lambda square: self.can_act_from(square, reach, target),
            )
        return self._found[target, reach]

    def _straight_way(self, reach: int, target: Square) -> Path | None:
        world, hero = self.world, self.hero
        path = straight_way(world, hero, target, beside=True) or ()
        for steps, square in enumerate(path, 1):
            if (reach > 1 or steps == len(path)) and self.can_act_from(square, reach, target):
                return path[:steps] if leaves_action(world, hero, path[:steps], guarded=True) else None
        here, points = hero.position.square, hero.turn.points
        sides = world.grid.steps_from(target) if reach == 1 else ()
        free = (near for near in sides if not known_occupant(world, hero, near))
        for steps, side in sorted((distance(here, near), near) for near in free):
            way = straight_way(world, hero, side) if steps <= points and side not in self.situation.unsafe else None
            if way and leaves_action(world, hero, way, guarded=True):
                return way
        return None

    def way_to_elbow_room(self, reach: int, target: Square) -> Path | None:
        """If a foe is next to the hero, to where none is and the target is still within reach."""
        crowded = {near for foe in self.situation.foes for near in self.world.grid.steps_from(foe.square)}
        if self.rooted or self.hero.square not in crowded:
            return None
        return self.nearest(
            self.ways, lambda square: square not in crowded and self.can_act_from(square, reach, target)
        )

    def can_act_from(self, square: Square, reach: int, target: Square) -> bool:
        return square not in self.situation.unsafe and self._in_reach(square, reach, target)

    def _in_reach(self, square: Square, reach: int, target: Square) -> bool:
        if not 0 < distance(square, target) <= reach:
            return False
        return self.world.grid.adjacent(square, target) if reach == 1 else clear_shot(self.world, target, square)

    def nearest(self, squares: Iterable[Square], will_do: Callable[[Square], bool] = lambda _: True) -> Path | None:
        """To a free square if there is one, or else to that of a friend who is better off behind."""
        swap = None
        for path in sorted(filter(None, map(self.ways.get, squares)), key=len):
            if will_do(path[-1]) and leaves_action(self.world, self.hero, path, guarded=True):
                other = known_occupant(self.world, self.hero, path[-1])
                if not (other and other.up):
                    return path
                swap = swap or (path if self._relieves(other) else None)
        return swap

    def _relieves(self, friend: Creature) -> bool:
        return self.situation.left >= 0.6 * self.world.rules.health.endurance(friend)[0]

    def _is_safe_step(self, start: Square, end: Square) -> bool:
        world, hero = self.world, self.hero
        if not world.knows(hero, end):
            return False
        other = known_occupant(world, hero, end) if end in world.board.occupant else None
        if other and not can_swap(world, hero, other, start):
            return False
        if world.grid.rows[end[1]][end[0]] == FLOOR and end not in world.board.things_at and not is_notable(world, end):
            return True
        return not (
            end in world.board.barriers
            or why_no_footing(world, hero, start, end)
            or is_hazard(world, hero, end)
            or is_climb(world, hero, start, end)
        )

    @property
    def ways(self) -> dict[Square, Path]:
        if not self._ways:
            self._ways = self._find_ways()
        return self._ways

    def _find_ways(self) -> dict[Square, Path]:
        """Nearest first, counting steps alone: some may cost more points than the hero has."""
        grid, here = self.world.grid, self.hero.position.square
        ways: dict[Square, Path] = {here: ()}
        ring = [here]
        for _ in range(self.hero.turn.points):
            inner, ring = ring, []
            for square in inner:
                for near in grid.steps_from(square):
                    if near not in ways and self._is_safe_step(square, near):
                        ways[near] = (*ways[square], near)
                        ring.append(near)
        return ways

    def way_to_safety(self) -> Path:
        """Out of a signalled area, and as far from the foes as the hero can get and still defend."""
        situation, occupant = self.situation, self.world.board.occupant
        foes = [foe.square for foe in situation.foes]

        def safety(square: Square) -> tuple[bool, int]:
            return square not in situation.unsafe, min(distance(square, foe) for foe in foes)

        for square in sorted(self.ways, key=safety, reverse=True):
            path = self.ways[square]
            taken = square in occupant and known_occupant(self.world, self.hero, square)
            if not path or (not taken and leaves_action(self.world, self.hero, path, guarded=False)):
                return path
        return ()

    def steps_back(self, most: int) -> Path:
        """A few steps over free squares, each farther from the nearest foes. Far cheaper than `way_to_safety`."""
        world, situation = self.world, self.situation
        foes = [foe.position.square for foe in situation.foes[:4]]

        def closeness(square: Square) -> float:
            total = 0.0
            for x, y in foes:
                x, y = x - square[0], y - square[1]
                total += 1 / (0.5 + x * x + y * y)
            return total

        def is_open(near: Square) -> bool:
            taken = near in world.board.occupant and known_occupant(world, self.hero, near)
            return not taken and near not in situation.unsafe and self._is_safe_step(here, near)

        path, here = list[Square](), self.hero.position.square
        for _ in range(min(most, self.hero.turn.points)):
            choices = sorted((here, *world.grid.steps_from(here)), key=closeness)
            step = next(near for near in choices if near == here or is_open(near))
            if step == here:
                break
            path.append(here := step)
        while path and not leaves_action(world, self.hero, tuple(path), guarded=False):
            path.pop()
        return tuple(path)


def standing_at(world: World, hero: Creature, path: Path) -> AbstractContextManager[None]:
    """Puts the hero at the path's end in one hop, to weigh it. A friend there takes the hero's place."""
    return _moved(world, hero, path[-1]) if path else _IN_PLACE


@contextmanager
def _moved(world: World, hero: Creature, square: Square) -> Iterator[None]:
    outlook, sight = world.outlook, world.outlook.by_hero
    with world.board.imagining():
        world.board.suppose(hero, square, swap=known_occupant(world, hero, square) is not None)
        if sight:  # nothing new is seen from there
            outlook.by_hero = {**sight, hero.id: outlook.visible}
        try:
            yield
        finally:
            outlook.by_hero = sight
