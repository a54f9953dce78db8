"""A Tiled map once it is read: one finite grid, no groups, no templates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.core.grid import Square
from game.defs.scenery import Frame
from game.maps.tiled.formats.values import Properties
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.shapes import Point, Shape


@dataclass(frozen=True, slots=True)
class TileFacts:
    place: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)  # its own, over its class's
    own_properties: Properties = field(default_factory=dict)
    colliders: tuple[Shape, ...] = ()
    frames: tuple[Frame, ...] = ()
    size: tuple[int, int] = (0, 0)  # of its picture
    offset: Point = (0, 0)
    alignment: str = ""
    fits_grid: bool = False
    keeps_aspect: bool = False
    marker: bool = False


@dataclass(frozen=True, slots=True)
class UsedTile:
    facts: TileFacts = field(default_factory=TileFacts)
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False


@dataclass(frozen=True, slots=True)
class DrawnObject:
    """An object of any class, or of none."""

    id: int
    name: str
    class_name: str
    properties: Properties  # its own, over its template's, over its tile's, over its class's
    shape: Shape  # in pixels from the top left of square (0, 0)
    tile: int = 0
    visible: bool = True
    opacity: float = 1
    text: str = ""  # of a text object
    from_class: frozenset[str] = frozenset()  # the properties that only its class gives


@dataclass(frozen=True, slots=True)
class DrawnLayer:
    """One layer's contents. Its offset is from the top left of square (0, 0)."""

    layer: FlatLayer
    cells: Sequence[int] = ()  # indices into Drawing.tiles
    things: tuple[DrawnObject, ...] = ()
    image: Frame | None = None


@dataclass(frozen=True, slots=True)
class Drawing:
    width: int
    height: int
    tile_size: tuple[int, int]
    origin: Square  # what the editor calls square (0, 0)
    canvas: tuple[int, int]
    render_order: str
    properties: Properties
    tiles: tuple[UsedTile, ...]  # the first is the empty one
    sheets: tuple[DrawnLayer, ...]
    defaults: Properties = field(default_factory=dict)  # from the map's class

    def things(self) -> Iterator[tuple[FlatLayer, DrawnObject]]:
        return ((sheet.layer, thing) for sheet in self.sheets for thing in sheet.things)

    def square_at(self, point: Point) -> Square:
        return math.floor(point[0] / self.tile_size[0]), math.floor(point[1] / self.tile_size[1])

    def drawn_size(self, facts: TileFacts) -> tuple[int, int]:
        """How large a tile is on a tile layer."""
        if not facts.fits_grid or 0 in facts.size:
            return facts.size
        if not facts.keeps_aspect:
            return self.tile_size
        scale = min(self.tile_size[0] / facts.size[0], self.tile_size[1] / facts.size[1])
        return round(facts.size[0] * scale), round(facts.size[1] * scale)

    def drawn_offset(self, facts: TileFacts) -> Point:
        """From the bottom left of a tile's square to the bottom left of its picture."""
        if not facts.fits_grid or 0 in facts.size:
            return facts.offset
        width, height = self.drawn_size(facts)
        return (
            facts.offset[0] * width / facts.size[0] + (self.tile_size[0] - width) / 2,
            facts.offset[1] * height / facts.size[1] - (self.tile_size[1] - height) / 2,
        )


def whole_squares(offset: Point, tile_size: tuple[int, int]) -> Square:
    """How far an offset moves the centre of a square."""
    return math.floor(offset[0] / tile_size[0] + 0.5), math.floor(offset[1] / tile_size[1] + 0.5)


def square_words(square: Square, origin: Square) -> str:
    words = f"square ({square[0]}, {square[1]})"
    return (
        words if origin == (0, 0) else f"{words}, which Tiled calls ({square[0] + origin[0]}, {square[1] + origin[1]})"
    )
