"""Moves a creature, and tells the party if it could see."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.grid import Square
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.events import Moved
from game.engine.senses.perception import party_knows_of
from game.engine.space.paths import Path
from game.engine.space.walkability import known_occupant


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
