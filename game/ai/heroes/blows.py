"""The best attack with a weapon: at whom, with what, from where, and with which dials."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from game.ai.appraisal import estimate
from game.ai.heroes.ground import worth_of_stirring
from game.ai.heroes.positioning import Footwork, standing_at
from game.ai.heroes.stakes import Stakes
from game.ai.heroes.threat import Deed, Situation, pace
from game.ai.heroes.vantage import flanking_squares, ways_to_shoot_better
from game.core.grid import distance
from game.core.plans import PHYSICAL, Plan
from game.defs.gear import Gear, Slot
from game.engine.ecs.creature import Creature
from game.engine.items.inventory import in_slot
from game.engine.messages.action import Dials
from game.engine.messages.basic_actions import Attack
from game.engine.messages.descriptions import Dial
from game.engine.space.paths import Path
from game.engine.space.position import flankers

LEAST_GAIN = 0.08  # in the chance to hit, for which a die is spent
STEP = 0.005  # the share of a blow's worth that each step costs, which settles ties
WALK = 0.2  # and that leaving one foe for another costs
BEST_FLANK = 1.7  # times its worth, which is about the most that position adds to a blow
SHUFFLE = 0.05  # the share that a better square must add
MOST_CASES = 4096
_SETTLED: dict[object, tuple[Dials, float]] = {}  # the best dials for each case; they follow from it alone


def best_blow(stakes: Stakes, allowed: Sequence[Gear], thrift: float) -> Deed | None:
    """`thrift` makes dice dearer, for a hero who has better uses for them."""
    world, hero, situation, footwork = stakes.world, stakes.hero, stakes.situation, stakes.footwork
    weapons = world.rules.contests.weapons(hero)
    worth, best = 0.0, None
    for weapon in allowed:
        handiness = _handiness(situation, weapon)
        weigh = _shot if weapon.missile else _sweep if weapon.area else _stroke
        for foe in situation.targets:
            found = weigh(footwork, weapon, foe, worth / handiness)
            if found is None:
                continue
            hope = found[0] * handiness
            if weapon.area or weapon.element != PHYSICAL:
                hope += worth_of_stirring(stakes, _attack(foe.id, weapon.id, ()), found[1])
            if hope > worth:
                worth, best = hope, (weapon, foe, found[1])
    if best is None:
        return None
    weapon, foe, path = best
    with standing_at(world, hero, path):
        dials, gain = _dials_for(situation, weapon, foe, thrift)
    return Deed(worth * gain, _attack(foe.id, "" if weapon is weapons[0] else weapon.id, dials), path, weapon.missile)


def _stroke(footwork: Footwork, weapon: Gear, foe: Creature, to_beat: float) -> tuple[float, Path] | None:
    """It is much the same from any side, so the walk need only be found if the blow is the best yet."""
    world, hero, there = footwork.world, footwork.hero, foe.position.square
    gap = distance(hero.position.square, there)
    if gap > hero.turn.points + 1:
        return None
    situation = footwork.situation
    prize = situation.prize(foe) * (1 - STEP * gap - WALK * (gap > 1))
    worth = prize * situation.share(world.rules.contests.plan_attack(world, hero, weapon, foe, ()))
    may_flank = worth * BEST_FLANK > to_beat and not (footwork.rooted or situation.is_frail)
    for square in flanking_squares(footwork, foe) if may_flank else ():
        with world.board.as_if_at(hero, square):
            flanking = prize * situation.share(world.rules.contests.plan_attack(world, hero, weapon, foe, ()))
        is_better = flanking > max(to_beat, worth * (1 + SHUFFLE))
        if is_better and not flankers(world, hero, square) and (way := footwork.way_to(square)):
            return flanking, way
    path = footwork.way_within(1, there, detours=worth > 2 * to_beat) if worth > to_beat else None
    return None if path is None else (worth, path)


def _sweep(footwork: Footwork, weapon: Gear, foe: Creature, to_beat: float) -> tuple[float, Path] | None:
    path = footwork.way_within(1, foe.square)
    return None if path is None else (_worth_after(footwork.situation, path, weapon, foe), path)


def _shot(footwork: Footwork, weapon: Gear, foe: Creature, to_beat: float) -> tuple[float, Path] | None:
    """From within range if it can be, and with room to shoot if the rules reward that."""
    world, situation = footwork.world, footwork.situation
    path = footwork.way_within(weapon.reach, foe.square)
    if path is None and (path := footwork.way_within(world.rules.contests.reach(weapon), foe.square)) is None:
        return None
    if not path and (roll := _plans(situation, weapon, foe, ())[0].roll) and roll.edge < 0:
        path = footwork.way_to_elbow_room(weapon.reach, foe.square) or ()
    best = _worth_after(situation, path, weapon, foe), path
    for way in ways_to_shoot_better(footwork, foe, weapon.reach) if best[0] * BEST_FLANK > to_beat else ():
        if (worth := _worth_after(situation, way, weapon, foe)) > best[0] * (1 + SHUFFLE):
            best = worth, way
    return best


def _worth_after(situation: Situation, path: Path, weapon: Gear, foe: Creature) -> float:
    with standing_at(situation.world, situation.hero, path):
        return sum(map(situation.worth, _plans(situation, weapon, foe, ()))) * (1 - STEP * len(path))


@lru_cache(maxsize=1024)
def _attack(target: int, weapon: str, dials: Dials) -> Attack:
    return Attack(target, weapon, dials=dials)


def worth_weighing(weapons: Iterable[Gear]) -> list[Gear]:
    """Leaves out bare hands, and the like, beside a plain weapon that is better in every way."""
    kept: list[Gear] = []
    for weapon in weapons:
        if weapon.missile or weapon.area or not weapon.learnt or not any(_outdoes(other, weapon) for other in kept):
            kept.append(weapon)
    return kept


def _outdoes(one: Gear, other: Gear) -> bool:
    plain = not (one.missile or one.slow or one.area)
    return plain and one.die >= other.die and one.damage >= other.damage and one.accuracy >= other.accuracy


def _handiness(situation: Situation, weapon: Gear) -> float:
    drops_shield = weapon.two_handed and in_slot(situation.world, situation.hero, Slot.SHIELD)
    return pace(weapon) * (0.8 if weapon.thrown else 1) * (0.75 if drops_shield else 1)


def _plans(situation: Situation, weapon: Gear, foe: Creature, dials: Dials) -> Sequence[Plan]:
    world, hero = situation.world, situation.hero
    if weapon.area:
        return world.rules.handlers[Attack].plans(world, hero, Attack(foe.id, weapon.id, dials=dials))
    return (world.rules.contests.plan_attack(world, hero, weapon, foe, dials),)


def _dials_for(situation: Situation, weapon: Gear, foe: Creature, thrift: float) -> tuple[Dials, float]:
    world, hero = situation.world, situation.hero
    offered = tuple(world.rules.contests.attack_dials(world, hero, weapon, None if weapon.area else foe))
    prize = situation.prize(foe)
    price = coarse(thrift * situation.price_of_dice() / prize)

    def judge(dials: Dials) -> tuple[float, Plan]:
        plans = _plans(situation, weapon, foe, dials)
        return sum(map(situation.worth, plans)) / prize if weapon.area else situation.share(plans[0]), plans[0]

    if weapon.area:
        return tuned(offered, judge, price)
    plain = world.rules.contests.plan_attack(world, hero, weapon, foe, ())
    limits = tuple([(dial.name, dial.low, dial.high) for dial in offered])
    case = plain.roll, plain.against, plain.damage, plain.responses, situation.health[foe.id][:2], limits, price
    return tuned_for(case, offered, judge, price)


def coarse(share: float) -> float:
    """In steps, so that like cases share an answer."""
    return share and 1.5 ** round(math.log(share, 1.5))


def tuned_for(
    case: object, offered: Iterable[Dial], judge: Callable[[Dials], tuple[float, Plan]], price: float
) -> tuple[Dials, float]:
    """`case` must hold all that the answer follows from."""
    if (setting := _SETTLED.get(case)) is None:
        if len(_SETTLED) >= MOST_CASES:
            _SETTLED.clear()
        setting = _SETTLED[case] = tuned(offered, judge, price)
    return setting


def tuned(offered: Iterable[Dial], judge: Callable[[Dials], tuple[float, Plan]], price: float) -> tuple[Dials, float]:
    """Turns each dial for as long as that pays. A die that joins the roll is spent, and the last is the dearest.

    Also gives how many times more the deed is worth for the dials that cost nothing.
    """
    settled: Dials = ()
    worth, plan = judge(())
    gain = 1.0
    for dial in offered:
        others = settled
        for values in (range(1, dial.high + 1), range(-1, dial.low - 1, -1)):
            for value in values if settled is others else ():
                dials = (*others, (dial.name, value))
                new_worth, new_plan = judge(dials)
                spends = price > 0 and _dice_in(new_plan) > _dice_in(plan)
                if spends and estimate(new_plan).hit - estimate(plan).hit < LEAST_GAIN:
                    break
                if new_worth <= worth * 1.005 + (price / (dial.high - value + 1) if spends else 0):
                    break
                if worth > 0 and _dice_in(new_plan) == _dice_in(plan):
                    gain *= new_worth / worth
                settled, worth, plan = dials, new_worth, new_plan
    return tuple(sorted(settled)), gain


def _dice_in(plan: Plan) -> int:
    return sum(handful.number for handful in plan.roll.dice) if plan.roll else 0
