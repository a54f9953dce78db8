"""Barrels and braziers. One that is `used` lies in pieces, and no longer blocks its square."""

from typing import ClassVar

from game.core.grid import distance
from game.defs.level import Fixture, MapObject
from game.defs.properties import COLOR, RADIUS, Property, ValueType
from game.defs.surfaces import COALS
from game.engine.ecs.components.things import Lamp, OwnState, Thing, Weight
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, Interaction, NewThing, ObjectKind, Words
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.world import World
from game.engine.ground.changes import bring_about
from game.engine.ground.consequences import of_striking
from game.engine.ground.vessels import HOLDS, vessel_of


def _of_tipping(world: World, actor: Creature, entity: int) -> Upshot:
    """Outside a fight, a hero further back works from where the leader stands."""
    tipper = actor if distance(actor.square, world.square_of(entity)) == 1 else world.actor
    return of_striking(world, entity, tipper.square, tips=True)


def _tip(world: World, actor: Creature, entity: int) -> None:
    bring_about(world, _of_tipping(world, actor, entity), actor)


_TIP = Interaction("Tip over", _tip, takes_action=True, upshot=_of_tipping, icon="icon/tip")


class VesselKind(ObjectKind):
    footprint = Footprint.GIVES_WAY
    may_be_out_of_reach = True
    one_a_square = True
    is_vessel = True
    worked_by_levers = True
    does: ClassVar[Words] = {
        "tipped": ("{subject} sends it over: {target}.", "plain"),
        "broken": ("{subject} bursts it open: {target}.", "plain"),
        "exploded": ("{subject} sets it off: {target} blows up!", "note"),
    }
    happens: ClassVar[Words] = {
        "tipped": ("{target} topples.", "note"),
        "broken": ("{target} bursts.", "note"),
        "exploded": ("{target} blows up!", "note"),
    }

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        vessel = world.rules.catalog.vessels[str({**self.initial_state, **dict(placed.settings)}[HOLDS])]
        new.name = new.name if new.is_named else vessel.name
        new.components.append(Weight(vessel.pounds))

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return None if thing.used else _TIP

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        bring_about(world, of_striking(world, entity, world.square_of(entity)), None)

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        vessel = vessel_of(world, entity)
        return f"{vessel.text} It weighs {vessel.pounds:,.10g} lb." if vessel else "It is empty."


class BarrelKind(VesselKind):
    id = Fixture.BARREL
    properties = (Property(HOLDS, ValueType.VESSEL, "water"),)
    initial_state: ClassVar = {HOLDS: "water"}
    sprite = "thing/barrel-water"

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return "thing/barrel-broken" if thing.used else f"thing/barrel-{world.get(entity, OwnState).values[HOLDS]}"


class BrazierKind(VesselKind):
    id = Fixture.BRAZIER
    properties = (RADIUS, COLOR)
    initial_state: ClassVar = {HOLDS: COALS}
    sprite = "thing/brazier"

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        super().spawn(world, placed, new)
        new.components.append(Lamp(placed.radius, placed.color))

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        return "thing/brazier-tipped" if thing.used else self.sprite
