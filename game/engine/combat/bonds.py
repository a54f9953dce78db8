"""Bonds: statuses that remember who laid them, such as a grapple or a guard. Their traits say what they do."""

from game.core.clock import ROUND_SECONDS
from game.defs.traits import MAGIC, WALKING, Trait
from game.engine.combat.statuses import end_status
from game.engine.ecs.components.creatures import Aims, Status
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World


def _is_a_bond(status: Status) -> bool:
    return status.source is not None and not status.potency


def bonds_on(world: World, creature: Creature) -> list[tuple[Trait, Status]]:
    traits, found = world.rules.book.traits, []
    for name, status in creature.statuses.items():
        if name in traits and _is_a_bond(status):
            found.append((traits[name], status))
    return found


def bars_on(monster: Creature) -> tuple[str, ...]:
    return monster.stats.bars


def other_end(world: World, creature: Creature, trait: Trait, status: Status) -> Creature | None:
    """Whoever it binds the creature to, while the bond holds."""
    other = world.creatures.get(status.source or 0)
    if other is None or other.body.state is not UP or creature.body.state is not UP:
        return None
    if trait.tie and ((theirs := other.statuses.get(trait.tie)) is None or theirs.source != creature.id):
        return None
    if trait.beside and other is not creature:
        return other if world.grid.adjacent(creature.position.square, other.position.square) else None
    return other


def drawn_to(world: World, monster: Creature) -> Creature | None:
    """The foe that it must go for. One who holds it comes before one who doesn't."""
    found = None
    for trait, status in bonds_on(world, monster) if monster.stats.ties else ():
        other = other_end(world, monster, trait, status) if trait.draws else None
        if other and other.body.side != monster.body.side:
            if WALKING in trait.bars:
                return other
            found = other
    return found


def guard_of(world: World, target: Creature) -> Creature:
    """Whoever takes an attack that is aimed at the target alone."""
    for trait, status in bonds_on(world, target) if target.statuses else ():
        if trait.guarded and (guard := other_end(world, target, trait, status)):
            return guard
    return target


def turn_intent(world: World, monster: Creature) -> None:
    """Harm that it meant for another goes to whoever draws it. Any other intent gives way to a plain attack."""
    foe, intent = drawn_to(world, monster), monster.intent
    if foe is None:
        return
    meant = world.creatures.get(intent.target)
    is_magic, is_barred = intent.kind in (Aims.SPELL, Aims.POWER), MAGIC in bars_on(monster)
    if is_magic and not is_barred and meant and meant.body.side != monster.body.side:
        intent.set(intent.kind, foe.id, intent.means, intent.words.replace(meant.name, foe.name))
    else:
        weapon = intent.means if intent.kind == Aims.ATTACK and not is_barred else ""
        intent.set(Aims.ATTACK, foe.id, weapon, f"attack {foe.name}")


def loosen_ties(world: World) -> None:
    """Ends those whose two ends have parted, or of which one has gone."""
    traits = world.rules.book.traits
    for creature in list(world.creatures.values()):
        for name in creature.stats.ties:
            status = creature.statuses.get(name)
            if status and _is_a_bond(status) and other_end(world, creature, traits[name], status) is None:
                end_status(world, creature, name)


def begin_turn_in_bonds(world: World, creature: Creature) -> None:
    for trait, _ in bonds_on(world, creature):
        if trait.brief:
            end_status(world, creature, trait.id)
    loosen_ties(world)


def end_turn_in_bonds(world: World, creature: Creature) -> None:
    """A monster sheds those that have had their last turn, so that it is free when it declares the next."""
    for trait, status in bonds_on(world, creature) if creature.mind else ():
        if status.until is not None and status.until <= world.progress.seconds + ROUND_SECONDS:
            end_status(world, creature, trait.id)
    loosen_ties(world)


def end_bonds(world: World, creature: Creature) -> None:
    for trait, _ in bonds_on(world, creature):
        end_status(world, creature, trait.id)
