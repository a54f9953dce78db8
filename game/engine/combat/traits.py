"""Which traits a creature has, from its kind, its gear and its statuses, and the bonuses that they give."""

from collections.abc import Callable
from dataclasses import replace

from game.core.dice import Formula, named
from game.core.grid import Terrain
from game.core.plans import Plan
from game.defs.catalog import Book
from game.defs.gear import Gear
from game.defs.monsters import Senses
from game.defs.traits import Effect, Trait
from game.engine.ecs.creature import Creature
from game.engine.ecs.hooks import Traits, traits_of
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World

Points = Callable[[int], int]  # a trait's bonus, in a ruleset's own points


def armed_traits(book: Book, attacker: Creature, weapon: Gear) -> Traits:
    own = traits_of(book, attacker)
    return (*own, *(book.traits[name] for name in weapon.traits)) if weapon.traits else own


def steady_bonuses(book: Book, creature: Creature, bonus: str, points: Points = int) -> tuple[tuple[str, int], ...]:
    """Each bonus to `attack`, `defence`, `move` or `stealth` that holds whatever the circumstances."""
    traits = traits_of(book, creature)
    if not traits:
        return ()
    return tuple((one.name, points(getattr(one, bonus))) for one in traits if getattr(one, bonus) and not one.only)


def move_with_traits(book: Book, creature: Creature, move: int, least: int, points: Points = int) -> int:
    """No trait takes its move below `least`."""
    changes = steady_bonuses(book, creature, "move", points)
    return max(min(move, least), move + sum(value for _, value in changes)) if changes else move


def senses_with_traits(book: Book, creature: Creature, senses: Senses) -> Senses:
    for trait in traits_of(book, creature):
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
    """The attack with both sides' traits. A defence that holds only at times comes off the attacker's roll."""
    book = world.rules.book
    ours, theirs = armed_traits(book, attacker, weapon), traits_of(book, target)
    if not (ours or theirs):
        return plan
    helping = [one for one in ours if (one.attack or one.damage) and _holds(world, one, attacker, weapon, target)]
    guarding = [one for one in theirs if one.defence and one.only and _holds(world, one, target, weapon, attacker)]
    to_hit = [(one.name, points(one.attack)) for one in helping] + [
        (one.name, -points(one.defence)) for one in guarding
    ]
    return plan._replace(
        roll=_plus(plan.roll, to_hit) if plan.roll and plan.roll.dice else plan.roll,
        damage=plan.damage and _plus(plan.damage, [(one.name, points(one.damage)) for one in helping]),
        notes=(*plan.notes, *(f"{one.name}: {one.text}" for one in ours if one.when == "hits")),
    )


def what_may_come_back(world: World, foe: Creature, plan: Plan, hand_to_hand: bool) -> list[str]:
    """Notes on the foe's traits that its plan doesn't count, but that could add to it or answer the hero's blow."""
    counted = {modifier.name for formula in (plan.roll, plan.damage) if formula for modifier in formula.modifiers}
    notes = []
    for trait in traits_of(world.rules.book, foe):
        harm = f" for {world.rules.hazard(trait.dice)} damage" if trait.dice else ""
        if trait.only and (trait.attack > 0 or trait.damage > 0) and trait.name not in counted:
            notes.append(f"{trait.name} may add to it.")
        elif trait.when == "struck" and trait.on == "other" and hand_to_hand:
            notes.append(f"{trait.name} answers a wound{harm}.")
        elif trait.when == "falls" and trait.on == "area":
            notes.append(f"{trait.name} goes off if it falls{harm}.")
    return notes


def _plus(formula: Formula, bonuses: list[tuple[str, int]]) -> Formula:
    return formula._replace(modifiers=formula.modifiers + named(*bonuses))


def _holds(world: World, trait: Trait, owner: Creature, weapon: Gear, other: Creature) -> bool:
    match trait.only:
        case "missiles":
            return weapon.missile
        case "ranks":
            return _has_friend_beside(world, owner, owner)
        case "flanking":
            return _has_friend_beside(world, owner, other)
        case "unhurt":
            return world.rules.vigour(owner) >= 1
        case "wounded":
            return world.rules.vigour(owner) <= 0.5
        case "first-blood":
            return world.rules.vigour(other) >= 1
        case "water":
            return world.grid.terrain(owner.square) == Terrain.WATER
    return True


def _has_friend_beside(world: World, owner: Creature, centre: Creature) -> bool:
    near = (world.board.occupant.get(square) for square in world.grid.neighbours(centre.square))
    return any(one and one is not owner and one.up and one.body.side == owner.body.side for one in near)


def after_wounding(world: World, attacker: Creature, weapon: Gear, target: Creature) -> None:
    for trait in armed_traits(world.rules.book, attacker, weapon):
        if trait.when == "hits":
            _queue(world, trait, attacker, target.id)
    for trait in traits_of(world.rules.book, target):
        if trait.when == "struck" and not weapon.missile:
            _queue(world, trait, target, attacker.id)


def queue_traits(world: World, creature: Creature, when: str) -> None:
    """Queues the traits that act at this moment. Each picks its targets once the effects before it have landed."""
    for trait in traits_of(world.rules.book, creature):
        if trait.when == when:
            _queue(world, trait, creature, None)


def _queue(world: World, trait: Trait, owner: Creature, other: int | None) -> None:
    if is_ready(world, owner, trait):
        world.queue(PendingEffect(Effect("trigger", detail=trait.id), owner.id, other))


def is_ready(world: World, owner: Creature, trait: Trait) -> bool:
    memory = owner.mind.memory if owner.mind else {}
    spent = trait.uses and memory.get(f"{trait.id}-uses", 0) >= trait.uses
    return not spent and world.progress.seconds >= memory.get(f"{trait.id}-ready", 0)


def use_up(owner: Creature, trait: Trait, ready_at: int) -> None:
    if owner.mind and (trait.uses or trait.every):
        memory = owner.mind.memory
        memory[f"{trait.id}-uses"], memory[f"{trait.id}-ready"] = memory.get(f"{trait.id}-uses", 0) + 1, ready_at


def will_rise(world: World, fallen: Creature) -> bool:
    rising = (one for one in traits_of(world.rules.book, fallen) if one.when == "falls" and one.on == "self")
    return fallen.present and any(one.effects[0].do == "mend" and is_ready(world, fallen, one) for one in rising)


def is_warded(world: World, creature: Creature, status: str) -> bool:
    return any(status in trait.wards for trait in traits_of(world.rules.book, creature))
