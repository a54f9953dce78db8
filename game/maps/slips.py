"""Warns of what was probably meant to be in play, but is only decoration."""

from game.content.monsters import bestiary
from game.engine.forms import as_id
from game.engine.level import Fixture
from game.maps.problems import Report, quoted
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, Thing, square_words
from game.maps.vocabulary import CLASSES, LAYER_NAMES, is_wall_layer, layer_fixture, near_miss, words_in

_AS_GOOD_PAINTED = frozenset({Fixture.LIGHT, Fixture.PLANT, Fixture.SIGN})


def warn_of_decoration(thing: Thing, layer: FlatLayer, place: str, report: Report) -> None:
    if thing.class_name:
        if advice := _class_advice(thing.class_name, layer):
            report.warn(place, advice)
    elif thing.shape.form != "text" and not is_wall_layer(layer):
        if "weight" in thing.properties or as_id(thing.properties.get("kind") or thing.name) in bestiary():
            report.warn(place, 'it has no class, so it is only decoration. For a monster, use the class "monster".')
        elif meant := next((word for word in words_in(layer.name) if word in LAYER_NAMES), None):
            mend = f"If each is a {LAYER_NAMES[meant]}, name the layer just {quoted(meant)}."
            report.warn(layer.place, f"its objects with no class are only decoration. {mend}")
        elif advice := near_miss("layer name", layer.name, LAYER_NAMES):
            report.warn(layer.place, advice)


def _class_advice(class_name: str, layer: FlatLayer) -> str | None:
    ignored = f"the class {quoted(class_name)} means nothing here and is ignored."
    if as_id(class_name) in bestiary():
        return f'{ignored} For a monster, use the class "monster" with the kind {quoted(as_id(class_name))}.'
    if meant := LAYER_NAMES.get(class_name.casefold()) or layer_fixture(layer):
        return f"{ignored} Did you mean {quoted(meant)}?"
    return near_miss("class", class_name, CLASSES)


def warn_of_painted_objects(drawing: Drawing, report: Report) -> None:
    """A maker's own tile can't leave a tile layer to move or to open, as a marker does."""
    classed = {
        index: fixture
        for index, tile in enumerate(drawing.tiles)
        if (fixture := CLASSES.get(tile.facts.class_name.casefold()))
        and not (tile.facts.marker or fixture in _AS_GOOD_PAINTED)
    }
    for sheet in drawing.sheets if classed else ():
        for fixture, index in {classed[index]: index for index in sorted(classed.keys() & set(sheet.cells))}.items():
            y, x = divmod(sheet.cells.index(index), drawing.width)
            fault = f"a tile of class {quoted(fixture)} is only decoration on a tile layer."
            place = f"{sheet.layer.place}, {square_words((x, y), drawing.origin)}"
            report.warn(place, f"{fault} Put it on an object layer with Insert Tile.")


def warn_of_wide_door(thing: Thing, drawing: Drawing, place: str, report: Report) -> None:
    """A picture may well be larger than its square. A rectangle was drawn to fill a gap."""
    squares = max(side / square for side, square in zip(thing.shape.size, drawing.tile_size, strict=True))
    if not thing.tile and squares > 1.5:
        report.warn(place, "it is drawn over several squares, but a door fills only one. Give each square a door.")
