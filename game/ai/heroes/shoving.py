"""What it is worth to send a foe or a barrel sliding."""

from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.changes import change_in_a_foe
from game.ai.heroes.ground import aftermath
from game.ai.heroes.stakes import LURED, Luck, Stakes
from game.core.clock import ROUND_SECONDS
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.course import AT_A_CREATURE, AT_A_WALL, IN_A_PIT, ON_THE_FLOOR, OUT_OF_SIGHT
from game.engine.ecs.outcomes import Alters, Moves, Slides
from game.engine.ground.perils import plans_at_turn_start
from game.engine.space.surfaces import halts

FORBIDDEN: Final = -1000.0
_NO_HAZARDS: Final = ("", AT_A_WALL, AT_A_CREATURE, ON_THE_FLOOR, OUT_OF_SIGHT)


def worth_of_shove(stakes: Stakes, move: Moves, luck: Luck) -> float:
    situation, world, foe = stakes.situation, stakes.world, move.who
    if move.ends_in not in _NO_HAZARDS and not stakes.uses_ground:
        return FORBIDDEN
    if not stakes.is_foe(foe):
        return 0.0
    prize, spoilt = situation.prize(foe), stakes.great_blow(foe) if move.staggers else 0.0
    if move.ends_in == IN_A_PIT:
        return prize + stakes.next_blow(foe) + spoilt
    lingering = plans_at_turn_start(world, foe, move.to) if move.to != foe.square else []
    worth = spoilt + situation.worth_of_all([*move.harms, *lingering])
    if move.upshot:
        worth += aftermath(stakes, move.upshot)
    if move.floors:
        return worth + change_in_a_foe(stakes, Alters(foe, ROUND_SECONDS, Condition.PRONE), luck, move.to)
    if move.ends_in and halts(world, foe, move.to):
        holds = max([estimate(plan).hit for plan in move.harms if not plan.damage], default=0.0)
        worth += holds * stakes.next_blow(foe) * min(1, max(0, stakes.turns_lost(foe, move.to, 2)))
    lost = min(situation.rounds, stakes.turns_lost(foe, move.to, stakes.trials.range_of(foe)))
    return worth + LURED * lost * stakes.next_blow(foe)


def worth_of_slide(stakes: Stakes, slide: Slides) -> float:
    if not stakes.uses_ground:
        return FORBIDDEN
    return stakes.situation.worth_of_all(slide.harms) + aftermath(stakes, slide.upshot)
