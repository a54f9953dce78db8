"""The best of the stunts that only lay statuses. Every hero weighs several on each turn, so they get no previews.

Their odds and outcomes come from `prospects`, and a way is found only for the one that looks best.
"""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from game.ai.appraisal import Estimate, estimate
from game.ai.heroes.aims import MOST_PRESSING
from game.ai.heroes.blows import coarse, tuned
from game.ai.heroes.hindering import attackers_of, hindrance_left, most_for_guarding
from game.ai.heroes.likeness import lore_of
from game.ai.heroes.positioning import standing_at
from game.ai.heroes.prospects import Prospect
from game.ai.heroes.repertoire import Repertoire
from game.ai.heroes.scales import worth_of
from game.ai.heroes.stakes import DOUBT, SURE, Stakes
from game.ai.heroes.threat import Deed
from game.core.grid import distance
from game.core.plans import Plan
from game.defs.traits import STUNT_WORKS
from game.engine.actions.stunts import Stunt
from game.engine.ecs.ability import Ability
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.binding import Bind
from game.engine.effects.foresight import outcomes_of_follow_ups
from game.engine.effects.impacts import pounds_of
from game.engine.effects.on_creatures import Grant
from game.engine.effects.stunts import Shut, Topple
from game.engine.messages.action import Dials

SOFTENS: Final = 0.5  # about the most that a status adds to the blows that a foe takes
_LAYING_STATUSES: Final = (Bind, Grant, Topple)
_CEILING: Final = itemgetter(0)
_Try = tuple[float, Ability, Creature, Prospect]  # first, the most that it could be worth


def sorted_stunts(repertoire: Repertoire) -> tuple[list[Ability], list[Ability]]:
    """Those that only lay statuses, and the rest. With no door on the level, any that needs one is left out."""
    world, lore = repertoire.world, lore_of(repertoire.world.rules)
    may_have_doors = bool(world.board.things_at)
    key = lore.likeness_of(world, repertoire.hero), repertoire.limits, may_have_doors
    stunts: tuple[list[Ability], list[Ability]] | None = lore.facts.get(key)
    if stunts is None:
        lore.learn(key, stunts := ([], []))
        for stunt in repertoire.stunts():
            if _only_lays_statuses(world, stunt):
                stunts[0].append(stunt)
            elif may_have_doors or not any(isinstance(world.rules.effects[one.do], Shut) for one in stunt.effects):
                stunts[1].append(stunt)
    return stunts


def _only_lays_statuses(world: World, ability: Ability) -> bool:
    """On a foe or, to guard it, on a friend; and nothing but the two creatures says whether it is allowed."""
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
    hero, trials, tries = stakes.hero, stakes.trials, []
    at_foes, farthest = [], 0
    for stunt in stunts:
        if stunt.at == "foe":
            at_foes.append(stunt)
            farthest = max(farthest, stunt.reach)
            continue
        for friend in stakes.situation.friends if (attackers := attackers_of(stakes)) else ():
            may_guard = friend.id in attackers and friend.id in stakes.world.party.heroes
            if may_guard and (ceiling := most_for_guarding(stakes, friend)) > to_beat:
                tries.append((ceiling, stunt, friend, trials.prospect(hero, stunt, friend)))
    left = dict.fromkeys([stunt.ids for stunt in at_foes], MOST_PRESSING)
    for foe in stakes.by_pressure(stakes.near(farthest)):
        gap, pounds = (
            distance(hero.position.square, foe.position.square) - hero.turn.points,
            pounds_of(stakes.world, foe.id),
        )
        usable = []
        for stunt in at_foes:
            if left[stunt.ids] and gap <= stunt.reach and pounds <= stunt.heaviest:
                left[stunt.ids] -= 1
                usable.append(stunt)
        if usable:
            tries += _tries_on(stakes, foe, usable, to_beat)
    return tries


def _tries_on(stakes: Stakes, foe: Creature, stunts: list[Ability], to_beat: float) -> list[_Try]:
    """At the most, one stops all of the foe's blows for as long as it lasts, and makes the foe easier to hit."""
    hero, situation, tries = stakes.hero, stakes.situation, []
    threat = situation.threats[foe.id]
    at_once = math.inf if STUNT_WORKS in hero.stats.hooks else DOUBT * (stakes.pressure(foe) - threat)
    each_round = threat * (DOUBT + SOFTENS / len(situation.targets))
    for stunt in stunts:
        prospect = stakes.trials.prospect(hero, stunt, foe)
        if not prospect.is_refused:
            odds = prospect.odds
            ceiling = odds.hit * (at_once + each_round * min(situation.rounds, prospect.rounds)) if odds.hit else 0.0
            if odds.mean:
                ceiling += threat * situation.rounds * situation.share_by(odds, foe.id)
            if ceiling > to_beat:
                tries.append((ceiling, stunt, foe, prospect))
    return tries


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
    if not (odds.mean and stakes.is_foe(target)):
        return odds.hit * total
    share = stakes.situation.share_by(odds, target.id)
    return stakes.situation.prize(target) * share + hindrance_left(share, odds.hit, first, total)


def _dials_for(stakes: Stakes, foe: Creature, prospect: Prospect, landed: tuple[float, float]) -> Dials:
    """Everything is reckoned as a rough share of the foe's prize, so that like cases share an answer."""
    world, hero, situation = stakes.world, stakes.hero, stakes.situation
    if not stakes.is_foe(foe):
        return ()
    prize = situation.prize(foe)
    first, total = coarse(max(0.0, landed[0]) / prize), coarse(max(0.0, landed[1]) / prize)
    price = coarse(situation.price_of_dice() / prize)

    def judge(dials: Dials) -> tuple[float, Plan]:
        plan = prospect.plan(world, hero, foe, dials)
        odds = estimate(plan)
        share = situation.share_by(odds, foe.id)
        return share + hindrance_left(share, odds.hit, first, total), plan

    dice = tuple([dial.high for dial in world.rules.contests.task_dials(hero)])
    case = first, total, price, situation.health[foe.id][:2], dice
    if case not in prospect.dials:
        offered = world.rules.handlers[Stunt].dials(world, hero, Stunt(prospect.name, foe.id))
        prospect.dials[case] = tuned(offered, judge, price)[0]
    return prospect.dials[case]
