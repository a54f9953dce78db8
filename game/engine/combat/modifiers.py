"""Modifiers: the hooks that add named terms to a plan. Nothing here changes the game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from game.core.dice import Formula, Handful, Modifier, fixed, named
from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.monsters import Senses
from game.defs.relics import is_of_a_relic
from game.defs.traits import (
    ATTACK_ROLL,
    CASTS,
    DAMAGE,
    DEFENCE,
    FALLS,
    FELLS,
    FOOTING,
    FRIEND_STRUCK,
    HITS,
    MISSED,
    MISSES,
    MOVEMENT,
    SAVE,
    SNEAK,
    SOAK,
    SPELL_DAMAGE,
    SPELL_HITS,
    SPELL_ROLL,
    STRUCK,
    STUNT_ROLL,
    STUNT_WORKS,
    Hook,
)
from game.engine.combat.conditions import Occasion, hooks_at
from game.engine.combat.footing import why_not_prone
from game.engine.combat.reactions import avengers_of, heeds, is_ready, is_warded
from game.engine.combat.relics import shrugs_off
from game.engine.combat.wariness import FELL_FOR, WARY, times
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World

Points = Callable[[int], int]  # turns a hook's bonus into a ruleset's own points
Bonuses = tuple[tuple[str, int], ...]

# How the notes that name hooks begin.
_ON_A_WOUND: Final = "On a wound"
_IF_IT_FELLS: Final = "If it fells"
_IF_IT_MISSES: Final = "If it misses"
_IF_IT_WOUNDS: Final = "If it wounds"
_ALLOWING_FOR: Final = "Allowing for"


def steady_bonuses(creature: Creature, moment: str, points: Points = int) -> Bonuses:
    """Those that hold whatever the circumstances."""
    hooks = creature.stats.hooks.get(moment)
    return tuple([(hook.name, points(hook.adds)) for hook in hooks if not hook.only]) if hooks else ()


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


def times_over(world: World, hook: Hook, owner: Creature) -> int:
    """How many times what it adds or rolls is counted."""
    if not (hook.scales and world.rules.making.classes):
        return 1
    level = owner.build.hit_dice if owner.build else world.rules.making.rank(owner.sheet).level
    return (level + 1) // 2


def edges_from_traits(world: World, attacker: Creature, weapon: Gear, target: Creature) -> tuple[Modifier, ...]:
    """Each counts as position does."""
    edges = []
    if weapon.traits or ATTACK_ROLL in attacker.stats.hooks:
        helps = hooks_at(world, ATTACK_ROLL, Occasion(attacker, target, weapon), weapon)
        edges += [Modifier(hook.name, hook.edge) for hook in helps if hook.edge]
    if DEFENCE in target.stats.hooks:
        hinders = hooks_at(world, DEFENCE, Occasion(target, attacker, weapon))
        edges += [Modifier(hook.name, -hook.edge) for hook in hinders if hook.edge]
    return tuple(edges)


def why_sneak_by_trait(world: World, attacker: Creature, weapon: Gear, target: Creature) -> str:
    if not (weapon.traits or SNEAK in attacker.stats.hooks):
        return ""
    hooks = hooks_at(world, SNEAK, Occasion(attacker, target, weapon), weapon)
    return hooks[0].name if hooks else ""


def attack_with_traits(
    world: World, plan: Plan, attacker: Creature, weapon: Gear, target: Creature, points: Points = int, listed: int = 0
) -> Plan:
    """The attack with both sides' modifiers. A defence that holds only at times comes off the attacker's roll.

    A share of the damage is a share of its dice or, in a book that lists a weapon's damage, of the `listed`.
    """
    own, theirs = attacker.stats.hooks, target.stats.hooks
    if not (weapon.traits or own or target.stats.traits):
        return plan
    attacking, defending = Occasion(attacker, target, weapon), Occasion(target, attacker, weapon)
    to_hit: list[tuple[str, int]] = []
    notes: list[str] = []
    if weapon.traits or ATTACK_ROLL in own:
        to_hit += _terms(world, hooks_at(world, ATTACK_ROLL, attacking, weapon), attacker, points)
    if DEFENCE in theirs and (guards := [hook for hook in hooks_at(world, DEFENCE, defending) if hook.only]):
        to_hit += [(name, -value) for name, value in _terms(world, guards, target, points)]
    if weapon.traits or DAMAGE in own:
        plan = _with_damage(world, plan, hooks_at(world, DAMAGE, attacking, weapon), attacker, points, listed)
    if plan.damage and SOAK in theirs:
        soaked = _soaked(world, plan.damage, hooks_at(world, SOAK, defending), target, points, listed)
        plan = plan._replace(damage=soaked)
    if weapon.traits or HITS in own:
        notes += _told(world, _ON_A_WOUND, hooks_at(world, HITS, attacking, weapon), attacking)
    if weapon.traits or FELLS in own:
        notes += _named(world, _IF_IT_FELLS, hooks_at(world, FELLS, attacking, weapon), attacking)
    if weapon.traits or MISSES in own:
        missing = hooks_at(world, MISSES, attacking, weapon)
        if plan.kind == "spell":  # it rides on the blow, and sets off nothing if it misses
            missing = [hook for hook in missing if not is_of_a_relic(hook)]
        notes += _named(world, "On a miss", missing, attacking)
    if MISSED in theirs:
        notes += _named(world, f"{_IF_IT_MISSES} {target.name}", hooks_at(world, MISSED, defending), defending)
    if target.relics:
        notes += _answers_to_a_wound(world, attacker, weapon, target)
    if to_hit or notes:
        roll = _plus(plan.roll, to_hit) if plan.roll and plan.roll.dice else plan.roll
        plan = plan._replace(roll=roll, notes=(*plan.notes, *notes))
    plan = saved_against(plan, target, points) if plan.resisted else plan
    return naming_relics_of(world, plan, target) if target.relics else plan


def _answers_to_a_wound(world: World, attacker: Creature, weapon: Gear, hero: Creature) -> list[str]:
    struck = [] if weapon.missile else hooks_at(world, STRUCK, Occasion(hero, attacker, weapon))
    answers = [(hero, hook) for hook in struck]
    if FRIEND_STRUCK in hero.stats.hooks:  # a hero who has it is never steady, so no such plan is kept
        answers += avengers_of(world, hero, attacker, weapon)
    names = [
        hook.name
        for owner, hook in answers
        if is_of_a_relic(hook) and owner.up and _may_go_off(world, hook, Occasion(owner, attacker))
    ]
    return _listing(f"{_IF_IT_WOUNDS} {hero.name}", names)


def naming_relics_of(world: World, plan: Plan, hero: Creature) -> Plan:
    """A plan against the hero, with notes for a card that has no room for its terms. Asking twice changes nothing."""
    if not hero.relics or plan.helps:
        return plan
    formulas = [formula for formula in (plan.roll, plan.against, plan.damage) if formula]
    terms = [name for formula in formulas for name, _ in formula.modifiers]
    element = plan.element if plan.damage else ""
    counted = [
        trait.name
        for trait in hero.stats.traits
        if is_of_a_relic(trait) and (trait.name in terms or element in trait.resists + trait.immune + trait.weak)
    ]
    notes = _listing(_ALLOWING_FOR, counted)
    if plan.damage and hero.up and FALLS in hero.stats.hooks:
        falling = Occasion(hero)
        notes += _named(world, f"If {hero.name} falls", _of_relics(hooks_at(world, FALLS, falling)), falling)
    kept = [note for note in plan.notes if not (note.startswith(_ALLOWING_FOR) or note in notes)]
    return plan._replace(notes=(*kept, *notes)) if notes else plan


def spell_with_traits(world: World, plan: Plan, caster: Creature, target: Creature | None) -> Plan:
    """One that is cast from memory. An area has no `target`, since all share its roll and its dice."""
    if target and target.relics and target.body.side != caster.body.side:
        plan = naming_relics_of(world, plan, target)
    if not caster.stats.hooks:
        return plan
    casting = Occasion(caster, target, means=plan.element)
    if plan.roll and plan.roll.dice:
        plan = plan._replace(roll=_plus(plan.roll, _terms(world, hooks_at(world, SPELL_ROLL, casting), caster, int)))
    notes = _told(world, "As it is cast", hooks_at(world, CASTS, casting), casting)
    if plan.damage and not plan.helps:
        plan = _with_damage(world, plan, _new_to(plan, hooks_at(world, SPELL_DAMAGE, casting)), caster, int, 0)
        following, case = _new_to(plan, hooks_at(world, SPELL_HITS, casting)), _ON_A_WOUND
        if caster.relics and target is None:  # their conditions are asked of each foe that it harms
            every = _of_relics(list(caster.stats.hooks.get(SPELL_HITS, ())))
            following = [hook for hook in every if not hook.which or plan.element in hook.which] + following
            case = "A wound may set off"
        notes += [note for note in _told(world, case, following, casting) if note not in notes]
        if caster.relics:
            notes += _named(world, _IF_IT_FELLS, _new_to(plan, _of_relics(hooks_at(world, FELLS, casting))), casting)
    return plan._replace(notes=(*plan.notes, *notes))


def _of_relics(hooks: list[Hook]) -> list[Hook]:
    return [hook for hook in hooks if is_of_a_relic(hook)]


def _new_to(plan: Plan, hooks: list[Hook]) -> list[Hook]:
    """A spell that rides on a blow has had the relics of that blow, and mustn't count them again."""
    if not (plan.damage and _of_relics(hooks)):
        return hooks
    had = [one.name for one in plan.damage.dice] + [one.name for one in plan.damage.modifiers]
    had += [name for note in plan.notes for name in note.removesuffix(".").partition(": ")[2].split(", ")]
    return [hook for hook in hooks if not (is_of_a_relic(hook) and hook.name in had)]


