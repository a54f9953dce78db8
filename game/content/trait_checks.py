"""Checks a trait, and the hooks and effects of which traits, gear, spells and surfaces are made."""

from dataclasses import fields
from string import Formatter

from game.core.errors import InputError, require_known
from game.core.plans import ELEMENTS
from game.defs.spells import LOOKS
from game.defs.traits import (
    ATTACK_ROLL,
    BARS,
    DAMAGE,
    DEFENCE,
    MODIFIER_MOMENTS,
    MOVE_GROUPS,
    MOVEMENT,
    OF_SPELLS,
    OF_STUNTS,
    POWER_TARGETS,
    REACTION_MOMENTS,
    SAVE,
    SOAK,
    SPELL_DAMAGE,
    STEALTH,
    STRIKE_SHAPES,
    STRIKE_WEAPONS,
    Effect,
    Hook,
    Seal,
    Strike,
    Trait,
)
from game.engine.combat.conditions import CONDITIONS, check_condition
from game.engine.ecs.components.creatures import EVERY_CONDITION
from game.engine.ecs.ruleset import Ruleset
from game.engine.effects.targets import TARGETS

_BLANKS_OF_A_LOG = ("subject", "target")
_KEYS_OF_A_MODIFIER = ("when", "only", "adds", "scales", "which", "id", "name", "text")
_MORE_KEYS = {
    ATTACK_ROLL: ("edge",),
    DEFENCE: ("edge",),
    DAMAGE: ("share", "dice"),
    SPELL_DAMAGE: ("share", "dice"),
    SOAK: ("share",),
}
MOST_DICE, MOST_SIDES = 12, 20  # more would stall the exact odds
TAKE_AN_AMOUNT = ("harm", "heal")


def check_trait(trait: Trait, rules: Ruleset) -> None:
    for element in (*trait.resists, *trait.immune, *trait.weak):
        require_known("element", element, ELEMENTS)
    if not 0 < trait.might <= 10:
        raise InputError(f"might is {trait.might}. Give one above 0, up to 10.")
    if trait.seal:
        _check_seal(trait.seal, rules)
    for status in trait.wards:
        require_status(status, rules)
    for barred in trait.bars:
        require_known("bar", barred, BARS)
    if trait.tie:
        require_known("trait", trait.tie, rules.book.traits)
        if rules.book.traits[trait.tie].tie != trait.id or trait.tie == trait.id:
            raise InputError(f'a tie has two ends. Tie it to another trait, and give that one tie = "{trait.id}".')
    if trait.beside and not trait.tie:
        raise InputError('"beside" is for a status with a tie. Add one, or remove it.')
    for stunt in trait.stunts:
        require_known("stunt", stunt, rules.catalog.stunts)
    for surface in trait.ignores:
        require_known("surface", surface, rules.catalog.surfaces)
    if trait.power:
        _check_move(trait.power, trait.strike, rules)
    for hook in trait.hooks:
        _check_which(hook, rules)
        if not hook.when:
            raise InputError('a hook has no moment. Add when = "hits", or another moment.')
        require_known("hook", hook.when, (*MODIFIER_MOMENTS, *REACTION_MOMENTS))
        check_hook(hook, rules)
        for effect in hook.effects:
            if rules.effects[effect.do].needs_a_choice:
                raise InputError(f'the effect "{effect.do}" needs a choice from its user. Put it in a spell.')


def _check_which(hook: Hook, rules: Ruleset) -> None:
    for name in hook.which:
        if hook.when in OF_STUNTS:
            require_known("stunt", name, rules.catalog.stunts)
        elif hook.when in OF_SPELLS:
            require_known("element", name, ELEMENTS)
        else:
            moments = ", ".join((*OF_STUNTS, *OF_SPELLS))
            raise InputError(f'"which" names stunts or elements. Give it a hook at one of: {moments}.')


