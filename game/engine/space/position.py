"""What standing in a place is worth: flanking, height, cover and lying prone. Asking changes nothing."""

from dataclasses import dataclass
from typing import Final

from game.core.dice import Modifier
from game.core.grid import ROCK, Square, distance
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import UP, Creature
from game.engine.ecs.world import World
from game.engine.senses.perception import party_knows_of
from game.engine.space.surfaces import flies, gives_cover
from game.engine.space.walkability import LEDGE

# Each helps an attack by 1 or hinders it by 1. The ruleset says what that comes to.
FLANKING: Final = Modifier("flanking", 1)
HIGH_GROUND: Final = Modifier("high ground", 1)
COVER: Final = Modifier("cover", -1)
PRONE_AT_HAND: Final = Modifier("target prone", 1)
PRONE_FROM_AFAR: Final = Modifier("target prone", -1)
FROM_THE_FLOOR: Final = Modifier("attacker prone", -1)


@dataclass(frozen=True, slots=True)
class Stance:
    """What a square would be worth to a creature. Each tuple holds the ids of foes that the party knows of."""

    flanks: tuple[int, ...]
    flanked_by: tuple[int, ...]
    high: bool  # it is a ledge
    cover_from: tuple[int, ...]


def position_of(world: World, attacker: Creature, target: Creature, ranged: bool) -> tuple[Modifier, ...]:
    """All that bears on one attack. A missile or an aimed spell is `ranged`, and a touch is not."""
    here, there = attacker.position.square, target.position.square
    found = []
    if not ranged and flanks(world, attacker, here, target):
        found.append(FLANKING)
    if is_above(world, here, target):
        found.append(HIGH_GROUND)
    if ranged and has_cover(world, target, there, here):
        found.append(COVER)
    if target.statuses and Condition.PRONE in target.statuses:
        found.append(PRONE_FROM_AFAR if ranged else PRONE_AT_HAND)
    if attacker.statuses and Condition.PRONE in attacker.statuses:
        found.append(FROM_THE_FLOOR)
    return tuple(found)


def flanks(world: World, attacker: Creature, square: Square, target: Creature) -> bool:
    """From that square, the attacker has a friend straight across the target."""
    x, y = there = target.position.square
    friend = world.board.occupant.get((2 * x - square[0], 2 * y - square[1]))
    if friend is None or friend is attacker or friend.body.side != attacker.body.side:
        return False
    return (
        target.body.side != attacker.body.side
        and world.grid.adjacent(square, there)
        and _threatens(world, friend, there)
    )


def flanking_places(world: World, attacker: Creature, target: Creature) -> list[Square]:
    """All from which it would flank the target, taken or not."""
    (x, y), occupant, places = target.position.square, world.board.occupant, []
    beside = world.grid.neighbours(target.position.square)
    for near in beside:
        if near in occupant and occupant[near] is not attacker:
            across = (2 * x - near[0], 2 * y - near[1])
            if across in beside and flanks(world, attacker, across, target):
                places.append(across)
    return places


def flankers(world: World, creature: Creature, square: Square) -> list[Creature]:
    """The foes that would have it between them on that square."""
    near = (world.board.occupant.get(one) for one in world.grid.steps_from(square))
    foes = [one for one in near if one and one.body.side != creature.body.side and _threatens(world, one, square)]
    held = {foe.square for foe in foes}
    return [foe for foe in foes if (2 * square[0] - foe.square[0], 2 * square[1] - foe.square[1]) in held]


def _threatens(world: World, creature: Creature, square: Square) -> bool:
    """A monster that the party doesn't know of holds back, or the odds would give it away."""
    mind = creature.mind
    if creature.body.state is not UP or (mind and (mind.asleep or mind.inert)):
        return False
    if creature.statuses and (charm := creature.statuses.get(Condition.CHARMED)) and charm.detail != "fight":
        return False
    return world.grid.adjacent(creature.position.square, square) and party_knows_of(world, creature)


def is_high(world: World, square: Square) -> bool:
    return world.grid.rows[square[1]][square[0]] == LEDGE


def is_above(world: World, square: Square, target: Creature) -> bool:
    """Nobody stands above a flier."""
    return is_high(world, square) and not is_high(world, target.position.square) and not flies(world, target)


def has_cover(world: World, creature: Creature, square: Square, shooter: Square) -> bool:
    """On that square, from a shot that starts more than a step away."""
    if distance(square, shooter) <= 1:
        return False
    if gives_cover(world, square) and not flies(world, creature):
        return True
    barriers = world.board.barriers
    for near in world.grid.neighbours(square) if barriers else ():
        if near in barriers and _lies_towards(square, near, shooter) and _is_cover(world, near):
            return True
    return _is_screened(world, creature, square, shooter)


def _is_screened(world: World, creature: Creature, square: Square, shooter: Square) -> bool:
    """By a friend's shield."""
    occupant = world.board.occupant
    for near in world.grid.neighbours(square):
        friend = occupant.get(near)
        if friend and friend is not creature and friend.body.side == creature.body.side:
            holds_shield = (
                any(trait.screens for trait in friend.stats.traits) and Condition.PRONE not in friend.statuses
            )
            if holds_shield and _lies_towards(square, near, shooter) and _threatens(world, friend, square):
                return True
    return False


def _lies_towards(square: Square, near: Square, shooter: Square) -> bool:
    """Seen from the square, the two are less than 45° apart."""
    x, y, far_x, far_y = near[0] - square[0], near[1] - square[1], shooter[0] - square[0], shooter[1] - square[1]
    along = x * far_x + y * far_y
    return along > 0 and 2 * along * along > (x * x + y * y) * (far_x * far_x + far_y * far_y)


def _is_cover(world: World, square: Square) -> bool:
    """A wall or a shut door stops a shot altogether or not at all."""
    if square in world.board.shut or world.grid.terrain(square) in ROCK:
        return False
    return world.get(world.board.barriers[square], Thing).seen


def stance_at(world: World, creature: Creature, square: Square) -> Stance:
    foes = [foe for foe in world.foes_of(creature) if party_knows_of(world, foe)]
    foes = [foe for foe in foes if Condition.PEACEFUL not in foe.statuses]
    return Stance(
        tuple([foe.id for foe in foes if flanks(world, creature, square, foe)]),
        tuple(sorted([foe.id for foe in flankers(world, creature, square)])),
        is_high(world, square),
        tuple([foe.id for foe in foes if has_cover(world, creature, square, foe.square)]),
    )
