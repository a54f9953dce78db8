"""What coming to a square sets off."""

from game.core.grid import Square, around
from game.defs.level import Fixture
from game.defs.traits import ENTERS
from game.engine.combat.conditions import Occasion
from game.engine.combat.reactions import react
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.things import Exit, Heap, Prize
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import take_loot
from game.engine.messages.events import Moved, Noted, ThingChanged, Told
from game.engine.objects.mechanisms import armed_traps, guards_of, spring
from game.engine.senses.perception import party_knows_of
from game.engine.space.walkability import flies
from game.engine.story.deeds import do_deed, end_game


def entered(world: World, mover: Creature, start: Square, how: str, displaced: Creature | None) -> None:
    """The board calls this after every move. It tells the party what it saw, and sets off what lies there."""
    end, mind = mover.position.square, mover.mind
    seen_leaving = party_knows_of(world, mover, start)
    if mind:
        mind.exposed = False
    elif how == "teleport":
        world.board.may_strand = True
    if seen_leaving or party_knows_of(world, mover):
        world.events.append(Moved(mover.id, start, end, how))
    if displaced and party_knows_of(world, displaced):
        world.events.append(Moved(displaced.id, end, start, "swap"))
    if world.terms.fog or mover.statuses:
        world.board.stale = True
    if ENTERS in mover.stats.hooks:
        react(world, ENTERS, Occasion(mover))
    if mind is None and mover.up and end in world.board.things_at:
        walks_on = how == "walk" and (walk := world.walk) is not None and bool(walk.path)
        _tread(world, mover, end, leading=how in ("walk", "teleport") and not walks_on)


def _tread(world: World, hero: Creature, square: Square, leading: bool) -> None:
    """Only a hero who is `leading`, and stops there, takes an exit."""
    if not flies(world, hero):
        for trap in armed_traps(world, square):
            spring(world, trap, hero)
    for entity, thing in world.board.things_on(square):
        if thing.fixture == Fixture.GOAL:
            _reach_goal(world, hero, entity)
        elif thing.fixture == Fixture.EXIT and leading and not world.terms.one_fight:
            _leave(world, entity)
        elif _is_for_the_taking(world, hero, entity):
            take_loot(world, hero, entity)


def gather(world: World, hero: Creature) -> None:
    """Outside a fight, the party picks up what it passes."""
    for square in around(hero.square):
        if square in world.board.things_at and world.grid.adjacent(hero.square, square):
            for entity, _ in world.board.things_on(square):
                if _is_for_the_taking(world, hero, entity):
                    take_loot(world, hero, entity)


def _is_for_the_taking(world: World, hero: Creature, entity: int) -> bool:
    heap = world.find(entity, Heap)
    if heap is None or heap.discarded or world.rules.living.why_not_carry(hero):
        return False
    owner = world.creatures.get(heap.owner or 0)
    if owner and owner.present and owner is not hero and (world.fighting or world.rules.living.why_not_carry(owner)):
        return False
    return not guards_of(world, entity)


def _reach_goal(world: World, hero: Creature, goal: int) -> None:
    identity = world.get(goal, Identity)
    if identity.text:
        world.events.append(Told(identity.name, identity.text))
    world.count("Goals reached")
    world.rules.living.reward_find(world, identity.name, "", world.get(goal, Prize).xp)
    do_deed(world, goal)
    world.events.append(ThingChanged(goal, "removed", hero.id))
    world.remove_thing(goal)


def _leave(world: World, entity: int) -> None:
    way = world.get(entity, Exit)
    world.stop_walking()
    if way.back and world.party.trail:
        world.departure = world.party.trail[-1]
    elif way.to:
        world.departure = Place(way.to)
    else:
        world.events.append(Noted("reaches-exit"))
        world.progress.ending = world.get(entity, Identity).text
        end_game(world, "won")
