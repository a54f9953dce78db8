"""Where a creature may put its feet."""

from game.core.grid import ROCK, Square, Terrain
from game.defs.level import Fixture
from game.engine.ecs.components.creatures import HEROES, Condition
from game.engine.ecs.components.things import SNARE, Lock, OwnState, Thing
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import party_knows_of
from game.engine.space.surfaces import flies, harms, is_deadly

FLOOR, WATER, PIT, LEDGE = (str(kind) for kind in (Terrain.FLOOR, Terrain.WATER, Terrain.PIT, Terrain.LEDGE))
NO_FOOTHOLD = PIT + Terrain.LAVA  # nothing is set down there, and no way is counted on across it


def wades(world: World, creature: Creature) -> bool:
    """Water slows it: it neither flies nor swims."""
    return not flies(world, creature) and not any(trait.swims for trait in creature.stats.traits)


def can_open(world: World, creature: Creature, entity: int) -> bool:
    """It is a door that the creature opens by walking into it."""
    thing = world.get(entity, Thing)
    if thing.fixture != Fixture.DOOR or thing.concealed or not creature.up:
        return False
    lock = world.find(entity, Lock)
    if creature.mind:
        has_hands = not creature.mind.kind.animal and Condition.POLYMORPHED not in creature.statuses
        return has_hands and not (lock and lock.locked)
    return not lock or not lock.locked or lock.key in world.party.keys


def why_no_footing(world: World, mover: Creature, start: Square, end: Square) -> str:
    """Terrain and things only, for squares that touch."""
    terrain = world.grid.rows[end[1]][end[0]]
    if terrain != FLOOR:
        if terrain in ROCK:
            return "A wall is in the way."
        if terrain == PIT and not flies(world, mover):
            return "Only something that flies can cross a pit."
        if terrain == LEDGE and mover.body.side != HEROES and is_climb(world, mover, start, end):
            return "It can't climb."
    if world.grid.cuts_corner(start, end):
        return "A step can't cut a wall's corner."
    if end in world.board.barriers and not can_open(world, mover, barrier := world.board.barriers[end]):
        thing = world.get(barrier, Thing)
        if thing.concealed:
            return "A wall is in the way."
        return "It is locked." if thing.fixture == Fixture.DOOR else f"{world.name_of(barrier)} is in the way."
    return ""


def is_climb(world: World, mover: Creature, start: Square, end: Square) -> bool:
    rows = world.grid.rows
    return rows[end[1]][end[0]] == LEDGE and rows[start[1]][start[0]] != LEDGE and not flies(world, mover)


def can_swap(world: World, mover: Creature, other: Creature, start: Square) -> bool:
    """Allies change places, and so does anyone with the fallen or the charmed."""
    if other.body.side != mover.body.side and other.body.state is UP and (other.hostile or mover.hostile):
        return False
    if other.statuses and other.stands_firm:
        return False
    if not world.ground.bare and is_deadly(world, other, start):
        return False
    return world.grid.rows[start[1]][start[0]] != PIT or flies(world, other)


def known_occupant(world: World, mover: Creature, square: Square) -> Creature | None:
    """The party plans as if the creatures that it doesn't know of weren't there."""
    other = world.board.occupant.get(square)
    if other is None or other is mover or (world.terms.fog and mover.mind is None and not party_knows_of(world, other)):
        return None
    return other


def is_hazard(world: World, mover: Creature, square: Square) -> bool:
    """Somewhere that it would not step by accident: harmful ground, a known trap or, for the party, the way out."""
    if harms(world, mover, square):
        return True
    if square not in world.board.things_at:
        return False
    is_exit = any(thing.fixture == Fixture.EXIT for _, thing in world.board.things_on(square))
    return (is_exit and mover.body.side == HEROES) or is_trapped(world, mover, square)


def is_snare(world: World, trap: int) -> bool:
    """The party set it."""
    state = world.find(trap, OwnState)
    return state is not None and SNARE in state.values


def spares(world: World, trap: int, creature: Creature) -> bool:
    return creature.body.side == HEROES and is_snare(world, trap)


def is_trapped(world: World, mover: Creature, square: Square) -> bool:
    """As far as it knows. Monsters know their own dungeon's traps, but not the party's snares."""
    armed = [
        thing
        for entity, thing in world.board.things_on(square)
        if thing.fixture == Fixture.TRAP and not thing.used and not is_snare(world, entity)
    ]
    return any(mover.body.side != HEROES or not trap.concealed for trap in armed) and not flies(world, mover)


def is_ground(world: World, square: Square) -> bool:
    return world.grid.terrain(square) not in ROCK + NO_FOOTHOLD and square not in world.board.barriers


def is_free(world: World, square: Square) -> bool:
    return is_ground(world, square) and square not in world.board.occupant
