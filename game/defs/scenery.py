"""How a level looks, as plain data. The rules never read it. Lengths are in the map's own pixels."""

import base64
import struct
import zlib
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field

Colour = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)


@dataclass(frozen=True, slots=True)
class Frame:
    """A rectangle of an image file."""

    path: str
    area: tuple[int, int, int, int]
    colour_key: Colour | None = None  # drawn as transparent
    milliseconds: int = 0


@dataclass(frozen=True, slots=True)
class Image:
    """An image file as it was when the map was read, so that a save needs no other file."""

    path: str
    content: str = field(repr=False)  # in base 64


@dataclass(frozen=True, slots=True)
class Tile:
    frames: tuple[Frame, ...] = ()  # several if it is animated
    size: tuple[int, int] = (0, 0)  # as drawn on a tile layer, before any flip
    offset: tuple[float, float] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False  # x and y swap before the flips
    marker: bool = False  # stands for an object or a surface in the editor, and is not drawn in play


@dataclass(frozen=True, slots=True)
class Sprite:
    """A tile object, or an image layer's image."""

    tile: int  # an index into Scenery.tiles
    centre: tuple[float, float]
    size: tuple[float, float]
    rotation: float = 0  # degrees clockwise about the centre
    opacity: float = 1
    object_id: int | None = None  # the MapObject that this shows


@dataclass(frozen=True, slots=True)
class Layer:
    """A visible layer, with all that it takes from the groups round it."""

    cells: str = ""  # packed indices into Scenery.tiles, row by row
    sprites: tuple[Sprite, ...] = ()  # in drawing order
    offset: tuple[float, float] = (0, 0)  # of the cells
    opacity: float = 1
    tint: Colour = WHITE
    repeat: tuple[bool, bool] = (False, False)  # of the sprites, across and down
    blend: str = "normal"  # how it mixes with the layers below, by Tiled's name for the mode


@dataclass(frozen=True, slots=True)
class Scenery:
    tile_width: int
    tile_height: int
    width: int = 0  # in squares
    height: int = 0
    tiles: tuple[Tile, ...] = ()  # the first is the empty one
    layers: tuple[Layer, ...] = ()  # from the bottom up
    render_order: str = "right-down"
    canvas: tuple[int, int] = (0, 0)  # where the editor's top left corner lies
    images: tuple[Image, ...] = ()  # all that the tiles are cut from


def pack_cells(cells: Sequence[int]) -> str:
    return base64.b64encode(zlib.compress(struct.pack(f"<{len(cells)}I", *cells), 1)).decode("ascii")


def unpack_cells(packed: str) -> "array[int]":
    raw = zlib.decompress(base64.b64decode(packed))
    return array("I", struct.unpack(f"<{len(raw) // 4}I", raw))
