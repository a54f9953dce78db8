"""Levers. What a pull does to each target is up to the target's own class."""

from dataclasses import replace
from typing import ClassVar

from game.defs.level import Fixture, MapObject
from game.defs.properties import DEED, TARGET
from game.engine.ecs.components.things import Lever, Thing
from game.engine.ecs.object_kind import Interaction, NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import pull

_TARGET = replace(TARGET, if_unset='it works nothing. Set its "target" to a door, a chest, a trap or a light.')
_PULL = Interaction("Pull", pull, takes_action=True)


class LeverKind(ObjectKind):
    id = Fixture.LEVER
    properties = (_TARGET, DEED)
    fits_on_walls = True
    one_a_square = True
    sprite = "thing/lever"
    does: ClassVar[Words] = {"pulled": ("{subject} pulls the lever.", "plain")}

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Lever(placed.works))

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _PULL

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return "thing/lever-pulled" if thing.used else self.sprite
