"""Rolls plans, and records every die."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.core.dice import Formula, Roll, fixed
from game.core.plans import Plan, Task
from game.engine.combat.elements import as_taken_by
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.action import Dials
from game.engine.messages.events import Resolved, Rolled


def pay(world: World, roller: int | None, formula: Formula) -> None:
    """Uses up the dice that were added to a D20 or its like."""
    if len(formula.dice) > 1 and roller in world.creatures:
        world.rules.contests.pay_for(world, world.creatures[roller], formula)


def roll_and_pay(world: World, roller: int | None, formula: Formula) -> Roll:
    pay(world, roller, formula)
    return world.dice.roll(formula)


def roll_ahead(world: World, roller: int, formula: Formula) -> Roll:
    """For a roll that others may answer, with `cancels`, before it is resolved."""
    pay(world, roller, formula)
    return world.fortune.roll_ahead(formula) if world.fortune else world.dice.roll(formula)


def cancels(world: World, answer: Plan, roll: Roll) -> bool:
    """Whether the answer succeeds against the total of a roll that was made ahead."""
    answer = answer._replace(against=fixed(roll.formula.name, roll.total))
    return world.fortune.cancels(answer) if world.fortune else resolve(world, [answer])[0].success


def roll_openly(world: World, creature: Creature | None, formula: Formula, phrase: str = "") -> Roll:
    roller = creature.id if creature else None
    roll = roll_and_pay(world, roller, formula)
    world.events.append(Rolled(roller, roll, phrase))
    return roll


def resolve(world: World, plans: Sequence[Plan], roll: Roll | None = None) -> list[Resolved]:
    """One plan a target. They share the actor's roll, which may have been made already, and the damage dice."""
    if world.fortune is not None:
        return world.fortune.resolve(world, plans, roll, None, False)
    results: list[Resolved] = []
    damage = None
    for plan in plans:
        if roll is None and (ours := plan.roll):
            roll = roll_and_pay(world, plan.actor, ours) if len(ours.dice) > 1 else world.dice.roll(ours)
        if (theirs := plan.against) is None:
            against, success = None, True
        else:
            against = roll_and_pay(world, plan.target, theirs) if theirs.dice else _as_it_stands(theirs)
            success = roll is None or plan.succeeds(roll.total, against.total)
        result = Resolved(plan, roll, against, success, None, 0, not results)
        if (success or plan.half_on_failure) and (harm := plan.damage):
            if damage is None or damage.formula != harm:
                damage = world.dice.roll(harm)
            if (target := world.creatures.get(plan.target or 0)) and target.stats.responses:
                result.plan = plan = as_taken_by(plan, target)
            result.damage, result.dealt = damage, damage.total
            if plan.responses or not success:
                by_weapon = sum(damage.faces[-1]) if plan.weapon_element else 0
                result.dealt = plan.dealt(damage.total, success, by_weapon)
        results.append(result)
    world.events += results
    return results


def resolve_area(
    world: World, make_plans: Callable[[], Sequence[Plan]], only_harms: bool, roll: Roll | None = None
) -> list[Resolved]:
    """As `resolve`. It spares a forecast trying each mix of hits and misses, if the plans decide only the harm."""
    if world.fortune is not None:
        return world.fortune.resolve(world, make_plans(), roll, make_plans, only_harms)
    return resolve(world, make_plans(), roll)


@lru_cache(maxsize=1024)
def _as_it_stands(number: Formula) -> Roll:
    return Roll(number, (), number.bonus)


def attempt(world: World, creature: Creature, task: Task, dc: int, target: int | None, dials: Dials | None) -> bool:
    return resolve(world, [world.rules.contests.plan_task(creature, task, dc, target, dials)])[0].success


def best_at(world: World, heroes: Sequence[Creature], task: Task) -> Creature:
    def bonus(hero: Creature) -> int:
        roll = world.rules.contests.plan_task(hero, task, 10, None, ()).roll
        return roll.bonus if roll else 0

    return max(heroes, key=bonus)
