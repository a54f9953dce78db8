"""Traps."""

from typing import ClassVar

from game.defs.level import Fixture, MapObject
from game.defs.properties import DC, Property, ValueType
from game.engine.ecs.components.things import Thing, Trap
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import change, spring
from game.engine.space.surfaces import flies


class TrapKind(ObjectKind):
    id = Fixture.TRAP
    properties = (DC, Property("damage", ValueType.DICE, "1d6", field="damage"))
    footprint = Footprint.WALKED_OVER
    may_be_out_of_reach = True
    worked_by_levers = True
    sprite = "thing/trap"
    does: ClassVar[Words] = {
        "sprung": ("{subject} springs a trap!", "bad"),
        "disarmed": ("{subject} makes the trap safe.", "good"),
    }
    happens: ClassVar[Words] = {
        "armed": ("The trap resets.", "note"),
        "disarmed": ("The trap goes slack.", "note"),
    }

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.thing.concealed = True
        new.components.append(Trap(placed.damage))

    def entered(self, world: World, mover: Creature, entity: int, stays: bool) -> None:
        is_armed = not world.get(entity, Thing).used
        if is_armed and mover.up and not flies(world, mover):
            spring(world, entity, mover)

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        was_spent = world.get(entity, Thing).used
        change(world, entity, "armed" if was_spent else "disarmed", None, used=not was_spent)

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return "thing/trap-spent" if thing.used else self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        return "It is harmless now." if thing.used else "It is armed."
