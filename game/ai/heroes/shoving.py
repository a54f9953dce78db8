"""What it is worth to send a foe or a barrel sliding."""

from collections.abc import Sequence
from typing import Final

from game.ai.appraisal import estimate
from game.ai.heroes.changes import change_in_a_foe
from game.ai.heroes.ground import aftermath
from game.ai.heroes.stakes import LURED, Luck, Stakes
from game.core.clock import ROUND_SECONDS
from game.core.grid import Square
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.course import AT_A_CREATURE, AT_A_WALL, IN_A_PIT, OUT_OF_SIGHT
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Alters, Moves, Slides
from game.engine.ground.perils import plans_at_turn_start
from game.engine.space.surfaces import halts

FORBIDDEN: Final = -1000.0
_NO_HAZARDS: Final = ("", AT_A_WALL, AT_A_CREATURE, OUT_OF_SIGHT)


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
    worth += _floored(stakes, [one for one in move.floors if one is not foe], luck)
    if move.upshot:
        worth += aftermath(stakes, move.upshot)
    if foe in move.floors:
        return worth + _prone(stakes, foe, move.to, luck)
    if move.ends_in and halts(world, foe, move.to):
        holds = max([estimate(plan).hit for plan in move.harms if not plan.damage], default=0.0)
        worth += holds * stakes.next_blow(foe) * min(1, max(0, stakes.turns_lost(foe, move.to, 2)))
    lost = min(situation.rounds, stakes.turns_lost(foe, move.to, stakes.range_of(foe)))
    return worth + LURED * lost * stakes.next_blow(foe)


def worth_of_slide(stakes: Stakes, slide: Slides, luck: Luck) -> float:
    if not stakes.uses_ground:
        return FORBIDDEN
    struck = stakes.situation.worth_of_all(slide.harms) + _floored(stakes, slide.floors, luck)
    return struck + aftermath(stakes, slide.upshot)


def _floored(stakes: Stakes, fallen: Sequence[Creature], luck: Luck) -> float:
    """A friend who is knocked down loses about as much as a foe does."""
    worth = 0.0
    for one in fallen:
        if one.body.side == HEROES:
            worth -= stakes.situation.incoming / len(stakes.situation.friends)
        elif stakes.is_foe(one):
            worth += stakes.great_blow(one) + _prone(stakes, one, one.square, luck)
    return worth


def _prone(stakes: Stakes, foe: Creature, square: Square, luck: Luck) -> float:
    return change_in_a_foe(stakes, Alters(foe, ROUND_SECONDS, Condition.PRONE), luck, square)
