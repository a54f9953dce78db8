"""The ways into a level and out of it."""

from game.defs.level import Fixture, MapObject
from game.defs.properties import TEXT, Property, ValueType
from game.engine.combat.truces import leave_them_unaware
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.game import Place
from game.engine.ecs.components.things import Exit, Lamp, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option
from game.engine.messages.events import Noted
from game.engine.story.deeds import end_game


class StartKind(ObjectKind):
    id = Fixture.START
    footprint = Footprint.WALKED_OVER
    takes_conditions = False
    sprite = "thing/start"

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.name = "Entrance"


class ExitKind(ObjectKind):
    id = Fixture.EXIT
    properties = (
        Property("to", ValueType.MAP, field="to"),
        Property("back", ValueType.SWITCH, False, field="back"),
        Property("portal", ValueType.SWITCH, False, field="portal"),
        TEXT,
    )
    footprint = Footprint.WALKED_OVER
    one_a_square = True
    sprite = "thing/exit"
    shows_text = False

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Exit(placed.to, placed.back, placed.portal))

    def entered(self, world: World, mover: Creature, entity: int, stays: bool) -> None:
        if mover.mind is None and mover.up and stays and not world.terms.one_fight:
            _leave(world, entity)

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return "thing/portal" if world.get(entity, Exit).portal else self.sprite


def _leave(world: World, entity: int) -> None:
    way = world.get(entity, Exit)
    world.stop_walking()
    if not way.back:
        leave_them_unaware(world)
    if way.back and world.party.trail:
        world.departure = world.party.trail[-1]
    elif way.to:
        world.departure = Place(way.to)
    else:
        world.events.append(Noted("reaches-exit"))
        world.progress.ending = world.get(entity, Identity).text
        end_game(world, "won")


class ShortcutKind(ObjectKind):
    id = Fixture.SHORTCUT
    sprite = "thing/shortcut"
    visit = Option("shortcut", "Take the shortcut", "It leads to the others that the party has found.")

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.components.append(Lamp(radius=3, color=(150, 180, 255)))
