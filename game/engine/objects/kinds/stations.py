"""Places where the party rests, stores gear or works. The ruleset says what a workshop and a forge offer."""

from game.defs.level import Fixture, MapObject
from game.defs.properties import COLOR, RADIUS
from game.engine.ecs.components.things import Lamp
from game.engine.ecs.object_kind import NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option


class CampKind(ObjectKind):
    id = Fixture.CAMP
    properties = (RADIUS, COLOR)
    sprite = "thing/camp"
    visit = Option("rest", "Rest", "A safe place to rest.")

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Lamp(placed.radius, placed.color))


class StashKind(ObjectKind):
    id = Fixture.STASH
    layer_names = ("stashes",)
    sprite = "thing/stash"
    visit = Option("stash", "Store or fetch gear", "What the party leaves here is safe.")


class WorkshopKind(ObjectKind):
    id = Fixture.WORKSHOP
    sprite = "thing/workshop"


class ForgeKind(ObjectKind):
    id = Fixture.FORGE
    sprite = "thing/forge"
