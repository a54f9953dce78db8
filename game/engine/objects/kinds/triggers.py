"""Triggers. One never becomes a thing, so nobody can see or find it."""

from game.defs.level import Fixture
from game.defs.properties import BAND, DC, DEED, DIALOGUE, TARGET, TEXT_BY_RULESET, Property, ValueType
from game.engine.ecs.object_kind import Footprint, ObjectKind


class TriggerKind(ObjectKind):
    id = Fixture.TRIGGER
    properties = (
        DEED,
        TEXT_BY_RULESET,
        DIALOGUE,
        BAND,
        TARGET,
        Property("damage", ValueType.DICE),
        Property("status", ValueType.STATUS),
        Property("seconds", ValueType.WHOLE, 0, most=100_000),  # 0 for the usual minute
        DC,
        Property("lays", ValueType.SURFACE),
        Property("mends", ValueType.WHOLE, 0, most=100),
        Property("sound", ValueType.SOUND),
        Property("repeats", ValueType.SWITCH, False),
        Property("anywhere", ValueType.SWITCH, False),
    )
    footprint = Footprint.NO_THING
    fits_on_walls = True
    may_be_out_of_reach = True
