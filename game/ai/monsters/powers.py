"""Choosing among the traits that take a monster's turn."""

from game.ai.monsters.shooting import back_off, step_within
from game.ai.monsters.situation import Decision, Situation, spoilt
from game.defs.traits import TURN_START, Hook
from game.engine.actions.powers import UsePower, power_of
from game.engine.combat.conditions import Occasion, hooks_at
from game.engine.combat.reactions import is_ready
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.effects.powers import caught_by
from game.engine.effects.targets import GROUPS, is_a_leap


def use_a_power(situation: Situation) -> Decision | None:
    """The first that is ready, and has someone to work on."""
    world, me = situation.world, situation.me
    if TURN_START not in me.stats.hooks or not situation.can_act:
        return None
    for hook in hooks_at(world, TURN_START, Occasion(me)):
        if hook.takes_turn and 0 < situation.vigour <= hook.below and is_ready(world, me, hook):
            caught = caught_by(world, hook, me, None)
            if hook.on == "area":
                caught = [one for one in caught if one in situation.foes]
            if caught:
                return _using(me, hook, caught[0])
    return None


def leaps_at(world: World, me: Creature) -> Creature | None:
    """Whom it would leap behind as its turn began."""
    for hook in hooks_at(world, TURN_START, Occasion(me)) if TURN_START in me.stats.hooks else ():
        if is_a_leap(hook) and is_ready(world, me, hook) and (caught := caught_by(world, hook, me, None)):
            return caught[0]
    return None


def use_as_declared(situation: Situation, power: str, target: Creature) -> Decision:
    me, hook = situation.me, power_of(situation.me, power)
    if hook is None or not is_ready(situation.world, me, hook):
        return spoilt("spent")
    if not target.up and hook.on != "fallen":
        return spoilt("gone")
    if not situation.can_act:
        return spoilt("winded")
    using = _using(me, hook, target)
    if hook.on in GROUPS:
        if target in caught_by(situation.world, hook, me, None):
            return using
    elif situation.allows(using.action):
        retreat = back_off(situation, hook.reach) if target.body.side != me.body.side else None
        return retreat or using
    if walk := step_within(situation, target, hook.reach, using.words):
        return walk
    return using if hook.on != "area" and situation.allows(using.action) else spoilt("no-shot")


def _using(me: Creature, hook: Hook, target: Creature) -> Decision:
    words = hook.intends.format(subject=me.name, target=target.name) or f"use {hook.name}"
    return Decision(UsePower(hook.id, None if hook.on in GROUPS else target.id, last=True), words, target.id)
