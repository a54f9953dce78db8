"""Doors, secret doors and gates."""

from game.core.grid import ROCK
from game.defs.level import Fixture, MapObject
from game.defs.properties import DC, KEY, LOCKED, Property, ValueType
from game.engine.ecs.components.things import Lock, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, Interaction, NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.events import Noted
from game.engine.objects.locks import ONLY_BY_LEVER, describe_lock, fit_lock, is_locked, is_shut_fast, why_locked
from game.engine.objects.mechanisms import can_close, change, open_up, shut_door


def _is_gate(world: World, door: int) -> bool:
    lock = world.find(door, Lock)
    return lock is not None and lock.gate and not is_shut_fast(world, door)


_OPEN = Interaction("Open", open_up)
_CLOSE = Interaction(
    "Close", shut_door, tip="In a fight, a monster must spend its action to open it, and an animal can't."
)


class DoorKind(ObjectKind):
    id = Fixture.DOOR
    properties = (
        LOCKED,
        KEY,
        DC,
        Property("secret", ValueType.SWITCH, False, field="secret"),
        Property("open", ValueType.SWITCH, False, field="open"),
    )
    footprint = Footprint.GIVES_WAY
    fits_on_walls = True
    one_a_square = True
    worked_by_levers = True
    sprite = "thing/door"

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.thing.concealed = placed.secret
        if placed.after:
            new.components.append(Lock(gate=True))
            new.thing.dc = placed.dc if placed.secret else None
            return
        lock = fit_lock(placed, new)
        if placed.open and not (placed.locked or placed.secret):
            new.thing.used, new.thing.blocks = True, False
        if new.is_named:
            return
        if placed.secret:
            new.name = "Secret door"
        elif lock and lock.gate:
            new.name = "Gate"

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _CLOSE if thing.used else _OPEN

    def why_not(self, world: World, actor: Creature, entity: int) -> str:
        if not world.get(entity, Thing).used:
            return why_locked(world, entity)
        if _is_gate(world, entity):
            return ONLY_BY_LEVER
        return "" if can_close(world, entity) else "Something is in the doorway."

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        thing = world.get(entity, Thing)
        was_open = thing.used
        if is_shut_fast(world, entity):
            return
        if was_open and not can_close(world, entity):
            if world.square_of(entity) in world.outlook.visible:
                world.events.append(Noted("jammed", entity))
            return
        thing.concealed = False
        change(world, entity, "closed" if was_open else "opened", None, used=not was_open)
        if lock := world.find(entity, Lock):
            lock.locked = lock.gate and was_open

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        if _is_gate(world, entity):
            return "thing/gate-open" if thing.used else "thing/gate"
        x, y = world.square_of(entity)
        in_side_wall = world.grid.terrain((x, y - 1)) in ROCK or world.grid.terrain((x, y + 1)) in ROCK
        shut = "thing/door-side" if in_side_wall else self.sprite
        if thing.used:
            return f"{shut}-open"
        return f"{shut}-locked" if is_locked(world, entity) else shut

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        return describe_lock(world, entity)
