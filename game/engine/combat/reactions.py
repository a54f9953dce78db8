"""Reactions: the hooks that answer a moment. They only queue effects, which land in `effects/powers.py`."""

from game.core.clock import ROUND_SECONDS
from game.defs.gear import Gear
from game.defs.traits import FALLS, HITS, STRUCK, Effect, Hook
from game.engine.combat.conditions import Occasion, hooks_at
from game.engine.ecs.components.creatures import Cooldown, Cooldowns
from game.engine.ecs.creature import Creature
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World

REACTION = Effect("trigger")


def react(world: World, moment: str, occasion: Occasion, wielded: Gear | None = None) -> None:
    """Each reaction picks its targets once the effects before it have landed."""
    owner, other = occasion.owner, occasion.other
    for hook in hooks_at(world, moment, occasion, wielded):
        if is_ready(world, owner, hook):
            world.queue(PendingEffect(REACTION, owner.id, other.id if other else None, hook=hook))


def after_wounding(world: World, attacker: Creature, weapon: Gear, target: Creature) -> None:
    if weapon.traits or HITS in attacker.stats.hooks:
        react(world, HITS, Occasion(attacker, target, weapon), wielded=weapon)
    if not weapon.missile and STRUCK in target.stats.hooks:
        react(world, STRUCK, Occasion(target, attacker, weapon))


def wound_sets_off(attacker: Creature, weapon: Gear, target: Creature) -> bool:
    """Whether `after_wounding` could find any hook."""
    return bool(weapon.traits) or HITS in attacker.stats.hooks or STRUCK in target.stats.hooks


def is_ready(world: World, owner: Creature, hook: Hook) -> bool:
    cooldowns = world.find(owner.id, Cooldowns)
    if cooldowns is None or hook.id not in cooldowns.by_hook:
        return True
    uses, ready_at = cooldowns.by_hook[hook.id]
    return not (hook.uses and uses >= hook.uses) and world.progress.seconds >= ready_at


def use_up(world: World, owner: Creature, hook: Hook) -> None:
    if not (hook.uses or hook.every):
        return
    cooldowns = world.find(owner.id, Cooldowns)
    if cooldowns is None:
        world.attach(owner.id, cooldowns := Cooldowns())
    uses = cooldowns.by_hook[hook.id].uses if hook.id in cooldowns.by_hook else 0
    this_round = world.progress.seconds // ROUND_SECONDS
    cooldowns.by_hook[hook.id] = Cooldown(uses + 1, ready_at=(this_round + hook.every) * ROUND_SECONDS)


def will_rise(world: World, fallen: Creature) -> bool:
    own_falls = (hook for hook in hooks_at(world, FALLS, Occasion(fallen)) if hook.on == "self")
    return fallen.present and any(hook.effects[0].do == "mend" and is_ready(world, fallen, hook) for hook in own_falls)


def is_warded(creature: Creature, status: str) -> bool:
    return any(status in trait.wards for trait in creature.stats.traits)
