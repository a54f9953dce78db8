"""A boss's seals: each helps it to resist some spells, until the party breaks it. A seal is a status from the start."""

from collections.abc import Sequence

from game.core.dice import Modifier
from game.core.plans import ELEMENTS, Plan
from game.defs.traits import Effect, Seal, Trait
from game.engine.combat.conditions import Occasion, holds
from game.engine.combat.intents import spoil
from game.engine.combat.statuses import end_status
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.senses.perception import party_knows_of


def seals_on(creature: Creature) -> list[tuple[Trait, Seal]]:
    return [(trait, trait.seal) for trait in creature.stats.traits if trait.seal and trait.id in creature.statuses]


def against_seals(world: World, plan: Plan, effects: Sequence[Effect], target: Creature) -> Plan:
    """Each seal against one of the effects is a named term on the target's side."""
    if not target.statuses:
        return plan
    seals = [(trait, seal) for trait, seal in seals_on(target) if any(one.status in seal.against for one in effects)]
    terms = [Modifier(trait.name, world.rules.contests.points(seal.adds)) for trait, seal in seals]
    return with_resistance(plan, terms, [f"{trait.name}: {trait.text}" for trait, _ in seals])


def with_resistance(plan: Plan, terms: Sequence[Modifier], notes: Sequence[str]) -> Plan:
    """The terms go on the target's side, and the notes say why."""
    if not plan.against:
        return plan
    against = plan.against._replace(modifiers=(*plan.against.modifiers, *terms))
    return plan._replace(against=against, notes=(*plan.notes, *notes))


def break_seal(world: World, bearer: Creature, trait: Trait) -> None:
    """The shock spoils a great blow."""
    end_status(world, bearer, trait.id)
    if party_knows_of(world, bearer):
        world.events.append(Noted("seal-breaks", bearer.id, detail=trait.name))
    spoil(world, bearer)


def strain_seals(world: World, target: Creature, landed: PendingEffect) -> None:
    """Breaks those that this effect has undone."""
    wounds = landed.effect.do == HARM.do and landed.amount > 0
    occasion = Occasion(target, world.creatures.get(landed.source or 0))
    for trait, seal in seals_on(target):
        for cause in seal.broken_by:
            if cause in ELEMENTS:
                breaks = wounds and landed.element == cause
            else:
                breaks = (wounds or cause.startswith("has:")) and holds(world, cause, occasion)
            if breaks:
                break_seal(world, target, trait)
                break
