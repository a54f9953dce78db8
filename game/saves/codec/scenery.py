"""How a level looks, with its pictures, to records and back."""

from game.defs.scenery import Frame, Image, Layer, Scenery, Sprite, Tile
from game.saves.schema.scenery import FrameRecord, ImageRecord, LayerRecord, SceneryRecord, SpriteRecord, TileRecord


def _floats(pair: tuple[float, float]) -> tuple[float, float]:
    return float(pair[0]), float(pair[1])


def write_frame(frame: Frame) -> FrameRecord:
    return FrameRecord(path=frame.path, area=frame.area, colour_key=frame.colour_key, milliseconds=frame.milliseconds)


def read_frame(record: FrameRecord) -> Frame:
    return Frame(path=record.path, area=record.area, colour_key=record.colour_key, milliseconds=record.milliseconds)


def write_image(image: Image) -> ImageRecord:
    return ImageRecord(path=image.path, content=image.content)


def read_image(record: ImageRecord) -> Image:
    return Image(path=record.path, content=record.content)


def write_tile(tile: Tile) -> TileRecord:
    return TileRecord(
        frames=tuple(write_frame(frame) for frame in tile.frames),
        size=tile.size,
        offset=_floats(tile.offset),
        flip_x=tile.flip_x,
        flip_y=tile.flip_y,
        transposed=tile.transposed,
        marker=tile.marker,
    )


def read_tile(record: TileRecord) -> Tile:
    return Tile(
        frames=tuple(read_frame(frame) for frame in record.frames),
        size=record.size,
        offset=record.offset,
        flip_x=record.flip_x,
        flip_y=record.flip_y,
        transposed=record.transposed,
        marker=record.marker,
    )


def write_sprite(sprite: Sprite) -> SpriteRecord:
    return SpriteRecord(
        tile=sprite.tile,
        centre=_floats(sprite.centre),
        size=_floats(sprite.size),
        rotation=float(sprite.rotation),
        opacity=float(sprite.opacity),
        object_id=sprite.object_id,
    )


def read_sprite(record: SpriteRecord) -> Sprite:
    return Sprite(
        tile=record.tile,
        centre=record.centre,
        size=record.size,
        rotation=record.rotation,
        opacity=record.opacity,
        object_id=record.object_id,
    )


def write_layer(layer: Layer) -> LayerRecord:
    return LayerRecord(
        cells=layer.cells,
        sprites=tuple(write_sprite(sprite) for sprite in layer.sprites),
        offset=_floats(layer.offset),
        opacity=float(layer.opacity),
        tint=layer.tint,
        repeat=layer.repeat,
        blend=layer.blend,
    )


def read_layer(record: LayerRecord) -> Layer:
    return Layer(
        cells=record.cells,
        sprites=tuple(read_sprite(sprite) for sprite in record.sprites),
        offset=record.offset,
        opacity=record.opacity,
        tint=record.tint,
        repeat=record.repeat,
        blend=record.blend,
    )


def write_scenery(scenery: Scenery) -> SceneryRecord:
    return SceneryRecord(
        tile_width=scenery.tile_width,
        tile_height=scenery.tile_height,
        width=scenery.width,
        height=scenery.height,
        tiles=tuple(write_tile(tile) for tile in scenery.tiles),
        layers=tuple(write_layer(layer) for layer in scenery.layers),
        render_order=scenery.render_order,
        canvas=scenery.canvas,
        images=tuple(write_image(image) for image in scenery.images),
    )


def read_scenery(record: SceneryRecord) -> Scenery:
    return Scenery(
        tile_width=record.tile_width,
        tile_height=record.tile_height,
        width=record.width,
        height=record.height,
        tiles=tuple(read_tile(tile) for tile in record.tiles),
        layers=tuple(read_layer(layer) for layer in record.layers),
        render_order=record.render_order,
        canvas=record.canvas,
        images=tuple(read_image(image) for image in record.images),
    )
