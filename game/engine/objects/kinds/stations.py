"""Places where the party rests, stores gear or works. The ruleset says what a workshop and a forge offer."""

from typing import ClassVar

from game.defs.level import Fixture, MapObject
from game.defs.properties import COLOR, RADIUS, TEXT, Property, ValueType
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.things import Lamp, OwnState, Thing
from game.engine.ecs.object_kind import NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option

SUPPLIES, NIGHTS_SPENT = "supplies", "nights-spent"


def supplies_at(world: World, camp: int) -> int | None:
    """The nights that are left. None for a camp that never runs out."""
    state = world.find(camp, OwnState)
    if state is None or not state.values.get(SUPPLIES):
        return None
    return state.number(SUPPLIES) - state.number(NIGHTS_SPENT)


class CampKind(ObjectKind):
    id = Fixture.CAMP
    properties = (RADIUS, COLOR, Property(SUPPLIES, ValueType.WHOLE, 0, most=99), TEXT)
    initial_state: ClassVar = {NIGHTS_SPENT: 0}
    sprite = "thing/camp"
    visit = Option("rest", "Rest", "A safe place to rest.")

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Lamp(placed.radius, placed.color))

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        left, text = supplies_at(world, entity), world.get(entity, Identity).text
        if left is None:
            return text
        nights = "one night" if left == 1 else f"{left} nights"
        return f"It has supplies for {nights}. {text}".strip() if left else "Its supplies are gone."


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
