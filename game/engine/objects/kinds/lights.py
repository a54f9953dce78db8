"""Torches and other flames. One that is `used` is out."""

from typing import ClassVar

from game.core.grid import ROCK
from game.defs.level import Fixture, MapObject
from game.defs.properties import COLOR, RADIUS, Property, ValueType
from game.engine.ecs.components.things import Lamp, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Interaction, NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import toggle_light

_PUT_OUT = Interaction("Put out", toggle_light, takes_action=True)
_LIGHT = Interaction("Light", toggle_light, takes_action=True)


class LightKind(ObjectKind):
    id = Fixture.LIGHT
    properties = (RADIUS, COLOR, Property("lit", ValueType.SWITCH, True, field="lit"))
    fits_on_walls = True
    may_be_out_of_reach = True
    worked_by_levers = True
    sprite = "thing/light"
    does: ClassVar[Words] = {
        "lit": ("{subject} lights the flame.", "plain"),
        "snuffed": ("{subject} puts the flame out.", "plain"),
    }
    happens: ClassVar[Words] = {
        "lit": ("A flame leaps up.", "note"),
        "snuffed": ("A flame goes out.", "note"),
    }

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.thing.used = not placed.lit
        new.components.append(Lamp(placed.radius, placed.color))

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _LIGHT if thing.used else _PUT_OUT

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        toggle_light(world, None, entity)

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        on_a_wall = world.grid.terrain(world.square_of(entity)) in ROCK
        burning = "thing/light-wall" if on_a_wall else self.sprite
        return f"{burning}-out" if thing.used else burning