def saved_against(plan: Plan, victim: Creature, points: Points = int) -> Plan:
    """A plan whose `against` is the victim's own roll to resist, with what the victim's traits do for that."""
    if not (victim.stats.traits and plan.against):
        return plan
    return evaded(plan._replace(against=_plus(plan.against, list(steady_bonuses(victim, SAVE, points)))), victim)


def evaded(plan: Plan, victim: Creature) -> Plan:
    if victim.relics and plan.half_on_failure and not plan.resisted:  # a great blow, which no hook answers
        unanswered = [note for note in plan.notes if not note.startswith((_IF_IT_MISSES, _IF_IT_WOUNDS))]
        plan = plan._replace(notes=tuple(unanswered))
    for trait in victim.stats.traits if plan.half_on_failure else ():
        if trait.evades:
            note = f"{trait.name}: a save leaves {victim.name} unharmed."
            return plan._replace(half_on_failure=False, notes=(*plan.notes, note))
    return plan


def stunt_with_traits(
    world: World, plan: Plan, stunt: str, actor: Creature, target: Creature | None, points: Points = int
) -> Plan:
    def bonuses(moment: str, owner: Creature, other: Creature | None) -> list[tuple[str, int]]:
        if moment not in owner.stats.hooks:
            return []
        return _terms(world, hooks_at(world, moment, Occasion(owner, other, means=stunt)), owner, points)

    following: list[str] = []
    if target and STUNT_WORKS in actor.stats.hooks:
        trying = Occasion(actor, target, means=stunt)
        following = _told(world, "If it works", hooks_at(world, STUNT_WORKS, trying), trying)
    footing = bonuses(FOOTING, target, actor) if target else []
    if target and (fallen_for := times(world, target, FELL_FOR, stunt)):
        footing.append(("wary", points(WARY * fallen_for)))
    levers = [trait for trait in actor.stats.traits if trait.might != 1]
    mighty = [f"{trait.name}: {trait.text}" for trait in levers if not is_of_a_relic(trait)]
    if actor.relics:
        mighty += _listing(_ALLOWING_FOR, [trait.name for trait in levers if is_of_a_relic(trait)])
    by_weight = mighty if mighty and world.rules.catalog.stunts[stunt].heft else []
    skill = bonuses(STUNT_ROLL, actor, target) if plan.roll else []
    if not (skill or footing or by_weight or following):
        return plan
    return plan._replace(
        roll=_plus(plan.roll, skill) if plan.roll else None,
        against=_plus(plan.against, footing) if plan.against else None,
        notes=(*plan.notes, *by_weight, *following),
    )


