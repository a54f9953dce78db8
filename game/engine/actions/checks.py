"""The checks that many handlers share."""

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, refuse
from game.core.grid import ROCK, Square, around, distance
from game.core.plans import Task
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import HEROES
from game.engine.ecs.components.things import Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import HUDDLE
from game.engine.senses.perception import party_knows_of


def require_action(world: World, actor: Creature) -> None:
    if world.fighting:
        refuse(world.rules.turns.why_no_action(actor))


def spend_action(world: World, actor: Creature, seconds: int = ROUND_SECONDS) -> None:
    if world.turns.order:
        world.rules.turns.spend_action(actor)
    else:
        world.elapsed += seconds


def require_peace(world: World) -> None:
    if world.fighting:
        raise GameError("Finish the fight first.")


def require_task(world: World, task: Task) -> None:
    if task not in world.rules.contests.tasks:
        raise GameError(f"The {world.rules.name} rules have no such skill.")


def creature_at_hand(world: World, actor: Creature, target: int | None) -> Creature:
    """The creature that an action names. Heroes can name only those that the party knows of."""
    creature = world.creatures.get(target or 0)
    if creature is None or not creature.present or (actor.mind is None and not party_knows_of(world, creature)):
        raise GameError("There is no target in sight." if target is None else "There is no such creature in sight.")
    return creature


def known_thing(world: World, target: int | None) -> Thing:
    thing = world.find(target, Thing)
    if thing is None or thing.concealed or not thing.seen:
        raise GameError("There is nothing like that here.")
    return thing


def own_item(actor: Creature, item_id: int | None) -> Item:
    item = actor.item(item_id)
    if item is None:
        raise GameError(f"{actor.name} has no such item.")
    return item


def can_touch(world: World, actor: Creature, other: Creature) -> bool:
    if world.grid.adjacent(actor.square, other.square):
        return True
    together = actor.body.side == other.body.side == HEROES and not world.fighting and world.party.following
    return together and distance(actor.square, other.square) <= HUDDLE


def can_handle(world: World, actor: Creature, square: Square) -> bool:
    """Outside a fight, any hero with the leader can get at what the leader can."""
    leader = world.actor
    hands = (actor, leader) if can_touch(world, actor, leader) and not world.fighting else (actor,)
    on_wall = world.grid.terrain(square) in ROCK
    return any(
        distance(one.square, square) <= 1 and (on_wall or not world.grid.cuts_corner(one.square, square))
        for one in hands
    )


def things_at_hand(world: World, actor: Creature) -> list[tuple[int, Thing]]:
    squares = {*around(actor.square), *around(world.actor.square)} & world.board.things_at.keys()
    found = (pair for square in squares if can_handle(world, actor, square) for pair in world.board.things_on(square))
    return sorted(
        ((entity, thing) for entity, thing in found if thing.seen and not thing.concealed), key=lambda p: p[0]
    )


def is_near(world: World, actor: Creature, fixture: str, radius: int = 2) -> bool:
    squares = {*around(actor.square, radius), *around(world.actor.square, radius)} & world.board.things_at.keys()
    near = squares & world.outlook.visible
    return any(thing.fixture == fixture for square in near for _, thing in world.board.things_on(square))
