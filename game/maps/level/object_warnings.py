"""Warns of an object that plays, but probably not as its maker meant."""

from game.core.forms import as_id
from game.defs.catalog import Catalog
from game.defs.level import Fixture
from game.defs.map_names import MAP_SUFFIXES
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.diagnostics.problems import Report, quoted
from game.maps.level.classes import keys_of, layer_names
from game.maps.level.vocabulary import (
    is_wall_class,
    is_wall_layer,
    layer_fixture,
    near_miss,
    words_in,
)
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnObject

# Other games' maps are full of the rest, such as "text" and "color".
_WIRING = (
    "to",
    "back",
    "portal",
    "target",
    "locked",
    "key",
    "dc",
    "secret",
    "gold",
    "items",
    "item",
    "drops",
    "deed",
    "after",
    "until",
    "dialogue",
    "wants",
)
_FROM_WEIGHT = ("hp", "hit_points", "health", "damage", "to_hit", "xp")
_UNSET = ("", "0", "false")


def warn_of_idle_properties(thing: DrawnObject, fixture: str, place: str, report: Report) -> None:
    """Those that are well spelt, but mean nothing to this class."""
    known = keys_of(fixture)
    for key, value in thing.properties.items():
        if key not in known and value not in _UNSET and (mend := _property_advice(key, value, fixture)):
            report.warn(place, f"the property {quoted(key)} means nothing to the class {quoted(fixture)}. {mend}")


def _property_advice(key: str, value: str, fixture: str) -> str | None:
    if value.casefold().endswith(MAP_SUFFIXES):
        return 'Only the "to" of an exit leads to another map.'
    if fixture == Fixture.MONSTER and key in _FROM_WEIGHT:
        return 'That follows from its "weight", "ac" and "die": see starvault monster.'
    if key in _WIRING:
        owners = ", ".join(other for other in OBJECT_KINDS if key in keys_of(other))
        return f"It belongs to: {owners}."
    return None


def warn_of_decoration(thing: DrawnObject, layer: FlatLayer, place: str, catalog: Catalog, report: Report) -> None:
    if catalog.adventure and (idle := [key for key in ("after", "until", "dialogue") if thing.properties.get(key)]):
        mend = 'Give it a class, such as "sign", "boulder" or "person". It keeps its picture.'
        report.warn(place, f"it is only decoration, so its {quoted(idle[0])} does nothing. {mend}")
    if is_wall_class(thing.class_name):
        return
    if thing.class_name:
        if advice := _class_advice(thing.class_name, layer, catalog):
            report.warn(place, advice)
    elif thing.shape.form != "text" and not is_wall_layer(layer):
        if "weight" in thing.properties or as_id(thing.properties.get("kind") or thing.name) in catalog.bestiary:
            report.warn(place, 'it has no class, so it is only decoration. For a monster, use the class "monster".')
        elif meant := next((word for word in words_in(layer.name) if word in layer_names()), None):
            mend = f"If each is a {layer_names()[meant]}, name the layer just {quoted(meant)}."
            report.warn(layer.place, f"its objects with no class are only decoration. {mend}")
        elif advice := near_miss("layer name", layer.name, layer_names()):
            report.warn(layer.place, advice)


def _class_advice(class_name: str, layer: FlatLayer, catalog: Catalog) -> str | None:
    ignored = f"the class {quoted(class_name)} means nothing here and is ignored."
    if as_id(class_name) in catalog.bestiary:
        return f'{ignored} For a monster, use the class "monster" with the kind {quoted(as_id(class_name))}.'
    if meant := layer_names().get(class_name.casefold()) or layer_fixture(layer):
        return f"{ignored} Did you mean {quoted(meant)}?"
    return near_miss("class", class_name, OBJECT_KINDS)


def warn_of_wide_door(thing: DrawnObject, drawing: Drawing, place: str, report: Report) -> None:
    """A picture may well be larger than its square. A rectangle was drawn to fill a gap."""
    squares = max(side / square for side, square in zip(thing.shape.size, drawing.tile_size, strict=True))
    if not thing.tile and squares > 1.5:
        report.warn(place, "it is drawn over several squares, but a door fills only one. Give each square a door.")