def _told(world: World, case: str, reactions: list[Hook], at: Occasion) -> list[str]:
    """A note for the card on each that is ready. Relics may be many, so they share one."""
    ready = [hook for hook in reactions if not is_of_a_relic(hook) and is_ready(world, at.owner, hook)]
    notes = list(dict.fromkeys([f"{hook.name}: {hook.text}" for hook in ready]))
    return notes + _named(world, case, _of_relics(reactions), at) if at.owner.relics else notes


def _named(world: World, case: str, reactions: list[Hook], at: Occasion) -> list[str]:
    """One note that only names them."""
    return _listing(case, [hook.name for hook in reactions if _may_go_off(world, hook, at)])


def _listing(case: str, names: list[str]) -> list[str]:
    return [f"{case}: {', '.join(dict.fromkeys(names))}."] if names else []


def _may_go_off(world: World, hook: Hook, at: Occasion) -> bool:
    if not is_ready(world, at.owner, hook):
        return False
    if not is_of_a_relic(hook):
        return True
    target = at.owner if hook.on == "self" else at.other if hook.on == "other" else None
    return heeds(hook, at.owner, at.other) and (target is None or relic_takes_on(world, hook, target))


def relic_takes_on(world: World, hook: Hook, target: Creature) -> bool:
    """If not, the card leaves it out, and it keeps its use for a better moment."""
    effect = hook.effects[0]
    if effect.do == "topple":
        return not why_not_prone(world, target)
    if effect.do != "grant":
        return True
    return not (effect.status in target.statuses or is_warded(target, effect.status) or shrugs_off(world, hook, target))


