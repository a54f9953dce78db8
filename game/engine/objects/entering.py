"""What coming to a square sets off."""

from game.core.grid import Square, around
from game.defs.level import Fixture
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.things import Exit, Heap, Prize
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import take_loot
from game.engine.messages.events import Noted, ThingChanged, Told
from game.engine.objects.mechanisms import armed_traps, guards_of, spring
from game.engine.space.walkability import flies
from game.engine.story.deeds import do_deed, end_game


def tread(world: World, hero: Creature, square: Square, leading: bool = True) -> None:
    """A hero has come to the square. Only one who is `leading`, and stops there, takes an exit."""
    if not hero.up or square not in world.things_at:
        return
    if not flies(world, hero):
        for trap in armed_traps(world, square):
            spring(world, trap, hero)
    for entity, thing in world.things_on(square):
        if thing.fixture is Fixture.GOAL:
            _reach_goal(world, hero, entity)
        elif thing.fixture is Fixture.EXIT and leading and not world.staged:
            _leave(world, entity)
        elif _is_for_the_taking(world, hero, entity):
            take_loot(world, hero, entity)


def gather(world: World, hero: Creature) -> None:
    """Outside a fight, the party picks up what it passes."""
    for square in around(hero.square):
        if square in world.things_at and world.grid.adjacent(hero.square, square):
            for entity, _ in world.things_on(square):
                if _is_for_the_taking(world, hero, entity):
                    take_loot(world, hero, entity)


def _is_for_the_taking(world: World, hero: Creature, entity: int) -> bool:
    heap = world.find(entity, Heap)
    if heap is None or heap.discarded or world.rules.why_not_carry(hero):
        return False
    owner = world.creatures.get(heap.owner or 0)
    if owner and owner.present and owner is not hero and (world.fighting or world.rules.why_not_carry(owner)):
        return False
    return not guards_of(world, entity)


def _reach_goal(world: World, hero: Creature, goal: int) -> None:
    identity = world.get(goal, Identity)
    if identity.text:
        world.events.append(Told(identity.name, identity.text))
    world.count("Goals reached")
    world.rules.reward_find(world, identity.name, "", world.get(goal, Prize).xp)
    do_deed(world, goal)
    world.events.append(ThingChanged(goal, "removed", hero.id))
    world.remove_thing(goal)


def _leave(world: World, entity: int) -> None:
    way = world.get(entity, Exit)
    world.walk = None
    if way.back and world.party.trail:
        world.departure = world.party.trail[-1]
    elif way.to:
        world.departure = Place(way.to)
    else:
        world.events.append(Noted("reaches-exit"))
        world.progress.ending = world.get(entity, Identity).text
        end_game(world, "won")
