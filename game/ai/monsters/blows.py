"""Whom to strike, and how hard."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.ai.appraisal import estimate
from game.ai.monsters.hazards import worth_of_upshot
from game.ai.monsters.situation import Situation
from game.core.grid import around
from game.core.plans import PHYSICAL, Plan
from game.defs.gear import Gear
from game.engine.ecs.creature import Creature
from game.engine.ground.consequences import consequences, may_stir
from game.engine.messages.action import Dials
from game.engine.messages.basic_actions import Attack
from game.engine.messages.descriptions import Dial

MOST_TARGETS = 4  # that it weighs up at once
HIGHEST_SETTING = 6
_MOST_REMEMBERED = 4096

_settings: dict[object, tuple[float, float, Dials]] = {}


class Blow(NamedTuple):
    worth: float
    hit: float
    foe: Creature
    weapon: Gear
    dials: Dials

    def attack(self) -> Attack:
        return _attack(self.foe.id, self.weapon.id if self.weapon.learnt else "", self.dials)


@lru_cache(maxsize=1024)
def _attack(target: int, weapon: str, dials: Dials) -> Attack:
    return Attack(target, weapon, dials=dials, last=True)


def blow_at(situation: Situation, foe: Creature, weapon: Gear) -> Blow:
    world, me = situation.world, situation.me
    plan = world.rules.contests.plan_attack(world, me, weapon, foe, ())
    aimed = None if weapon.area else foe
    if situation.behaviour.cunning and (dials := tuple(world.rules.contests.attack_dials(world, me, weapon, aimed))):
        mean, hit, settings = _best_settings(situation, foe, weapon, plan, dials)
    else:
        (hit, mean, _), settings = estimate(plan), ()
    if weapon.element != PHYSICAL and may_stir(world):
        mean += worth_of_upshot(situation, consequences(world, [foe.square], weapon.element))
    return Blow(mean * appeal(situation, foe), hit, foe, weapon, settings)


def _best_settings(
    situation: Situation, foe: Creature, weapon: Gear, plain: Plan, dials: tuple[Dial, ...]
) -> tuple[float, float, Dials]:
    """The trade of accuracy for damage that pays best. Dice that would be used up are kept for spells."""
    key = (plain.roll, plain.against, plain.damage, plain.responses, dials)
    if key not in _settings:
        if len(_settings) > _MOST_REMEMBERED:
            _settings.clear()
        world, best = situation.world, (estimate(plain).mean, estimate(plain).hit, Dials())
        for values in product(*(range(dial.low, min(dial.high, HIGHEST_SETTING) + 1) for dial in dials)):
            settings = tuple(sorted((dial.name, value) for dial, value in zip(dials, values, strict=True) if value))
            plan = world.rules.contests.plan_attack(world, situation.me, weapon, foe, settings)
            hit, mean, _ = estimate(plan)
            if mean > best[0] and not (plan.roll and len(plan.roll.dice) > 1):
                best = mean, hit, settings
        _settings[key] = best
    return _settings[key]


def appeal(situation: Situation, foe: Creature) -> float:
    """How much it cares for a point of damage to this foe."""
    world, picks = situation.world, situation.behaviour.picks
    vigour = world.rules.health.vigour(foe)
    if vigour <= 0:
        return 0.01
    if picks == "weakest":
        return 1 / (vigour + 0.2)
    if picks == "mobbed":
        near = (world.board.occupant.get(square) for square in around(foe.position.square))
        return 1 + sum(one.up and one.body.side != foe.body.side for one in near if one and one is not situation.me)
    return 1
