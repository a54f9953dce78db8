"""What it is worth to lay a hazard between the party and the foes who must walk to it."""

from collections.abc import Container
from typing import Final

from game.ai.heroes.positioning import speed_of
from game.ai.heroes.prowess import turns_to_close
from game.ai.heroes.stakes import LURED, Stakes
from game.core.grid import Square
from game.defs.traits import ENTERS
from game.engine.ecs.upshot import Upshot
from game.engine.ground.perils import perils_in
from game.engine.space.surfaces import reaches
from game.engine.space.walkability import is_ground

FARTHEST: Final = 20  # steps


def worth_of_barrier(stakes: Stakes, upshot: Upshot) -> float:
    """The turns that they lose by going round it. With no way round, the harm of going through."""
    world, situation = stakes.world, stakes.situation
    laid = {square: one for square, one in (*upshot.floor.items(), *upshot.air.items()) if one and one.hooks}
    walkers = [
        foe for foe in situation.targets if foe.square not in laid and stakes.trials.range_of(foe) <= speed_of(foe) + 1
    ]
    if not (laid and walkers and stakes.uses_ground):
        return 0.0
    surface, worth = next(iter(laid.values())), 0.0
    straight, round_it = _steps_to_the_party(stakes, ()), _steps_to_the_party(stakes, laid)
    for foe in walkers:
        perils = perils_in(world, [surface], foe, ENTERS) if reaches(world, surface, foe) else []
        if not perils or foe.square not in straight:
            continue
        if foe.square in round_it:
            reach, speed = stakes.trials.range_of(foe), speed_of(foe)
            before, after = (turns_to_close(steps[foe.square], reach, speed) for steps in (straight, round_it))
            worth += LURED * min(1, after - before) * stakes.next_blow(foe)
        else:
            worth += LURED * situation.worth_of_all([peril.plan for peril in perils])
    return worth


def _steps_to_the_party(stakes: Stakes, barred: Container[Square]) -> dict[Square, int]:
    world = stakes.world
    ring = [friend.square for friend in stakes.situation.friends]
    steps = dict.fromkeys(ring, 0)
    for count in range(1, FARTHEST + 1):
        beside = dict.fromkeys([near for one in ring for near in world.grid.steps_from(one) if near not in steps])
        ring = [one for one in beside if one not in barred and world.knows(stakes.hero, one) and is_ground(world, one)]
        steps.update(dict.fromkeys(ring, count))
    return steps
