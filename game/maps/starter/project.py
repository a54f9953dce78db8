"""The classes and drop-downs that Tiled shows for our objects."""

import json
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.catalog import shipped_catalog
from game.core.plans import ELEMENTS
from game.defs.level import Fixture, Lighting, Service
from game.defs.properties import AFTER, UNTIL, Property, ValueType
from game.engine.ecs.object_kind import ObjectKind
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.starter.drop_downs import OF_A_MONSTER, OF_PROPERTIES, listed_ids
from game.maps.writing.elements import as_bytes, child, tiled_type

# Tiled saves only what the maker changes, so each of these must be what the game assumes, or else empty.
_MONSTER_DEFAULTS: dict[str, object] = {
    **dict.fromkeys(("text", "kind", "behaviour", "drops", "element", "resists", "immune", "weak", "weapon"), ""),
    **dict.fromkeys(("sprite", "traits", "scores"), ""),
    **dict.fromkeys(("asleep", "scales"), False),
    **dict.fromkeys(("ac", "die", "boss_dice", "caster_level", "enchantment"), 0),
    "weight": 0.0,
    "party": 1,
}
_TILED_TYPES = {ValueType.MAP: "file", ValueType.OBJECT: "object", ValueType.COLOUR: "color", ValueType.POUNDS: "float"}
_COLOURS = {Fixture.START: "#ff55cc66", Fixture.EXIT: "#ff55cc66", Fixture.MONSTER: "#ffdd5544"}
_USUAL_COLOUR = "#ffe0b050"


class Member(NamedTuple):
    """A property, as a class in Tiled lists it."""

    name: str
    type: str
    default: object
    drop_down: str | None


def project() -> bytes:
    """Its drop-downs list only what the game ships."""
    enums: list[dict[str, object]] = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in _drop_downs().items()
    ]
    classes: list[dict[str, object]] = [
        {
            "name": kind.id,
            "type": "class",
            "color": _COLOURS.get(kind.id, _USUAL_COLOUR),
            "useAs": ["object", "tile"],
            "members": [_as_json(member) for member in _members(kind)],
        }
        for kind in OBJECT_KINDS.values()
    ]
    settings = {
        "folders": ["."],
        "objectTypesFile": "objecttypes.xml",
        "propertyTypes": [{"id": id_, **entry} for id_, entry in enumerate([*enums, *classes], 1)],
    }
    return json.dumps(settings, indent=2).encode() + b"\n"


def object_types() -> bytes:
    """The same classes, where Tiled 1.8 looks for them."""
    root = Element("objecttypes")
    for kind in OBJECT_KINDS.values():
        node = child(root, "objecttype", name=kind.id, color=_COLOURS.get(kind.id, _USUAL_COLOUR))
        for member in _members(kind):
            enum = {"propertytype": member.drop_down} if member.drop_down else {}
            child(node, "property", name=member.name, type=member.type, default=member.default, **enum)
    return as_bytes(root)


def _as_json(member: Member) -> dict[str, object]:
    entry = {"name": member.name, "type": member.type, "value": member.default}
    return entry | {"propertyType": member.drop_down} if member.drop_down else entry


def _drop_downs() -> dict[str, list[str]]:
    drop_downs = {
        **{name: ["", *ids] for name, ids in listed_ids(shipped_catalog()).items()},
        OF_PROPERTIES["holds"]: listed_ids(shipped_catalog())[OF_PROPERTIES["holds"]],  # it is never empty
        OF_PROPERTIES["element"]: ["", *ELEMENTS],
        OF_PROPERTIES["light"]: list(map(str, Lighting)),
        OF_PROPERTIES["service"]: ["", *Service],
    }
    for kind in OBJECT_KINDS.values():
        for declared in kind.properties:
            if declared.choices and (name := _drop_down_of(kind, declared)):
                drop_downs[name] = [*declared.choices] if declared.default else ["", *declared.choices]
    return drop_downs


def _drop_down_of(kind: ObjectKind, declared: Property) -> str | None:
    """A class's own setting shares no list, even with a property of the same name."""
    if declared.field or declared.type in (ValueType.STATUS, ValueType.SOUND, ValueType.VESSEL):
        return OF_PROPERTIES.get(declared.name)
    return f"{kind.id.capitalize()} {declared.name}" if declared.choices else None


def _members(kind: ObjectKind) -> list[Member]:
    members = []
    if kind.id == Fixture.MONSTER:
        for name, default in sorted(_MONSTER_DEFAULTS.items()):
            members.append(Member(name, tiled_type(name, default), default, OF_A_MONSTER.get(name)))
    for declared in (*kind.properties, *((AFTER, UNTIL) if kind.takes_conditions else ())):
        shown_as = _TILED_TYPES.get(declared.type) or tiled_type("", declared.default)
        members.append(Member(declared.name, shown_as, declared.default, _drop_down_of(kind, declared)))
    return members
