"""Runes that bar teleporting into a room. One that is `used` is dark."""

from typing import ClassVar

from game.defs.level import Fixture
from game.defs.properties import Property, ValueType
from game.engine.ecs.components.things import OwnState, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import change


class WardKind(ObjectKind):
    id = Fixture.WARD
    properties = (Property("reach", ValueType.WHOLE, default=12, least=1, most=40),)
    footprint = Footprint.WALKED_OVER
    may_be_out_of_reach = True
    worked_by_levers = True
    sprite = "thing/ward"
    happens: ClassVar[Words] = {
        "armed": ("The ward glows again.", "note"),
        "disarmed": ("The ward goes dark.", "note"),
    }

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        was_dark = world.get(entity, Thing).used
        change(world, entity, "armed" if was_dark else "disarmed", None, used=not was_dark)

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return "thing/ward-dark" if thing.used else self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        if thing.used:
            return "It is dark, and bars nothing."
        return (
            f"Nothing can teleport into this room, up to {world.get(entity, OwnState).number('reach')} steps from here."
        )