def _terms(world: World, hooks: list[Hook], owner: Creature, points: Points) -> list[tuple[str, int]]:
    return [(hook.name, points(hook.adds * times_over(world, hook, owner))) for hook in hooks]


def _with_damage(world: World, plan: Plan, hooks: list[Hook], owner: Creature, points: Points, listed: int) -> Plan:
    """Shares don't compound. New dice come second, since the last handful may be of another element."""
    if plan.damage is None or not hooks:
        return plan
    damage, notes = _plus(plan.damage, _terms(world, hooks, owner, points)), list(plan.notes)
    own_dice = sum([handful.number for handful in damage.dice])
    lessening = []
    for hook in hooks:
        more = Formula()
        if hook.dice:
            number, sides, bonus = hook.dice
            more = world.rules.contests.hazard((number * times_over(world, hook, owner), sides, bonus))
        elif hook.share < 0 and is_of_a_relic(hook):
            lessening.append((hook.name, _part(listed or _mean(plan.damage), hook.share)))
        elif hook.share and (listed or not own_dice):
            more = fixed(hook.name, _part(listed or plan.damage.bonus, hook.share))
        elif hook.share > 0 and is_of_a_relic(hook) and not _comes_to_whole_dice(plan.damage, hook.share):
            more = fixed(hook.name, _part(_mean(Formula(plan.damage.dice)), hook.share))
        elif hook.share > 0:
            more = Formula((Handful(_part(own_dice, hook.share), damage.dice[0].sides),))
        elif hook.share < 0:
            damage, note = _lessened(damage, hook)
            notes += note
        dice = tuple([handful._replace(name=hook.name) for handful in more.dice])
        damage = _plus(damage._replace(dice=(*damage.dice[:1], *dice, *damage.dice[1:])), [(hook.name, more.bonus)])
    return plan._replace(damage=_at_least_nothing(_leaving_a_point(damage, lessening)), notes=tuple(notes))


def _comes_to_whole_dice(damage: Formula, share: float) -> bool:
    """If not, a relic's share is in points, since a third of one die would else be a second die."""
    dice = share * sum([handful.number for handful in damage.dice])
    return dice > 0.5 and abs(dice - round(dice)) < 0.1 and len({handful.sides for handful in damage.dice}) == 1


def _leaving_a_point(damage: Formula, changes: list[tuple[str, int]]) -> Formula:
    """Relics' shares never take off all of a fixed amount, or a third less would make light blows harmless."""
    for name, value in changes:
        damage = _plus(damage, [(name, value if damage.dice else max(value, min(0, 1 - damage.bonus)))])
    return damage


def _lessened(damage: Formula, hook: Hook) -> tuple[Formula, list[str]]:
    """Dice come off the largest handful, which keeps one. Where it has only that, points come off instead."""
    largest = max(damage.dice, key=lambda handful: handful.number)
    fewer = min(largest.number - 1, -_part(sum([handful.number for handful in damage.dice]), hook.share))
    if not fewer:
        return _plus(damage, [(hook.name, _part(_mean(damage), hook.share))]), []
    dice = [one._replace(number=one.number - fewer) if one is largest else one for one in damage.dice]
    return damage._replace(dice=tuple(dice)), [f"{hook.name}: {fewer} {'die' if fewer == 1 else 'dice'} fewer."]


def _soaked(world: World, damage: Formula, hooks: list[Hook], owner: Creature, points: Points, listed: int) -> Formula:
    terms = [(name, -value) for name, value in _terms(world, hooks, owner, points)]
    by_relics: list[tuple[str, int]] = []
    for hook in hooks:
        if hook.share:
            part = hook.name, -_part(listed or _mean(damage), hook.share)
            (by_relics if hook.share > 0 and is_of_a_relic(hook) else terms).append(part)
    return _at_least_nothing(_leaving_a_point(_plus(damage, terms), by_relics))


def _part(whole: float, share: float) -> int:
    """To the nearest, but never nothing."""
    size = max(1, int(abs(whole * share) + 0.5))
    return size if share > 0 else -size


def _mean(formula: Formula) -> float:
    return sum([number * (sides + 1) / 2 for number, sides, _ in formula.dice]) + formula.bonus


def _at_least_nothing(damage: Formula) -> Formula:
    is_lessened = damage.floor is None and any(value < 0 for _, value in damage.modifiers)
    return damage._replace(floor=0) if is_lessened else damage


def _plus(formula: Formula, bonuses: list[tuple[str, int]]) -> Formula:
    if not bonuses:
        return formula
    dice, modifiers, name, edge, edge_reason, floor = formula
    return Formula(dice, modifiers + named(*bonuses), name, edge, edge_reason, floor)
