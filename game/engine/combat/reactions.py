"""Reactions: the hooks that answer a moment. They only queue effects, which land in `effects/powers.py`."""

from collections.abc import Sequence

from game.core.clock import ROUND_SECONDS
from game.core.grid import distance
from game.defs.gear import Gear
from game.defs.relics import is_of_a_relic
from game.defs.traits import (
    CASTS,
    FALLS,
    FELLS,
    FRIEND_STRUCK,
    HITS,
    MISSED,
    MISSES,
    SPELL_HITS,
    STRUCK,
    VICTORY,
    Effect,
    Hook,
)
from game.engine.combat.conditions import Occasion, has_vigour, hooks_at
from game.engine.combat.relics import is_fair_game
from game.engine.ecs.components.creatures import Cooldown, Cooldowns
from game.engine.ecs.creature import Creature
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.messages.events import Resolved

REACTION = Effect("trigger")


def react(world: World, moment: str, occasion: Occasion, wielded: Gear | None = None) -> None:
    """Each reaction picks its targets once the effects before it have landed."""
    owner, other = occasion.owner, occasion.other
    for hook in hooks_at(world, moment, occasion, wielded):
        if is_ready(world, owner, hook) and heeds(hook, owner, other):
            world.queue(PendingEffect(REACTION, owner.id, other.id if other else None, hook=hook))


def heeds(hook: Hook, owner: Creature, other: Creature | None) -> bool:
    """Asked before the harm has landed."""
    return not (other and owner.relics and is_of_a_relic(hook)) or hook.when == CASTS or is_fair_game(owner, other)


def after_wounding(world: World, attacker: Creature, weapon: Gear, target: Creature) -> None:
    """The harm has been queued, and has yet to land."""
    if weapon.traits or attacker.stats.hooks:
        react(world, HITS, Occasion(attacker, target, weapon), wielded=weapon)
        _if_it_fells(world, Occasion(attacker, target, weapon))
    if not weapon.missile and STRUCK in target.stats.hooks:
        react(world, STRUCK, Occasion(target, attacker, weapon))
    if target.mind is None:
        for friend, hook in avengers_of(world, target, attacker, weapon):
            world.queue(PendingEffect(REACTION, friend.id, attacker.id, hook=hook))


def avengers_of(world: World, hero: Creature, attacker: Creature, weapon: Gear) -> list[tuple[Creature, Hook]]:
    """The friends near enough to answer a wound, each with its hook."""
    found = []
    for friend in _watchful_friends(world, hero):
        for hook in hooks_at(world, FRIEND_STRUCK, Occasion(friend, attacker, weapon)):
            if distance(friend.square, hero.square) <= hook.reach and heeds(hook, friend, attacker):
                found.append((friend, hook))
    return found


def after_missing(world: World, attacker: Creature, weapon: Gear, target: Creature) -> None:
    if weapon.traits or MISSES in attacker.stats.hooks:
        react(world, MISSES, Occasion(attacker, target, weapon), wielded=weapon)
    if MISSED in target.stats.hooks:
        react(world, MISSED, Occasion(target, attacker, weapon))


def after_casting(
    world: World, caster: Creature, target: Creature | None, element: str, results: Sequence[Resolved]
) -> None:
    react(world, CASTS, Occasion(caster, target, means=element))
    for result in results:
        victim = world.creatures.get(result.plan.target or 0)
        if victim and victim.body.side != caster.body.side and result.dealt and not result.plan.helps:
            react(world, SPELL_HITS, Occasion(caster, victim, means=element))
            _if_it_fells(world, Occasion(caster, victim))


def _if_it_fells(world: World, blow: Occasion) -> None:
    """Whether it has is asked as the reaction goes off, once the harm has landed."""
    could_tell = FELLS in blow.owner.stats.hooks or (blow.weapon is not None and bool(blow.weapon.traits))
    if could_tell and blow.other and not is_spent(world, blow.other):
        react(world, FELLS, blow, wielded=blow.weapon)


def is_spent(world: World, creature: Creature) -> bool:
    """It has no strength left, though it may not have fallen yet."""
    return not creature.up or has_vigour(world, creature, lambda vigour: vigour <= 0)


def _watchful_friends(world: World, hero: Creature) -> list[Creature]:
    if hero.mind:
        return []
    friends = []
    for entity in world.party.heroes:
        friend = world.creatures[entity]
        if FRIEND_STRUCK in friend.stats.hooks and friend is not hero:
            friends.append(friend)
    return friends


def wound_sets_off(world: World, attacker: Creature, weapon: Gear, target: Creature) -> bool:
    """Whether `after_wounding` or `after_missing` could find any hook."""
    own, theirs = attacker.stats.hooks, target.stats.hooks
    attacking = bool(weapon.traits) or HITS in own or FELLS in own or MISSES in own
    return attacking or STRUCK in theirs or MISSED in theirs or bool(_watchful_friends(world, target))


def spare_dice(world: World, creature: Creature) -> int:
    return sum([dial.high for dial in world.rules.contests.task_dials(creature)])


def is_ready(world: World, owner: Creature, hook: Hook) -> bool:
    if hook.cost and hook.cost > spare_dice(world, owner):
        return False
    if hook.uses and not world.fighting and hook.when != VICTORY and is_of_a_relic(hook):
        return False  # or the use would be missing from the next fight
    cooldowns = world.find(owner.id, Cooldowns) if hook.uses or hook.every else None
    if cooldowns is None or hook.id not in cooldowns.by_hook:
        return True
    uses, ready_at = cooldowns.by_hook[hook.id]
    return not (hook.uses and uses >= hook.uses) and world.progress.seconds >= ready_at


def use_up(world: World, owner: Creature, hook: Hook) -> None:
    if hook.cost:
        world.rules.living.spend_dice(world, owner, hook.cost)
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
