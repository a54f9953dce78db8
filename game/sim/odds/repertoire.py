"""All that one creature can do to another, as the game's own plans."""

from collections.abc import Iterator
from contextlib import suppress

from game.core.errors import InputError
from game.core.plans import Plan
from game.defs.spells import Spell
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.powers import plans_of


def harmful_spells(world: World, caster: Creature, target: Creature) -> Iterator[tuple[Spell, Plan]]:
    for spell in world.rules.spells_of(world, caster):
        if spell.effects[0].do == "harm":
            with suppress(InputError):  # it is above the caster's level
                yield spell, world.rules.plan_spell(world, caster, spell.id, target, ())


def harmful_traits(world: World, owner: Creature, target: Creature) -> Iterator[Plan]:
    """Such as a breath, thorns, or a blast when it falls."""
    for hook in (hook for trait in owner.stats.traits for hook in trait.hooks):
        if hook.on != "self" and (hook.dice or hook.amount) and any(effect.do == "harm" for effect in hook.effects):
            yield from plans_of(world, hook, owner, [target])
