"""Moving, and ending a turn."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, refuse
from game.core.grid import DIRECTIONS, distance
from game.core.plans import USUAL_DC, Plan, Task
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.work import Walking
from game.engine.ecs.world import World
from game.engine.ground.perils import plans_on_entering
from game.engine.items.inventory import has_rope
from game.engine.messages.basic_actions import EndTurn, Move
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.space.landing import stranded
from game.engine.space.paths import Path, costs_along, route, within_reach
from game.engine.space.surfaces import halts
from game.engine.space.unseen_ground import doubts_corner
from game.engine.space.walkability import can_swap, is_climb, known_occupant, why_no_footing


def path_of(world: World, mover: Creature, move: Move) -> Path:
    if move.via:
        return (*move.via, move.square)
    goal, here = move.square, mover.position.square
    one_step = world.grid.holds(goal) and world.grid.adjacent(here, goal)
    if one_step and (mover.mind or not doubts_corner(world, here, goal)):
        return (goal,)
    if not world.grid.holds(goal) or not world.knows(mover, goal):
        raise GameError("The party hasn't seen that square.")
    if world.fighting and (reached := within_reach(world, mover, goal=goal).get(goal)):
        return reached[1]
    path = route(world, mover, goal)
    if path is None and distance(here, goal) > 1:
        hint = ' Press Use, and take the "Way back".' if mover in stranded(world) else ""
        raise GameError(f"There is no known way there.{hint}")
    return path or (goal,)


class MoveHandler(Handler[Move]):
    def check(self, world: World, actor: Creature, action: Move) -> None:
        if actor.mind is None and not world.fighting and actor.id != world.party.leader:
            raise GameError(f"Only the leader walks. Let {actor.name} lead first.")
        path, here = path_of(world, actor, action), actor.position.square
        for square in path:
            if distance(here, square) != 1:
                raise GameError("Each step must go to a neighbouring square.")
            if actor.mind is None and world.grid.holds(square) and not world.knows(actor, square):
                raise GameError("The party hasn't seen that square.")
            refuse(why_no_footing(world, actor, here, square))
            other = known_occupant(world, actor, square) if square in world.board.occupant else None
            if other and not can_swap(world, actor, other, here):
                raise GameError(f"{other.name} is in the way.")
            here = square
        if world.fighting and (cost := costs_along(world, actor, path)[-1]) > actor.turn.points:
            raise GameError(f"Too far: that takes {cost} movement, and {actor.name} has {actor.turn.points} left.")

    def run(self, world: World, actor: Creature, action: Move) -> None:
        world.start_walking(Walking(actor, deque(path_of(world, actor, action)), action.dials))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        x, y = actor.square
        steps = tuple((x + dx, y + dy) for dx, dy in DIRECTIONS)
        yield Choice(
            Move(actor.square), "Move", "turn", "icon/move", "Walk to a square.", aim=Aim.SQUARE, squares=steps
        )

    def dials(self, world: World, actor: Creature, action: Move) -> Iterable[Dial]:
        return world.rules.contests.task_dials(actor) if self._climb(world, actor, action.but(dials=())) else ()

    def plans(self, world: World, actor: Creature, action: Move) -> Sequence[Plan]:
        plans = list(self._climb(world, actor, action))
        for square in path_of(world, actor, action):
            plans += plans_on_entering(world, actor, square)
            if halts(world, actor, square):
                break
        return plans

    def _climb(self, world: World, actor: Creature, action: Move) -> Sequence[Plan]:
        steps = pairwise((actor.square, *path_of(world, actor, action)))
        if any(is_climb(world, actor, start, end) for start, end in steps) and not has_rope(world):
            plan = world.rules.contests.plan_task(actor, Task.CLIMB, USUAL_DC, None, action.dials)
            return [plan._replace(notes=("A slip means a short fall.",))]
        return ()


class EndTurnHandler(Handler[EndTurn]):
    def run(self, world: World, actor: Creature, action: EndTurn) -> None:
        if world.fighting:
            actor.turn.over = True
        else:
            world.elapsed += ROUND_SECONDS

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if world.fighting:
            yield Choice(EndTurn(), "End turn", "turn", "icon/end-turn", "Let the next in the order act.")
        else:
            yield Choice(EndTurn(), "Wait", "turn", "icon/wait", "Let six seconds pass.")
