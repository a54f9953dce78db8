"""How a level looks, with its pictures."""

from game.core.records import Record


class FrameRecord(Record):
    path: str
    area: tuple[int, int, int, int]
    colour_key: tuple[int, int, int, int] | None
    milliseconds: int


class ImageRecord(Record):
    path: str
    content: str


class TileRecord(Record):
    frames: tuple[FrameRecord, ...]
    size: tuple[int, int]
    offset: tuple[float, float]
    flip_x: bool
    flip_y: bool
    transposed: bool
    marker: bool


class SpriteRecord(Record):
    tile: int
    centre: tuple[float, float]
    size: tuple[float, float]
    rotation: float
    opacity: float
    object_id: int | None


class LayerRecord(Record):
    cells: str
    sprites: tuple[SpriteRecord, ...]
    offset: tuple[float, float]
    opacity: float
    tint: tuple[int, int, int, int]
    repeat: tuple[bool, bool]
    blend: str


class SceneryRecord(Record):
    tile_width: int
    tile_height: int
    width: int
    height: int
    tiles: tuple[TileRecord, ...]
    layers: tuple[LayerRecord, ...]
    render_order: str
    canvas: tuple[int, int]
    images: tuple[ImageRecord, ...]
