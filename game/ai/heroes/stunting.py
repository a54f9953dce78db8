"""The best of the stunts that only lay statuses. Every hero weighs several on each turn, so they get no previews.

Their odds and outcomes come from `prospects`, and a way is found only for the one that looks best.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.ai.appraisal import Estimate, estimate
from game.ai.heroes.aims import within_reach
from game.ai.heroes.blows import tuned
from game.ai.heroes.hindering import worth_of_hurt_and_hindrance
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.prospects import Prospect, prospect_of, prospects_against
from game.ai.heroes.scales import worth_of
from game.ai.heroes.stakes import SURE, Stakes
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

_LAYING_STATUSES: Final = (Bind, Grant, Topple)


class _Try(NamedTuple):
    worth: float
    stunt: Ability
    target: Creature
    prospect: Prospect
    landed: tuple[float, float]  # the worth of its first outcome, and of all of them, if it works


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
    world, hero = stakes.world, stakes.hero
    stakes.stand = hero.position.square
    best = None
    for one in sorted(_tries(stakes, stunts, to_beat), key=_worth_lost):
        if one.worth <= to_beat:
            break
        path = () if one.target is hero else stakes.footwork.way_within(one.stunt.reach, one.target.position.square)
        if path is None:
            continue
        if path:
            stakes.stand = path[-1]
            with standing_at(world, hero, path):
                prospect = prospect_of(stakes, prospects_against(stakes, one.target), one.stunt, one.target)
            one = _weighed(stakes, one.stunt, one.target, prospect) or one
        if (worth := one.worth - stakes.risk_of_acting_at(path)) > to_beat:
            to_beat, best = worth, (one, path)
    if best is None:
        return None
    one, path = best
    with standing_at(world, hero, path):
        dials = _dials_for(stakes, one)
    return Deed(to_beat, Stunt(one.prospect.name, one.target.id, dials=dials), path, one.stunt.reach > 1)


def _tries(stakes: Stakes, stunts: Sequence[Ability], to_beat: float) -> list[_Try]:
    """Those that would beat it if the hero had no need to walk."""
    tries, known = [], dict[int, dict[str, Prospect]]()
    for stunt in stunts:
        for target in within_reach(stakes, stunt) if stunt.at == "foe" else stakes.picked():
            if target.id not in known:
                known[target.id] = prospects_against(stakes, target)
            one = _weighed(stakes, stunt, target, prospect_of(stakes, known[target.id], stunt, target))
            if one and one.worth > to_beat:
                tries.append(one)
    return tries


def _weighed(stakes: Stakes, stunt: Ability, target: Creature, prospect: Prospect) -> _Try | None:
    world, hero = stakes.world, stakes.hero
    outcomes = prospect.outcomes(world, hero, stunt, target)
    if not outcomes:
        return None
    if STUNT_WORKS in hero.stats.hooks:
        outcomes = [*outcomes, *outcomes_of_follow_ups(world, hero, stunt, target)]
    worths = [worth_of(stakes, outcome, SURE) for outcome in outcomes]
    landed = worths[0], sum(worths)
    return _Try(_worth(stakes, target, prospect.odds, landed), stunt, target, prospect, landed)


def _worth(stakes: Stakes, target: Creature, odds: Estimate, landed: tuple[float, float]) -> float:
    return worth_of_hurt_and_hindrance(stakes, target, odds, odds.hit * landed[0], odds.hit * landed[1])


def _dials_for(stakes: Stakes, one: _Try) -> Dials:
    world, hero, target = stakes.world, stakes.hero, one.target

    def judge(dials: Dials) -> tuple[float, Plan]:
        plan = one.prospect.plan(world, hero, target, dials)
        return _worth(stakes, target, estimate(plan), one.landed), plan

    offered = world.rules.handlers[Stunt].dials(world, hero, Stunt(one.prospect.name, target.id))
    return tuned(offered, judge, stakes.situation.price_of_dice())[0]


def _worth_lost(one: _Try) -> float:
    return -one.worth
