"""A spell that is delivered with a weapon's blow, as Smite may be."""

from game.core.dice import named
from game.core.plans import Plan
from game.engine.combat.modifiers import attack_with_traits
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.rules.d20.contests import D20Contests
from game.rules.d20.edges import sneak_dice
from game.rules.d20.sheet import THIEF


def with_the_blow(contests: D20Contests, world: World, plan: Plan, caster: Creature, target: Creature | None) -> Plan:
    """It keeps what the blow would have had: the weapon's dice, enchantment and traits, and any sneak attack."""
    weapon = contests.weapons(caster)[0]
    dice, name, notes = contests.weapon_dice(caster, weapon), weapon.name.lower(), plan.notes
    if target and THIEF in caster.sheet.classes and (sneak := sneak_dice(world, caster, weapon, target)):
        # They share one handful, since only the last may be of another element.
        dice, name = dice._replace(number=dice.number + sneak[0]), f"{name} and sneak attack"
        notes = (*notes, f"Sneak attack: {sneak[1]}.")
    roll, enchantment = plan.roll, named(("enchantment", contests.enchantment_of(caster, weapon)))
    plan = plan._replace(
        roll=roll and roll._replace(modifiers=roll.modifiers + enchantment),
        damage=plan.damage and plan.damage._replace(dice=(*plan.damage.dice, dice._replace(name=name))),
        weapon_element="" if weapon.element == plan.element else weapon.element,
        notes=notes,
    )
    return attack_with_traits(world, plan, caster, weapon, target) if target else plan
