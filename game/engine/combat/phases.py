"""The phases of a boss. Each begins when it is hurt enough, or as it would fall."""

from game.defs.behaviours import Phase
from game.defs.catalog import Catalog
from game.engine.combat.intents import spoil
from game.engine.combat.statuses import add_status, end_status
from game.engine.ecs.components.creatures import PHASES, Condition, Mind, Status
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.story.quests import record_deeds

ENRAGES = "enrages"  # the note with which a new phase begins, unless it has words of its own


def phases_begun(catalog: Catalog, mind: Mind) -> list[Phase]:
    return catalog.phases_of(mind.kind)[: mind.memory[PHASES]] if PHASES in mind.memory else []


def phases_to_come(catalog: Catalog, mind: Mind) -> list[Phase]:
    return catalog.phases_of(mind.kind)[mind.memory.get(PHASES, 0) :]


def sprite_now(catalog: Catalog, mind: Mind) -> str:
    return next((phase.sprite for phase in reversed(phases_begun(catalog, mind)) if phase.sprite), mind.kind.sprite)


def lives_left(catalog: Catalog, monster: Creature) -> int:
    """How often it will rise."""
    mind = monster.mind
    return 0 if mind is None or mind.beaten else sum([phase.rises for phase in phases_to_come(catalog, mind)])


def begin_phase(world: World, monster: Creature, mind: Mind) -> Phase:
    phase = phases_to_come(world.rules.catalog, mind)[0]
    mind.memory[PHASES] = mind.memory.get(PHASES, 0) + 1
    world.events.append(Noted("new-phase" if phase.log else ENRAGES, monster.id, detail=phase.log))
    for trait in phase.loses:
        end_status(world, monster, trait)
    for trait in phase.gains:
        seal = world.rules.book.traits[trait].seal
        add_status(world, monster, trait, Status(potency=seal.potency if seal else 0))
    if world.fortune is None:
        record_deeds(world, phase.deed)
    return phase


def rises_again(world: World, monster: Creature) -> bool:
    """In place of falling. Any phase that it was felled too fast to begin comes first."""
    mind = monster.mind
    if mind is None or Condition.POLYMORPHED in monster.statuses or not lives_left(world.rules.catalog, monster):
        return False
    if mind.aimed_at:
        spoil(world, monster)
    while not begin_phase(world, monster, mind).rises:
        pass
    world.rules.town.restore(world, monster)
    world.stir()
    return True