def _check_move(power: Hook, strike: Strike | None, rules: Ruleset) -> None:
    if min(power.uses, power.every, power.cost) < 0:
        raise InputError("uses, every and cost can't be below 0.")
    if power.free and not (power.uses or power.every):
        raise InputError("a free move would never end a turn. Add every = 1, or uses = 1.")
    if strike is None:
        check_hook(power, rules, aims=(*POWER_TARGETS, *MOVE_GROUPS))
        if any(rules.effects[effect.do].needs_a_choice for effect in power.effects):
            raise InputError("its effect needs a choice from its user. Put it in a spell.")
        return
    for condition in power.only:
        check_condition(condition, rules.catalog)
    require_known("weapon", strike.weapon, STRIKE_WEAPONS)
    require_known("shape", strike.catches, STRIKE_SHAPES)
    if strike.element:
        require_known("element", strike.element, ELEMENTS)
    if not all(1 <= number <= 12 for number in (strike.most, strike.blows, strike.reach, strike.run or 1)):
        raise InputError("most, blows, reach and run must each be from 1 to 12.")
    if strike.thrown and (strike.run or strike.blows > 1 or not 1 < strike.thrown <= 12):
        raise InputError("a weapon is thrown from 2 to 12 squares, for one blow and with no run.")
    if strike.run and strike.weapon != "melee":
        raise InputError('only a blow hand to hand can follow a run. Write weapon = "melee".')
    check_trait(strike.twist, rules)


def _check_seal(seal: Seal, rules: Ruleset) -> None:
    if not (seal.broken_by or seal.potency):
        raise InputError('nothing breaks its seal. Add broken_by = ["fire"], or a potency for Dispel to meet.')
    for status in seal.against:
        require_status(status, rules)
    for cause in seal.broken_by:
        if ":" in cause or cause.startswith("not "):
            check_condition(cause, rules.catalog)
        else:
            require_known("element or condition", cause, (*ELEMENTS, *CONDITIONS))


def check_hook(hook: Hook, rules: Ruleset, aims: tuple[str, ...] = ()) -> None:
    """A power has `aims`, of which its user picks one."""
    for condition in hook.only:
        check_condition(condition, rules.catalog)
    if hook.dice and not (1 <= hook.dice[0] <= MOST_DICE and 1 <= hook.dice[1] <= MOST_SIDES):
        mend = f"Give [number, sides, bonus], with 1 to {MOST_DICE} dice of 1 to {MOST_SIDES} sides."
        raise InputError(f"dice is {list(hook.dice)}. {mend}")
    if hook.when in MODIFIER_MOMENTS:
        _check_modifier(hook)
        return
    require_known("target", hook.on, aims or TARGETS)
    require_known("element", hook.element, ELEMENTS)
    if hook.look:
        require_known("look", hook.look, LOOKS)
    for key in ("adds", "edge", "share"):
        if getattr(hook, key):
            raise InputError(f'"{key}" does nothing here. Give it a hook at one of: {", ".join(MODIFIER_MOMENTS)}.')
    _check_words("log", hook.log)
    _check_words("intends", hook.intends)
    check_effects(hook.effects, rules)
    for effect in hook.effects:
        if effect.do in TAKE_AN_AMOUNT and not (hook.dice or hook.amount):
            raise InputError(f'the effect "{effect.do}" has nothing to roll. Add dice = [1, 6, 0] to its hook.')


def _check_modifier(hook: Hook) -> None:
    if hook.only and hook.when in (MOVEMENT, STEALTH, SAVE):
        raise InputError(f'a bonus to "{hook.when}" holds at all times. Remove its "only".')
    if hook.effects:
        raise InputError(f'a hook at "{hook.when}" only adds to a plan. Give its effects a hook of their own.')
    if hook.edge not in (-1, 0, 1) or not -1 <= hook.share <= 10:
        raise InputError("edge must be 1 or -1, and share from -1 to 10.")
    for key in fields(Hook):
        if (
            key.name not in (*_KEYS_OF_A_MODIFIER, *_MORE_KEYS.get(hook.when, ()))
            and getattr(hook, key.name) != key.default
        ):
            raise InputError(f'a hook at "{hook.when}" only adds to a plan. Remove its "{key.name}".')


def _check_words(key: str, words: str) -> None:
    try:
        parts = list(Formatter().parse(words))
    except ValueError:
        raise InputError(f"{key}: a brace is unmatched. Write {{subject}} or {{target}}.") from None
    for _, blank, style, conversion in parts:
        if blank is not None:
            require_known(f"blank in {key}", f"{blank}{style}{conversion or ''}", _BLANKS_OF_A_LOG)


def check_effects(effects: tuple[Effect, ...], rules: Ruleset) -> None:
    if not effects:
        raise InputError('it does nothing. Add effects = [{ do = "harm" }], or another effect.')
    for effect in effects:
        require_known("effect", effect.do, rules.effects)
        if effect.status:
            require_status(effect.status, rules)
        rules.effects[effect.do].check_entry(effect, rules.catalog)


def require_status(status: str, rules: Ruleset) -> None:
    require_known("status", status, [*EVERY_CONDITION, *rules.book.traits])
