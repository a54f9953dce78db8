"""Warns of tiles and layers that play, but probably not as their maker meant."""

from game.core.errors import nearest
from game.defs.level import Fixture
from game.maps.diagnostics.problems import Report, quoted
from game.maps.level.classes import class_named
from game.maps.level.vocabulary import (
    WALL_WORDS,
    is_wall_layer,
    words_in,
)
from game.maps.tiled.model import Drawing, square_words

_AS_GOOD_PAINTED = frozenset({Fixture.LIGHT, Fixture.PLANT, Fixture.SIGN})
_EASILY_MISSPELT = ("collision", "collisions", "collider", "colliders", "obstacle", "obstacles")
_VERY_NEAR = 0.85  # "collections" is no slip


def warn_of_painted_objects(drawing: Drawing, report: Report) -> None:
    """A maker's own tile can't leave a tile layer to move or to open, as a marker does."""
    classed = {
        index: fixture
        for index, tile in enumerate(drawing.tiles)
        if (fixture := class_named(tile.facts.class_name)) and not (tile.facts.marker or fixture in _AS_GOOD_PAINTED)
    }
    for sheet in drawing.sheets if classed else ():
        for fixture, index in {classed[index]: index for index in sorted(classed.keys() & set(sheet.cells))}.items():
            y, x = divmod(sheet.cells.index(index), drawing.width)
            fault = f"a tile of class {quoted(fixture)} is only decoration on a tile layer."
            place = f"{sheet.layer.place}, {square_words((x, y), drawing.origin)}"
            report.warn(place, f"{fault} Put it on an object layer with Insert Tile.")


def warn_of_misspelt_walls(drawing: Drawing, report: Report) -> None:
    for sheet in drawing.sheets:
        if is_wall_layer(sheet.layer):
            continue
        labels = {*sheet.layer.names, *sheet.layer.classes, *(thing.class_name for thing in sheet.things)}
        for word in sorted({word for label in labels for word in words_in(label)} - WALL_WORDS):
            if meant := nearest(word[:40], _EASILY_MISSPELT, _VERY_NEAR):
                report.warn(sheet.layer.place, f"{quoted(word)} makes no walls. Did you mean {quoted(meant)}?")


def warn_of_small_tiles(drawing: Drawing, report: Report) -> None:
    """Tiled offers a new map squares of 32 pixels, whatever its tiles will be."""
    painted = {index for sheet in drawing.sheets for index in set(sheet.cells) if index}
    width, height = max((drawing.drawn_size(drawing.tiles[index].facts) for index in painted), default=(0, 0))
    across, down = drawing.tile_size
    if 0 < width * 2 <= across and 0 < height * 2 <= down:
        fault = f"its squares are {across} × {down} pixels and its tiles only {width} × {height}, so gaps will show."
        report.warn("", f"{fault} Set Tile Width and Tile Height in Map Properties.")
