"""How well one creature fights another, by the rules' own plans. Taken twice, it tells what any change is good for."""

import math
from typing import NamedTuple

from game.ai.appraisal import estimate
from game.ai.heroes.positioning import reach_of
from game.ai.heroes.threat import pace, spell_power
from game.defs.traits import TURN_START
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.powers import plans_of
from game.engine.senses.perception import is_veiled

SPELL_RANGE = 12


class Prowess(NamedTuple):
    """The first three are in damage a round."""

    deals: float
    takes: float
    bleeds: float  # from what is on it, such as poison
    veiled: bool  # its rival can't see it


def prowess_of(world: World, one: Creature, rival: Creature) -> Prowess:
    veiled = bool(one.statuses) and is_veiled(world, rival, one)
    deals, takes = plain_blow(world, one, rival), plain_blow(world, rival, one)
    return Prowess(deals, takes, bleeding(world, one), veiled)


def plain_blow(world: World, attacker: Creature, target: Creature) -> float:
    contests, most = world.rules.contests, 0.0
    for weapon in contests.weapons(attacker):
        most = max(most, estimate(contests.plan_attack(world, attacker, weapon, target, ())).mean * pace(weapon))
    return most + spell_power(world, attacker)


def bleeding(world: World, one: Creature) -> float:
    total = 0.0
    for hook in one.stats.hooks.get(TURN_START, ()):
        if hook.on == "self":
            total += sum([estimate(plan).mean for plan in plans_of(world, hook, one, [one]) if not plan.helps])
    return total


def range_of(world: World, foe: Creature) -> int:
    """How far away it can do harm this turn, with a weapon or a spell."""
    casts = foe.form is not None and foe.form.caster_level > 0
    return max(reach_of(world, foe), SPELL_RANGE if casts else 0)


def turns_to_close(gap: int, reach: int, speed: int) -> int:
    """The turns that go by before the one in which it strikes."""
    return math.ceil(max(0, gap - reach) / max(1, speed))
