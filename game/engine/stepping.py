"""One step, and what stepping on a square sets off."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.components import Exit, Heap, Identity, Place, Prize
from game.engine.creature import Creature
from game.engine.events import Moved, Noted, ThingChanged, Told
from game.engine.fixtures import armed_traps, guards_of, spring
from game.engine.footing import flies, known_occupant
from game.engine.grid import around
from game.engine.inventory import take_loot
from game.engine.level import Fixture, Square
from game.engine.paths import Path
from game.engine.perception import party_knows_of
from game.engine.town.deeds import do_deed
from game.engine.vitals import end_game
from game.engine.world import World


def place(world: World, mover: Creature, end: Square, how: str) -> None:
    """Puts a creature on a square, changing places with whoever is there."""
    occupant, start = world.occupant, mover.position.square
    other = occupant.get(end)
    watched = world.staged or party_knows_of(world, mover)
    occupant[end], mover.position.square = mover, end
    if mover.mind:
        mover.mind.exposed = False
    elif how == "teleport":
        world.may_be_stranded = True
    if watched or party_knows_of(world, mover):
        world.events.append(Moved(mover.id, start, end, how))
    if other is None:
        del occupant[start]
    elif other is not mover:
        occupant[start], other.position.square = other, start
        if party_knows_of(world, other):
            world.events.append(Moved(other.id, end, start, "swap"))
    if not world.staged or mover.statuses:
        world.stale = True


@contextmanager
def standing_at(world: World, hero: Creature, path: Path) -> Iterator[None]:
    """Puts the hero at the path's end in one hop, for a bot to weigh. A friend there takes the hero's place."""
    start, end = hero.square, path[-1] if path else hero.square
    there, friend, sight = world.occupant.get(end), known_occupant(world, hero, end), world.outlook.by_hero
    del world.occupant[start]
    if friend:
        world.occupant[start], friend.position.square = friend, start
    world.occupant[end], hero.position.square = hero, end
    if path and sight:  # nothing new is seen from there
        world.outlook.by_hero = {**sight, hero.id: world.outlook.visible}
    try:
        yield
    finally:
        del world.occupant[end]
        world.occupant[start], hero.position.square, world.outlook.by_hero = hero, start, sight
        if there:
            world.occupant[end], there.position.square = there, end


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
