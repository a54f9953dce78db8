"""The classes and drop-downs that Tiled shows for our objects."""

import json
from xml.etree.ElementTree import Element

from game.content.behaviours import behaviours
from game.content.loot import gear_ids
from game.content.monsters import bestiary
from game.defs.level import Fixture, Lighting, Service
from game.maps.level.properties import HOARDS, pictures
from game.maps.level.vocabulary import KEYS
from game.maps.writing.elements import as_bytes, child, tiled_type

ENUMS = {
    "kind": "Kind",
    "behaviour": "Behaviour",
    "item": "Item",
    "hoard": "Hoard",
    "light": "Lighting",
    "service": "Service",
    "sprite": "Folk",
}
# Tiled saves only what the maker changes, so each of these must be what the game assumes, or else empty.
_DEFAULTS: dict[str, object] = {
    **dict.fromkeys(("to", "key", "item", "items", "hoard", "text", "kind", "behaviour", "drops"), ""),
    **dict.fromkeys(("sprite", "service", "deed", "after", "thanks"), ""),
    **dict.fromkeys(("back", "portal", "locked", "secret", "asleep", "scales"), False),
    **dict.fromkeys(("dc", "gold", "target", "xp", "ac", "die", "boss_dice", "caster_level", "enchantment"), 0),
    **{"weight": 0.0, "party": 1, "damage": "1d6", "radius": 5, "color": "#ffffbe78", "lit": True},
}
_COLOURS = {Fixture.START: "#ff55cc66", Fixture.EXIT: "#ff55cc66", Fixture.MONSTER: "#ffdd5544"}
_USUAL_COLOUR = "#ffe0b050"


def project() -> bytes:
    choices = {
        "kind": ["", *sorted(bestiary())],
        "behaviour": ["", *sorted(behaviours())],
        "item": ["", *sorted(gear_ids())],
        "hoard": ["", *HOARDS],
        "light": list(Lighting),
        "service": ["", *Service],
        "sprite": ["", *sorted(pictures("folk/"))],
    }
    enums: list[dict[str, object]] = [
        {"name": ENUMS[key], "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for key, values in choices.items()
    ]
    classes: list[dict[str, object]] = [
        {
            "name": fixture,
            "type": "class",
            "color": _COLOURS.get(fixture, _USUAL_COLOUR),
            "useAs": ["object", "tile"],
            "members": [
                {"name": key, "type": tiled_type(key, value), "value": value}
                | ({"propertyType": ENUMS[key]} if key in ENUMS else {})
                for key, value in _members(fixture).items()
            ],
        }
        for fixture in KEYS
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
    for fixture in KEYS:
        node = child(root, "objecttype", name=fixture, color=_COLOURS.get(fixture, _USUAL_COLOUR))
        for key, value in _members(fixture).items():
            enum = {"propertytype": ENUMS[key]} if key in ENUMS else {}
            child(node, "property", name=key, type=tiled_type(key, value), default=value, **enum)
    return as_bytes(root)


def _members(fixture: str) -> dict[str, object]:
    defaults = _DEFAULTS | ({"weight": 200.0} if fixture == Fixture.BOULDER else {})
    if fixture == Fixture.MONSTER:  # the drop-down of sprites lists only folk
        del defaults["sprite"]
    return {key: defaults[key] for key in KEYS[fixture] if key in defaults}
