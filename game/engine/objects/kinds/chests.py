"""Chests and hoards."""

from game.defs.level import Fixture, MapObject
from game.defs.properties import DC, DEED, GOLD, ITEMS, KEY, LOCKED, Property, ValueType
from game.engine.ecs.components.things import Lock, Prize, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Interaction, NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.items.inventory import pack_of
from game.engine.objects.locks import describe_lock, fit_lock, is_locked, why_locked
from game.engine.objects.mechanisms import change, open_up

_HOARD = Property("hoard", ValueType.CHOICE, choices=("notable", "extraordinary"), field="hoard")
_OPEN = Interaction("Open", open_up, takes_action=True)


class ChestKind(ObjectKind):
    id = Fixture.CHEST
    properties = (GOLD, ITEMS, LOCKED, KEY, DC, _HOARD, DEED)
    one_a_square = True
    worked_by_levers = True
    sprite = "thing/chest"

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.thing.concealed = placed.secret
        fit_lock(placed, new)
        new.components += [pack_of(world, placed.items, placed.gold), Prize(placed.hoard)]

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return None if thing.used else _OPEN

    def why_not(self, world: World, actor: Creature, entity: int) -> str:
        return why_locked(world, entity)

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        if lock := world.find(entity, Lock):
            lock.locked = False
            change(world, entity, "unlocked", None, used=world.get(entity, Thing).used)

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        if thing.used:
            return "thing/chest-open"
        if is_locked(world, entity):
            return "thing/chest-locked"
        return "thing/hoard" if world.get(entity, Prize).hoard else self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        return "It is empty." if thing.used else describe_lock(world, entity)
