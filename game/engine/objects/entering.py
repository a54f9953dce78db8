"""What coming to a square sets off."""

from game.core.grid import Square, around
from game.defs.level import Fixture
from game.defs.traits import ENTERS
from game.engine.combat.bonds import loosen_ties
from game.engine.combat.conditions import Occasion
from game.engine.combat.reactions import react
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.perils import step_in
from game.engine.items.inventory import take_loot
from game.engine.messages.events import Moved
from game.engine.objects.mechanisms import guards_of
from game.engine.objects.triggers import step_into_triggers
from game.engine.senses.perception import party_knows_of
from game.engine.senses.quiet_steps import took_quiet_step


def entered(world: World, mover: Creature, start: Square, how: str, displaced: Creature | None) -> None:
    """The board calls this after every move. It tells the party what it saw, and sets off what lies there."""
    end, mind = mover.position.square, mover.mind
    seen_leaving = not world.terms.fog or party_knows_of(world, mover, start)
    if mind:
        mind.exposed = False
    elif how == "teleport":
        world.board.may_strand = True
    if seen_leaving or party_knows_of(world, mover):
        world.events.append(Moved(mover.id, start, end, how))
    if displaced and party_knows_of(world, displaced):
        world.events.append(Moved(displaced.id, end, start, "swap"))
    if world.terms.fog:
        world.board.stale = world.board.stale or displaced is not None or not took_quiet_step(world, mover)
    elif mover.statuses:
        world.board.stale = True
    if mover.statuses or (displaced and displaced.statuses):
        loosen_ties(world)
    if ENTERS in mover.stats.hooks:
        react(world, ENTERS, Occasion(mover))
    if not world.ground.bare:
        step_in(world, mover)
    if end in world.board.things_at:
        walks_on = how == "walk" and (walk := world.walk) is not None and bool(walk.path)
        _tread(world, mover, end, stays=how in ("walk", "teleport") and not walks_on)
    if world.facts.triggers and world.fortune is None and not world.departure:
        for hero, origin in ((mover, start), (displaced, end)):
            if hero and hero.mind is None and hero.up:
                step_into_triggers(world, hero, origin, is_following=how == "follow" or hero is displaced)


def _tread(world: World, mover: Creature, square: Square, stays: bool) -> None:
    traps_first = sorted(world.board.things_on(square), key=lambda pair: pair[1].fixture != Fixture.TRAP)
    for entity, thing in traps_first:
        if entity in world.board.things_at.get(square, ()):  # an earlier one may have done away with it
            world.object_kinds[thing.fixture].entered(world, mover, entity, stays)


def gather(world: World, hero: Creature) -> None:
    """Outside a fight, the party picks up what it passes."""
    for square in around(hero.square):
        if square in world.board.things_at and world.grid.adjacent(hero.square, square):
            for entity, _ in world.board.things_on(square):
                if is_for_the_taking(world, hero, entity):
                    take_loot(world, hero, entity)


def is_for_the_taking(world: World, hero: Creature, entity: int) -> bool:
    heap = world.find(entity, Heap)
    if heap is None or heap.discarded or world.rules.living.why_not_carry(hero):
        return False
    owner = world.creatures.get(heap.owner or 0)
    if owner and owner.present and owner is not hero and (world.fighting or world.rules.living.why_not_carry(owner)):
        return False
    return not guards_of(world, entity)
