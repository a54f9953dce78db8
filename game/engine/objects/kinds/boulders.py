"""Boulders."""

from typing import ClassVar

from game.core.grid import distance
from game.defs.level import Fixture, MapObject
from game.defs.properties import Property, ValueType
from game.engine.ecs.components.things import Thing, Weight
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, Interaction, NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.messages.events import ThingChanged
from game.engine.objects.mechanisms import slide
from game.engine.space.walkability import is_free


def _push(world: World, actor: Creature, boulder: int) -> None:
    """It rolls on if there is room. If not, the pusher works round it, so that it never blocks a way for good."""
    square = world.square_of(boulder)
    pusher = actor if distance(actor.square, square) == 1 else world.actor
    here = pusher.square
    beyond = (2 * square[0] - here[0], 2 * square[1] - here[1])
    world.events.append(ThingChanged(boulder, "pushed", actor.id, Fixture.BOULDER))
    if is_free(world, beyond) and not world.grid.cuts_corner(square, beyond):
        slide(world, boulder, beyond)
    else:
        slide(world, boulder, here)
        world.board.move(world, pusher, square, "walk")


_PUSH = Interaction("Push", _push, takes_action=True)


class BoulderKind(ObjectKind):
    id = Fixture.BOULDER
    properties = (Property("weight", ValueType.POUNDS, 200.0, field="weight"),)
    footprint = Footprint.GIVES_WAY
    may_be_out_of_reach = True
    worked_by_levers = True
    sprite = "thing/boulder"
    does: ClassVar[Words] = {"pushed": ("{subject} shifts the boulder.", "plain")}
    happens: ClassVar[Words] = {"removed": ("The boulder sinks into the floor.", "note")}

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Weight(placed.weight))

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _PUSH

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        world.events.append(ThingChanged(entity, "removed", fixture=self.id))
        world.remove_thing(entity)

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        return f"It weighs {world.get(entity, Weight).pounds:,.10g} lb."
