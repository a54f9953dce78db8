"""The rooms that wards keep teleports out of."""

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.ecs.components.things import OwnState, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World


def barred_to(world: World, traveller: Creature) -> set[Square]:
    """A ward doesn't hinder one who is already inside it."""
    wards = [entity for entity, thing in world.every(Thing) if thing.fixture == Fixture.WARD and not thing.used]
    rooms = [warded_by(world, ward) for ward in wards]
    inside = {square for room in rooms if traveller.square in room for square in room}
    return {square for room in rooms for square in room} - inside


def warded_by(world: World, ward: int) -> set[Square]:
    """It spreads for so many steps, up to walls and doorways. Opening a door changes nothing."""
    edge = {world.square_of(ward)}
    room = set(edge)
    for _ in range(world.get(ward, OwnState).number("reach")):
        beyond = {near for square in edge for near in world.grid.steps_from(square)} - room
        edge = {square for square in beyond if not _is_doorway(world, square)}
        room |= edge
    return room


def _is_doorway(world: World, square: Square) -> bool:
    return any(thing.fixture == Fixture.DOOR for _, thing in world.board.things_on(square))
