"""Better squares to strike from: a flank, a ledge, or one that gets round the target's cover."""

from typing import Final

from game.ai.appraisal import hit_chance
from game.ai.heroes.positioning import Footwork
from game.ai.walking import leaves_action
from game.core.grid import Square, distance
from game.core.plans import USUAL_DC, Task
from game.engine.ecs.creature import Creature
from game.engine.items.inventory import has_rope
from game.engine.space.paths import Path
from game.engine.space.position import flanks, has_cover, is_high
from game.engine.space.walkability import LEDGE, is_ground, is_hazard, known_occupant

SURE_FOOTED: Final = 0.6  # the chance to climb, below which a ledge isn't worth a try
STURDY: Final = 8  # health, with which a fall is no great matter


def flanking_squares(footwork: Footwork, foe: Creature) -> list[Square]:
    """Free ones, within the hero's move."""
    world, hero, (x, y) = footwork.world, footwork.hero, foe.position.square
    squares = []
    for friend in footwork.situation.friends:
        at_x, at_y = friend.position.square
        if -1 <= at_x - x <= 1 and -1 <= at_y - y <= 1 and friend is not hero:
            across = 2 * x - at_x, 2 * y - at_y
            is_near = 0 < distance(hero.position.square, across) <= hero.turn.points and world.grid.holds(across)
            is_free = is_near and across not in footwork.situation.unsafe and not known_occupant(world, hero, across)
            if is_free and flanks(world, hero, across, foe):
                squares.append(across)
    return squares


def ways_to_shoot_better(footwork: Footwork, foe: Creature, reach: int) -> list[Path]:
    """To the nearest ledge, and to the nearest square from which the foe has no cover."""
    world, hero, there = footwork.world, footwork.hero, foe.position.square
    if footwork.rooted or is_high(world, hero.position.square):
        return []

    def will_do(square: Square) -> bool:
        return footwork.can_act_from(square, reach, there) and distance(square, there) > 1

    ways = []
    if has_cover(world, foe, there, hero.position.square):
        ways.append(footwork.nearest(footwork.ways, lambda at: will_do(at) and not has_cover(world, foe, there, at)))
    if _is_near_a_ledge(footwork) and _dares_to_climb(footwork):
        ways.append(next((way for way in _climbs(footwork) if will_do(way[-1])), None))
    return [way for way in ways if way]


def _is_near_a_ledge(footwork: Footwork) -> bool:
    (x, y), steps = footwork.hero.position.square, footwork.hero.turn.points
    rows = footwork.world.grid.rows[max(0, y - steps) : y + steps + 1]
    return any(LEDGE in row[max(0, x - steps) : x + steps + 1] for row in rows)


def _dares_to_climb(footwork: Footwork) -> bool:
    world, situation = footwork.world, footwork.situation
    if has_rope(world):
        return True
    chance = hit_chance(world.rules.contests.plan_task(footwork.hero, Task.CLIMB, USUAL_DC, None, ()))
    return chance >= SURE_FOOTED and situation.left >= STURDY and situation.rounds > 2


def _climbs(footwork: Footwork) -> list[Path]:
    """Each way that ends with a step up onto a free ledge, nearest first."""
    world, hero, found = footwork.world, footwork.hero, []
    for foot, way in footwork.ways.items():
        for top in world.grid.steps_from(foot):
            is_a_ledge = is_high(world, top) and world.knows(hero, top) and is_ground(world, top)
            is_free = is_a_ledge and not (known_occupant(world, hero, top) or is_hazard(world, hero, top))
            if is_free and leaves_action(world, hero, (*way, top), guarded=True):
                found.append((*way, top))
    return found
