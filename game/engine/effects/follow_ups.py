"""Effects that give a creature something more to do: a blow, a few steps, a pool die or another action."""

from collections.abc import Sequence
from functools import lru_cache

from game.core.errors import InputError
from game.core.grid import distance
from game.core.plans import Plan
from game.defs.catalog import Catalog
from game.defs.gear import Gear
from game.defs.traits import DAMAGE, Effect, Hook, Trait
from game.engine.combat.damage import provoke
from game.engine.combat.rolling import resolve_area
from game.engine.combat.statuses import give_away
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM, EffectKind, source_of, target_of
from game.engine.ecs.outcomes import Acts, Outcome, Strikes
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.senses.perception import clear_shot


def can_strike(world: World, attacker: Creature, target: Creature) -> bool:
    """With the weapon in hand, from where it stands."""
    weapon = world.rules.contests.weapons(attacker)[0]
    if not (attacker.up and target.up) or weapon.thrown or target.body.side == attacker.body.side:
        return False
    if not weapon.missile:
        return world.grid.adjacent(attacker.square, target.square)
    return distance(attacker.square, target.square) <= weapon.reach and clear_shot(
        world, target.square, attacker.square
    )


@lru_cache(maxsize=256)
def _lighter(hook_id: str, name: str, share: float) -> Trait:
    hooks = (Hook(DAMAGE, share=share - 1, id=hook_id, name=name),) if share else ()
    return Trait(f"{name} {share}", name, hooks=hooks)


def _plan(world: World, pending: PendingEffect, weapon: Gear) -> Plan:
    attacker, hook = source_of(world, pending), pending.hook
    with attacker.lent(_lighter(hook.id if hook else "", hook.name if hook else "free blow", pending.effect.share)):
        return world.rules.contests.plan_attack(world, attacker, weapon, target_of(world, pending), ())


class FreeBlow(EffectKind):
    """Its source attacks with the weapon in hand, for a `share` of the damage. No hook answers such a blow."""

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        if not 0 <= effect.share <= 10:
            raise InputError(f"share is {effect.share}. Give one from 0 to 10.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        attacker = source_of(world, pending)
        if not can_strike(world, attacker, target_of(world, pending)):
            return []
        return [Strikes(_plan(world, pending, world.rules.contests.weapons(attacker)[0]))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        attacker, target = source_of(world, pending), target_of(world, pending)
        if not can_strike(world, attacker, target):
            return
        weapon = world.rules.contests.weapons(attacker)[0]
        if world.fortune:  # under some rules its wounds spoil its aim
            world.fortune.narrow(attacker, lambda: world.rules.contests.bearing(world, attacker))
        result = resolve_area(world, lambda: [_plan(world, pending, weapon)], only_harms=True)[0]
        if result.damage:
            world.queue(PendingEffect(HARM, attacker.id, target.id, result.dealt, element=weapon.element), first=True)
        provoke(world, target, attacker)
        give_away(world, attacker)


def has_the_turn(world: World, creature: Creature) -> bool:
    return world.fighting and world.actor is creature and creature.up


class Step(EffectKind):
    """`count` more points of movement, on the target's own turn."""

    def apply(self, world: World, pending: PendingEffect) -> None:
        if has_the_turn(world, target := target_of(world, pending)):
            target.turn.points += pending.effect.count


class Again(EffectKind):
    """The target may act once more, on its own turn. It gets `count` points of movement to do that with."""

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Acts(target_of(world, pending))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        if has_the_turn(world, target := target_of(world, pending)) and target.turn.acted:
            target.turn.acted = False
            target.turn.points += pending.effect.count


class Refund(EffectKind):
    """Gives back `count` spent pool dice, in a book that has them."""

    def apply(self, world: World, pending: PendingEffect) -> None:
        world.rules.living.regain_dice(world, target_of(world, pending), pending.effect.count)
