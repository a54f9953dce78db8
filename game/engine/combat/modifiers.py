"""Modifiers: the hooks that add named terms to a plan. Nothing here changes the game."""

from collections.abc import Callable
from dataclasses import replace

from game.core.dice import Formula, named
from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.monsters import Senses
from game.defs.traits import ATTACK_ROLL, DAMAGE, DEFENCE, FOOTING, HITS, MOVEMENT, STUNT_ROLL
from game.engine.combat.conditions import Occasion, hooks_at
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World

Points = Callable[[int], int]  # turns a hook's bonus into a ruleset's own points
Bonuses = tuple[tuple[str, int], ...]


def steady_bonuses(creature: Creature, moment: str, points: Points = int) -> Bonuses:
    """Those that hold whatever the circumstances."""
    hooks = creature.stats.hooks.get(moment)
    return tuple((hook.name, points(hook.adds)) for hook in hooks if not hook.only) if hooks else ()


def move_with_traits(creature: Creature, move: int, least: int, points: Points = int) -> int:
    """No trait takes its move below `least`."""
    changes = steady_bonuses(creature, MOVEMENT, points)
    return max(min(move, least), move + sum(value for _, value in changes)) if changes else move


def senses_with_traits(creature: Creature, senses: Senses) -> Senses:
    for trait in creature.stats.traits:
        if trait.flight or trait.dark_sight or trait.true_sight:
            senses = replace(
                senses,
                flight=senses.flight or trait.flight,
                dark=max(senses.dark, trait.dark_sight),
                auras=senses.auras or trait.true_sight,
            )
    return senses


def attack_with_traits(
    world: World, plan: Plan, attacker: Creature, weapon: Gear, target: Creature, points: Points = int
) -> Plan:
    """The attack with both sides' modifiers. A defence that holds only at times comes off the attacker's roll."""
    if not (weapon.traits or attacker.stats.hooks or target.stats.hooks):
        return plan
    attacking, defending = Occasion(attacker, target, weapon), Occasion(target, attacker, weapon)
    to_hit = [(hook.name, points(hook.adds)) for hook in hooks_at(world, ATTACK_ROLL, attacking, weapon)]
    to_hit += [(hook.name, -points(hook.adds)) for hook in hooks_at(world, DEFENCE, defending) if hook.only]
    to_damage = [(hook.name, points(hook.adds)) for hook in hooks_at(world, DAMAGE, attacking, weapon)]
    on_a_hit = [f"{hook.name}: {hook.text}" for hook in hooks_at(world, HITS, attacking, weapon)]
    return plan._replace(
        roll=_plus(plan.roll, to_hit) if plan.roll and plan.roll.dice else plan.roll,
        damage=plan.damage and _plus(plan.damage, to_damage),
        notes=(*plan.notes, *on_a_hit),
    )


def stunt_with_traits(
    world: World, plan: Plan, stunt: str, actor: Creature, target: Creature | None, points: Points = int
) -> Plan:
    def bonuses(moment: str, occasion: Occasion) -> list[tuple[str, int]]:
        hooks = hooks_at(world, moment, occasion)
        return [(hook.name, points(hook.adds)) for hook in hooks if not hook.which or stunt in hook.which]

    footing = bonuses(FOOTING, Occasion(target, actor)) if target else []
    return plan._replace(
        roll=_plus(plan.roll, bonuses(STUNT_ROLL, Occasion(actor, target))) if plan.roll else None,
        against=_plus(plan.against, footing) if plan.against else None,
    )


def _plus(formula: Formula, bonuses: list[tuple[str, int]]) -> Formula:
    return formula._replace(modifiers=formula.modifiers + named(*bonuses))
