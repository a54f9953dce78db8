"""What doors, chests, levers, traps, lights and boulders do, whoever works them."""

from game.core.grid import Square, distance
from game.defs.level import Fixture
from game.engine.combat.intents import lengthen_charges, spoil
from game.engine.combat.truces import break_truce
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.creatures import MONSTERS, Condition
from game.engine.ecs.components.things import Lever, Lock, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.ground.perils import plan_of_trap, roll_against
from game.engine.items.inventory import key_name, take_loot
from game.engine.messages.events import Moved, Noted, Spotted, ThingChanged
from game.engine.objects.locks import is_locked
from game.engine.senses.alarm import SHOUT, alert, make_noise
from game.engine.senses.perception import clear_shot, in_line_of_sight, party_knows_of
from game.engine.story.deeds import do_deed

GUARD_RANGE = 3
HUDDLE = 4  # outside a fight, heroes this close step over to one another as they need


def change(world: World, entity: int, how: str, actor: Creature | None, used: bool) -> None:
    """Sets whether the thing is `used`, and tells the party `how` if they know of it."""
    thing, square = world.get(entity, Thing), world.square_of(entity)
    thing.used = used
    if thing.fixture == Fixture.DOOR:
        thing.blocks = not used
    world.board.reindex(square)
    if thing.fixture == Fixture.DOOR and used:
        lengthen_charges(world)
    if thing.seen and not thing.concealed:
        world.events.append(ThingChanged(entity, how, actor.id if actor else None, thing.fixture))


def open_up(world: World, actor: Creature, entity: int) -> None:
    """Opens a door or a chest that is unlocked, or whose key the party has."""
    if is_locked(world, entity):
        lock = world.get(entity, Lock)
        lock.locked = False
        world.events.append(Noted("uses-key", actor.id, entity, key_name(lock.key)))
    change(world, entity, "opened", actor, used=True)
    if actor.mind is None and distance(actor.square, world.square_of(entity)) <= HUDDLE:
        for trap in armed_traps(world, world.square_of(entity)):
            spring(world, trap, actor)
    if world.get(entity, Thing).fixture == Fixture.CHEST:
        take_loot(world, actor, entity)
        do_deed(world, entity)


def can_close(world: World, door: int) -> bool:
    return world.square_of(door) not in world.board.occupant and is_doorway_clear(world, door)


def is_doorway_clear(world: World, door: int) -> bool:
    """Of things."""
    there = world.board.things_on(world.square_of(door))
    return all(thing.fixture == Fixture.TRAP for entity, thing in there if entity != door)


def shut_door(world: World, actor: Creature, door: int) -> None:
    """It spoils a signalled blow that would have to go through it."""
    aiming = [(one, _marks_in_line(world, one)) for one in world.standing(MONSTERS) if one.mind and one.mind.aimed_at]
    change(world, door, "closed", actor, used=False)
    for monster, before in aiming:
        if _marks_in_line(world, monster) < before:
            spoil(world, monster)


def _marks_in_line(world: World, monster: Creature) -> int:
    marks = monster.mind.aimed_at if monster.mind else []
    return sum([mark not in world.board.shut and clear_shot(world, mark, monster.square) for mark in marks])


def armed_traps(world: World, square: Square) -> list[int]:
    return [
        entity for entity, thing in world.board.things_on(square) if thing.fixture == Fixture.TRAP and not thing.used
    ]


def spring(world: World, trap: int, victim: Creature) -> None:
    thing = world.get(trap, Thing)
    if party_knows_of(world, victim):
        thing.concealed, thing.seen = False, True
    change(world, trap, "sprung", victim if party_knows_of(world, victim) else None, used=True)
    roll_against(world, plan_of_trap(world, trap, victim), victim)
    make_noise(world, world.square_of(trap), SHOUT)
    if victim.mind is None or world.backlog.walker == victim.id:
        world.stop_walking()


def reveal(world: World, entity: int) -> None:
    thing = world.get(entity, Thing)
    thing.concealed, thing.seen = False, True
    world.fog.known.add(world.square_of(entity))
    world.events.append(Spotted(entity))
    if thing.fixture == Fixture.DOOR:
        world.count("Secrets found")
    world.stop_walking()


def toggle_light(world: World, actor: Creature | None, light: int) -> None:
    out = world.get(light, Thing).used
    change(world, light, "lit" if out else "snuffed", actor, used=not out)


def pull(world: World, actor: Creature, lever: int) -> None:
    change(world, lever, "pulled", actor, used=not world.get(lever, Thing).used)
    do_deed(world, lever)
    work_targets(world, actor, world.get(lever, Lever).targets)


def work_targets(world: World, actor: Creature, wanted: tuple[int, ...]) -> None:
    """By their map ids."""
    unseen = False
    world.board.may_strand = True
    for entity, identity in world.every(Identity) if wanted else []:
        if identity.map_id and identity.map_id in wanted:
            _work(world, actor, entity)
            if not (thing := world.find(entity, Thing)) or world.square_of(entity) not in world.outlook.visible:
                unseen = True
            elif thing.fixture == Fixture.DOOR:
                thing.seen = True
    if unseen:
        world.events.append(Noted("distant-rumble"))


def _work(world: World, actor: Creature, entity: int) -> None:
    if entity in world.creatures:
        monster = world.creatures[entity]
        if monster.up and Condition.PEACEFUL in monster.statuses:
            break_truce(world, entity, actor)
        elif monster.up:
            alert(world, monster, actor.square)
    elif thing := world.find(entity, Thing):
        world.object_kinds[thing.fixture].worked(world, actor, entity)


def slide(world: World, entity: int, to: Square) -> None:
    world.events.append(Moved(entity, world.square_of(entity), to, "shove"))
    world.board.move_piece(entity, to)


def guards_of(world: World, entity: int) -> list[Creature]:
    """The monsters, asleep or unaware, that would notice it being taken."""
    square = world.square_of(entity)
    return [
        monster
        for monster in world.standing(MONSTERS)
        if distance(monster.square, square) <= GUARD_RANGE
        and monster.mind
        and Condition.PEACEFUL not in monster.statuses
        and not (monster.mind.alert or monster.mind.inert or Condition.DISGUISED in monster.statuses)
        and in_line_of_sight(world, square, monster.square)
    ]


def known_guards(world: World, entity: int) -> list[Creature]:
    return [guard for guard in guards_of(world, entity) if party_knows_of(world, guard)]
