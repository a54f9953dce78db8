"""An entity's components to one record and back."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.engine.ecs.components.common import Identity, Pack, Position, Unsaved
from game.engine.ecs.components.creatures import (
    Acting,
    Body,
    Cooldowns,
    Intent,
    Mind,
    Never,
    Relics,
    Seat,
    Shape,
    Statuses,
    Talents,
    Turn,
)
from game.engine.ecs.components.story import Follower, Presence, Speaker, Trigger
from game.engine.ecs.components.things import (
    Exit,
    Heap,
    Lamp,
    Lever,
    Lock,
    Mask,
    OwnState,
    Person,
    Prize,
    Smoke,
    Thing,
    Trap,
    Vein,
    Weight,
)
from game.engine.ecs.ruleset import Ruleset
from game.saves.codec import common, creatures, story, things
from game.saves.schema.entities import EntityRecord


class Part(NamedTuple):
    key: str  # in EntityRecord
    write: Callable[[Any], object]
    read: Callable[[Any], object]


PARTS: dict[type, Part] = {
    Identity: Part("identity", common.write_identity, common.read_identity),
    Position: Part("position", common.write_position, common.read_position),
    Pack: Part("pack", common.write_pack, common.read_pack),
    Body: Part("body", creatures.write_body, creatures.read_body),
    Turn: Part("turn", creatures.write_turn, creatures.read_turn),
    Statuses: Part("statuses", creatures.write_statuses, creatures.read_statuses),
    Mind: Part("mind", creatures.write_mind, creatures.read_mind),
    Intent: Part("intent", creatures.write_intent, creatures.read_intent),
    Cooldowns: Part("cooldowns", creatures.write_cooldowns, creatures.read_cooldowns),
    Shape: Part("shape", creatures.write_shape, creatures.read_shape),
    Never: Part("never", lambda never: list(never.ids), lambda ids: Never(tuple(ids))),
    Talents: Part("talents", creatures.write_talents, creatures.read_talents),
    Relics: Part("relics", lambda relics: list(relics.ids), lambda ids: Relics(tuple(ids))),
    Seat: Part("seat", lambda seat: seat.number, Seat),
    Acting: Part("acting", lambda _: True, lambda _: Acting()),
    Thing: Part("thing", things.write_thing, things.read_thing),
    OwnState: Part("own_state", things.write_own_state, things.read_own_state),
    Lock: Part("lock", things.write_lock, things.read_lock),
    Heap: Part("heap", things.write_heap, things.read_heap),
    Prize: Part("prize", things.write_prize, things.read_prize),
    Trap: Part("trap", things.write_trap, things.read_trap),
    Lever: Part("lever", things.write_lever, things.read_lever),
    Weight: Part("weight", things.write_weight, things.read_weight),
    Lamp: Part("lamp", things.write_lamp, things.read_lamp),
    Exit: Part("exit", things.write_exit, things.read_exit),
    Mask: Part("mask", things.write_mask, things.read_mask),
    Vein: Part("vein", things.write_vein, things.read_vein),
    Smoke: Part("smoke", things.write_smoke, things.read_smoke),
    Person: Part("person", things.write_person, things.read_person),
    Presence: Part("presence", story.write_presence, story.read_presence),
    Speaker: Part("speaker", story.write_speaker, story.read_speaker),
    Trigger: Part("trigger", story.write_trigger, story.read_trigger),
    Follower: Part("follower", story.write_follower, story.read_follower),
}


def write_entity(components: Iterable[object], rules: Ruleset) -> EntityRecord:
    values: dict[str, Any] = {}
    for component in components:
        if type(component) is rules.making.sheet_type:
            values["sheet"] = rules.making.sheet_codec.write(component)
        elif not isinstance(component, Unsaved):
            part = PARTS[type(component)]
            values[part.key] = part.write(component)
    return EntityRecord(**values)


def read_entity(record: EntityRecord, rules: Ruleset) -> list[Any]:
    components: dict[type, Any] = {}
    for kind, part in PARTS.items():
        value = getattr(record, part.key)
        if value is not None and value is not False:
            components[kind] = part.read(value)
    if record.sheet is not None:
        components[rules.making.sheet_type] = rules.making.sheet_codec.read(record.sheet)
    return list(components.values())
