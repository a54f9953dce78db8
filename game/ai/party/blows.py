"""The best attack with a weapon: at whom, with what, from where, and with which dials."""

from collections.abc import Callable, Iterable

from game.ai.appraisal import estimate
from game.ai.party.footwork import Footwork, standing_at
from game.ai.party.sizing_up import Deed, Situation, pace
from game.engine.actions import Attack, Dials
from game.engine.creature import Creature
from game.engine.descriptions import Dial
from game.engine.grid import distance
from game.engine.inventory import in_slot
from game.engine.kinds import Gear, Slot
from game.engine.paths import Path
from game.engine.plans import Plan

LEAST_GAIN = 0.08  # in the chance to hit, for which a die is spent
STEP = 0.005  # the share of a blow's worth that each step costs, which settles ties


def best_blow(situation: Situation, footwork: Footwork, thrift: float) -> Deed | None:
    """`thrift` makes dice dearer, for a hero who has better uses for them."""
    world, hero = situation.world, situation.hero
    rules, here = world.rules, hero.position.square
    best: tuple[float, Gear, Creature, Path, float] | None = None
    for weapon in _worth_weighing(rules.weapons(hero)):
        handiness = _handiness(situation, weapon)
        for foe in situation.targets:
            there = foe.position.square
            if weapon.missile:
                path = footwork.way_within(weapon.reach, there)
                path = footwork.way_within(rules.reach(weapon), there) if path is None else path
                if path is None:
                    continue
            elif (gap := distance(here, there)) > hero.turn.points + 1:
                break
            elif weapon.area:
                if (path := footwork.way_within(1, there)) is None:
                    continue
            else:
                # A blow is much the same from any side, so the walk need only be found if the blow is the best yet.
                worth = situation.worth(rules.plan_attack(world, hero, weapon, foe, ())) * handiness * (1 - STEP * gap)
                if (best is None or worth > best[0]) and (path := footwork.way_within(1, there)) is not None:
                    best = worth, weapon, foe, path, handiness
                continue
            with standing_at(world, hero, path):
                worth = sum(map(situation.worth, _plans(situation, weapon, foe, ())))
            worth *= handiness * (1 - STEP * len(path))
            if best is None or worth > best[0]:
                best = worth, weapon, foe, path, handiness
    if best is None or best[0] <= 0:
        return None
    worth, weapon, foe, path, handiness = best
    dials: Dials = ()
    if not path:
        offered = rules.attack_dials(world, hero, weapon, None if weapon.area else foe)
        dials = tuned(situation, offered, lambda dials: _plans(situation, weapon, foe, dials), thrift)
    named = "" if weapon is rules.weapons(hero)[0] else weapon.id
    return Deed(worth, Attack(foe.id, named, dials=dials), path, weapon.missile)


def _worth_weighing(weapons: Iterable[Gear]) -> list[Gear]:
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


def _plans(situation: Situation, weapon: Gear, foe: Creature, dials: Dials) -> Iterable[Plan]:
    world, hero = situation.world, situation.hero
    if weapon.area:
        return world.rules.handlers[Attack].plans(world, hero, Attack(foe.id, weapon.id, dials=dials))
    return (world.rules.plan_attack(world, hero, weapon, foe, dials),)


def tuned(
    situation: Situation, offered: Iterable[Dial], plans_with: Callable[[Dials], Iterable[Plan]], thrift: float
) -> Dials:
    """Turns each dial for as long as that pays. A die that joins the roll is spent, and so has a price."""

    def judge(dials: Dials) -> tuple[float, float, int]:
        worth, hit, dice = 0.0, 0.0, 0
        for plan in plans_with(dials):
            worth += situation.worth(plan)
            if plan.roll:
                hit, dice = estimate(plan).hit, sum([handful[0] for handful in plan.roll.dice])
        return worth, hit, dice

    settled: Dials = ()
    worth, hit, dice = judge(())
    for dial in offered:
        others = settled
        for values in (range(1, dial.high + 1), range(-1, dial.low - 1, -1)):
            for value in values:
                dials = (*others, (dial.name, value))
                new_worth, new_hit, new_dice = judge(dials)
                price = 0.0
                if new_dice > dice and situation.left:
                    if new_hit - hit < LEAST_GAIN:
                        break
                    price = thrift * situation.price_of_a_die(dial.high - value + 1)
                if new_worth <= worth * 1.005 + price:
                    break
                settled, worth, hit, dice = dials, new_worth, new_hit, new_dice
            if settled is not others:
                break
    return tuple(sorted(settled))
