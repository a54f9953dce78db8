"""The example of a class of map object in docs/extending.md. The game doesn't have it."""

from typing import ClassVar

from game.defs.properties import Property, ValueType
from game.engine.ecs.components.things import OwnState, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Interaction, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.objects.mechanisms import change


def _drinks_left(world: World, fountain: int) -> int:
    state = world.get(fountain, OwnState)
    return state.number("amount") - state.number("drunk")


def _drink(world: World, actor: Creature, fountain: int) -> None:
    state = world.get(fountain, OwnState)
    state.values["drunk"] = state.number("drunk") + 1
    change(world, fountain, "drunk", actor, used=_drinks_left(world, fountain) == 0)
    world.rules.health.heal(world, actor, 3)


class FountainKind(ObjectKind):
    id = "fountain"
    properties = (Property("amount", ValueType.WHOLE, default=3, least=1, most=20),)
    initial_state: ClassVar = {"drunk": 0}
    worked_by_levers = True
    does: ClassVar[Words] = {"drunk": ("{subject} drinks from the fountain.", "good")}
    happens: ClassVar[Words] = {"refilled": ("Water gushes into the fountain.", "note")}

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return None if thing.used else Interaction("Drink from", _drink, takes_action=True)

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        world.get(entity, OwnState).values["drunk"] = 0
        change(world, entity, "refilled", None, used=False)

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        return "It is dry." if thing.used else f"Drinks left: {_drinks_left(world, entity)}."
