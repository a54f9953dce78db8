"""Outside a fight, the party follows its leader."""

from collections.abc import Callable

from game.core.grid import Square, distance
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.space.paths import route
from game.engine.space.surfaces import wounds
from game.engine.space.walkability import can_swap, is_trapped, why_no_footing

EFFORT = 1200  # squares tried before a follower gives up
CLOSE_BEHIND = 2  # squares

Step = Callable[[World, Creature, Square], None]


def _follow(world: World, follower: Creature, square: Square) -> None:
    world.board.move(world, follower, square, "follow")


def lead_party(world: World, leader: Creature, vacated: Square, take: Step = _follow) -> None:
    """Each of the others keeps up with the one in front, or says why not. The fallen are helped along."""
    allies = [one for one in world.standing(HEROES) if one.mind and not one.mind.inert]
    line = [one for one in world.heroes + allies if one is not leader]
    ahead, trail = leader, vacated
    stuck: list[int] = []
    for index, follower in enumerate(line):
        start = follower.square
        for _ in range(2 if distance(start, ahead.square) > CLOSE_BEHIND else 1):
            step, obstacle = _next_step(world, follower, ahead, trail, line[index + 1 :], stuck)
            if obstacle:
                stuck.append(follower.id)
                if follower.id not in world.party.left_behind:
                    world.events.append(Noted(f"stays-{obstacle}", follower.id))
            if step is None:
                break
            take(world, follower, step)
        if distance(follower.square, ahead.square) <= CLOSE_BEHIND and follower.id not in stuck:
            ahead, trail = follower, start
    world.party.left_behind = stuck


def _next_step(
    world: World, follower: Creature, ahead: Creature, trail: Square, behind: list[Creature], stuck: list[int]
) -> tuple[Square | None, str]:
    """The step or, if the follower is held up for more than a moment, the obstacle: trap, ground, door and so on."""
    here = follower.square
    if world.grid.adjacent(here, ahead.square):
        return None, ""

    def is_open(square: Square) -> bool:
        other = world.board.occupant.get(square)
        if other and not ((other in behind or other.body.side != HEROES) and can_swap(world, follower, other, here)):
            return False
        blocked = square in world.board.barriers or why_no_footing(world, follower, here, square)
        return not blocked and not is_trapped(world, follower, square) and not _balks_at(world, follower, square)

    if distance(here, trail) == 1 and is_open(trail):
        return trail, ""
    path = route(world, follower, ahead.square, beside=True, effort=EFFORT)
    if not path:
        return None, "lost"
    step = path[0]
    if is_open(step):
        return step, ""
    if is_trapped(world, follower, step):
        return None, "trap"
    if _balks_at(world, follower, step):
        return None, "ground"
    if step in world.board.barriers:
        return None, "door"
    other = world.board.occupant.get(step)
    return None, "friend" if other and other.id in stuck else ""


def _balks_at(world: World, follower: Creature, square: Square) -> bool:
    """One who already stands in harm's way has nothing to lose by going on."""
    return wounds(world, follower, square) and not wounds(world, follower, follower.square)
