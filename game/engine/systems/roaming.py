"""Steps that monsters take outside a turn of their own."""

from functools import lru_cache

from game.core.grid import Grid, Square, distance
from game.engine.combat.statuses import vanish
from game.engine.ecs.components.creatures import Condition, Cooldowns
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import open_up
from game.engine.senses.perception import party_knows_of
from game.engine.space.paths import search
from game.engine.space.surfaces import is_at_home, looks_harmful, wounds
from game.engine.space.walkability import FLOOR, is_free, is_hazard, is_trapped, why_no_footing

FLIGHT = 100  # squares that it tries, in looking for a way off harmful ground
CRAWLING_ROUNDS = 5  # after a fight, before the downed have crept out of the way for good


def stroll(world: World, monster: Creature, steps: int) -> None:
    mind = monster.mind
    if mind is None or (mind.engaged and monster.hostile) or mind.asleep or mind.inert:
        return
    if Condition.DISGUISED in monster.statuses:
        return
    if not mind.alert:
        world.detach(monster.id, Cooldowns)
    for _ in range(steps):
        fleeing = not world.ground.bare and wounds(world, monster, monster.square) and not is_at_home(world, monster)
        square = _safer_square(world, monster) if fleeing else world.brain.stroll(world, monster)
        if square is None or square in world.board.occupant or why_no_footing(world, monster, monster.square, square):
            return
        if not monster.up or (not fleeing and _is_risky(world, monster, square)):
            return
        if square in world.board.barriers:
            open_up(world, monster, world.board.barriers[square])
        else:
            world.board.move(world, monster, square, "walk")


def _is_risky(world: World, monster: Creature, square: Square) -> bool:
    """Nothing that a monster does at its ease is worth a wound."""
    return wounds(world, monster, square) or is_trapped(world, monster, square)


def _safer_square(world: World, monster: Creature) -> Square | None:
    """The first step towards the nearest ground that is safe."""
    path = search(world, monster, lambda square: not is_hazard(world, monster, square), swaps=False, effort=FLIGHT)
    return path[0] if path else None


def crawl(world: World, monster: Creature) -> None:
    """The downed drag themselves away from the party, a square a round."""
    mind, here = monster.mind, monster.position.square
    if mind and not world.turns.order:
        mind.quiet_rounds += 1
        if mind.quiet_rounds > CRAWLING_ROUNDS:
            vanish(world, monster, party_knows_of(world, monster))
            return
    threat = world.creatures[world.party.leader].position.square
    occupant, bare = world.board.occupant, world.ground.bare
    for near in _farther(world.grid, here, threat):
        if near in occupant or (not bare and looks_harmful(world, near)):
            continue
        is_plain = world.grid.rows[near[1]][near[0]] == FLOOR and near not in world.board.barriers
        if is_plain or (is_free(world, near) and not why_no_footing(world, monster, here, near)):
            world.board.move(world, monster, near, "crawl")
            return


@lru_cache(maxsize=4096)
def _farther(grid: Grid, here: Square, threat: Square) -> list[Square]:
    gap = distance(here, threat)
    return [near for near in grid.steps_from(here) if distance(near, threat) > gap]
