"""The best of the stunts that only lay statuses. Every hero weighs several on each turn, so they get no previews.

Their odds and outcomes come from `prospects`, and a way is found only for the one that looks best.
"""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import Final, NamedTuple

from game.ai.appraisal import Estimate, estimate
from game.ai.heroes.aims import foes_for
from game.ai.heroes.blows import tuned
from game.ai.heroes.hindering import worth_of_hurt_and_hindrance
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.prospects import Prospect
from game.ai.heroes.scales import worth_of
from game.ai.heroes.stakes import DOUBT, FELLING, LURED, SURE, Stakes
from game.ai.heroes.threat import Deed
from game.core.plans import Plan
from game.defs.families import STUNTS
from game.defs.traits import STUNT_WORKS
from game.engine.actions.stunts import Stunt
from game.engine.ecs.ability import Ability
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.binding import Bind
from game.engine.effects.foresight import outcomes_of_follow_ups
from game.engine.effects.on_creatures import Grant
from game.engine.effects.stunts import Topple
from game.engine.messages.action import Dials

SOFTENS: Final = 0.5  # about the most that a status adds to the blows that a foe takes
_LAYING_STATUSES: Final = (Bind, Grant, Topple)
_CEILING: Final = itemgetter(0)


class _Try(NamedTuple):
    ceiling: float
    stunt: Ability
    target: Creature
    prospect: Prospect


def only_lays_statuses(world: World, ability: Ability) -> bool:
    """On a foe or, to guard it, on a friend; and nothing but the two creatures says whether it is allowed."""
    if STUNTS not in ability.ids:
        return False
    rules = world.rules
    stunt = rules.catalog.stunts[ability.ids[0]]
    if stunt.uses or stunt.only or any(type(rules.effects[one.do]) not in _LAYING_STATUSES for one in stunt.effects):
        return False
    traits = [rules.book.traits.get(one.status) for one in stunt.effects]
    return stunt.at == "foe" or (stunt.at == "ally" and all(trait and trait.guarded for trait in traits))


def best_stunt(stakes: Stakes, stunts: Sequence[Ability], to_beat: float) -> Deed | None:
    """None unless one is worth more than `to_beat`."""
    world, hero, best = stakes.world, stakes.hero, None
    for ceiling, stunt, target, prospect in sorted(_tries(stakes, stunts, to_beat), key=_CEILING, reverse=True):
        if ceiling <= to_beat:
            break
        stakes.stand = hero.position.square
        landed = _landed(stakes, stunt, target, prospect)
        if landed is None or (worth := _worth(stakes, target, prospect.odds, *landed)) <= to_beat:
            continue
        path = () if target is hero else stakes.footwork.way_within(stunt.reach, target.position.square)
        if path is None:
            continue
        if path:
            stakes.stand = path[-1]
            if not stakes.trials.settles_stunts(hero, target):
                with standing_at(world, hero, path):
                    prospect = Prospect(world, hero, stunt, target)
            landed = _landed(stakes, stunt, target, prospect) or landed
            worth = _worth(stakes, target, prospect.odds, *landed) - stakes.risk_of_acting_at(path)
        if worth > to_beat:
            to_beat, best = worth, (stunt, target, prospect, landed, path)
    if best is None:
        return None
    stunt, target, prospect, landed, path = best
    with standing_at(world, hero, () if stakes.trials.settles_stunts(hero, target) else path):
        dials = _dials_for(stakes, target, prospect, landed)
    return Deed(to_beat, Stunt(prospect.name, target.id, dials=dials), path, stunt.reach > 1)


def _tries(stakes: Stakes, stunts: Sequence[Ability], to_beat: float) -> list[_Try]:
    """Those that might beat it."""
    hero, tries = stakes.hero, []
    has_follow_ups = STUNT_WORKS in hero.stats.hooks
    for stunt in stunts:
        if stunt.at == "ally":
            for friend in stakes.picked():
                if (ceiling := _most_for_guarding(stakes, friend)) > to_beat:
                    tries.append(_Try(ceiling, stunt, friend, stakes.trials.prospect(hero, stunt, friend)))
            continue
        for foe in foes_for(stakes, stunt):
            prospect = stakes.trials.prospect(hero, stunt, foe)
            if not prospect.is_refused:
                most = _most_for_hindering(stakes, foe, prospect)
                ceiling = math.inf if has_follow_ups else _worth(stakes, foe, prospect.odds, most, most)
                if ceiling > to_beat:
                    tries.append(_Try(ceiling, stunt, foe, prospect))
    return tries


def _most_for_hindering(stakes: Stakes, foe: Creature, prospect: Prospect) -> float:
    """It stops all of the foe's blows for as long as it lasts, and makes the foe easier to hit."""
    situation = stakes.situation
    rounds, threat = min(situation.rounds, prospect.rounds), situation.threats[foe.id]
    stopped = stakes.next_blow(foe) + stakes.great_blow(foe) + (rounds - 1) * threat
    return DOUBT * stopped + rounds * threat * SOFTENS / len(situation.targets)


def _most_for_guarding(stakes: Stakes, friend: Creature) -> float:
    """No blow lands on either of them."""
    on_the_friend = 0.0 if friend is stakes.hero else 2 * stakes.declared_on(friend)
    return LURED * FELLING * (stakes.declared_on(stakes.hero) + on_the_friend)


def _landed(stakes: Stakes, stunt: Ability, target: Creature, prospect: Prospect) -> tuple[float, float] | None:
    """The worth of its first outcome and of all of them, if it works. None if it isn't allowed."""
    world, hero = stakes.world, stakes.hero
    outcomes = prospect.outcomes(world, hero, stunt, target)
    if not outcomes:
        return None
    if STUNT_WORKS in hero.stats.hooks:
        outcomes = [*outcomes, *outcomes_of_follow_ups(world, hero, stunt, target)]
    first = total = worth_of(stakes, outcomes[0], SURE)
    for outcome in outcomes[1:]:
        total += worth_of(stakes, outcome, SURE)
    return first, total


def _worth(stakes: Stakes, target: Creature, odds: Estimate, first: float, total: float) -> float:
    if not odds.mean:
        return odds.hit * total
    return worth_of_hurt_and_hindrance(stakes, target, odds, odds.hit * first, odds.hit * total)


def _dials_for(stakes: Stakes, target: Creature, prospect: Prospect, landed: tuple[float, float]) -> Dials:
    world, hero = stakes.world, stakes.hero

    def judge(dials: Dials) -> tuple[float, Plan]:
        plan = prospect.plan(world, hero, target, dials)
        return _worth(stakes, target, estimate(plan), *landed), plan

    offered = world.rules.handlers[Stunt].dials(world, hero, Stunt(prospect.name, target.id))
    return tuned(offered, judge, stakes.situation.price_of_dice())[0]
