"""Monsters, and the waypoints of their patrols. Neither becomes a thing."""

from game.defs.level import Fixture
from game.defs.properties import BAND, DEED, DIALOGUE, TARGET, Property, ValueType
from game.engine.ecs.object_kind import Footprint, ObjectKind


class MonsterKind(ObjectKind):
    id = Fixture.MONSTER
    # It also takes every key of the bestiary.
    properties = (TARGET, DEED, DIALOGUE, BAND, Property("hostile", ValueType.SWITCH, False, field="hostile"))
    targets = (Fixture.WAYPOINT,)
    layer_names = ("enemy", "enemies")
    footprint = Footprint.NO_THING
    one_a_square = True
    worked_by_levers = True


class WaypointKind(ObjectKind):
    id = Fixture.WAYPOINT
    properties = (TARGET,)
    targets = (Fixture.WAYPOINT,)
    footprint = Footprint.NO_THING
    may_be_out_of_reach = True
    takes_conditions = False
