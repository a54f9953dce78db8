"""Keeps what a map looks like, as a Scenery."""

import base64
from collections.abc import Collection
from pathlib import Path

from game.core.errors import InputError
from game.defs.scenery import Image, Layer, Scenery, Sprite, Tile, pack_cells
from game.maps.diagnostics.problems import quoted
from game.maps.tiled.formats.values import is_true
from game.maps.tiled.model import Drawing, DrawnLayer, DrawnObject, UsedTile


def build_scenery(drawing: Drawing, known_ids: Collection[int]) -> Scenery:
    tiles = [_tile(tile, drawing) for tile in drawing.tiles]
    layers = []
    for sheet in drawing.sheets:
        flat = sheet.layer
        if not flat.visible:
            continue
        sprites = [_sprite(thing, known_ids) for thing in _in_drawing_order(sheet) if thing.tile and thing.visible]
        if sheet.image:
            width, height = size = sheet.image.area[2:]
            sprites.append(Sprite(len(tiles), (flat.offset[0] + width / 2, flat.offset[1] + height / 2), size))
            tiles.append(Tile((sheet.image,), size))
        cells = pack_cells(sheet.cells) if any(sheet.cells) else ""
        if cells or sprites:
            layers.append(Layer(cells, tuple(sprites), flat.offset, flat.opacity, flat.tint, flat.repeat, flat.blend))
    squares = drawing.width, drawing.height
    images = tuple(map(_image, dict.fromkeys(frame.path for tile in tiles for frame in tile.frames)))
    return Scenery(
        *drawing.tile_size, *squares, tuple(tiles), tuple(layers), drawing.render_order, drawing.canvas, images
    )


def _image(path: str) -> Image:
    try:
        return Image(path, base64.b64encode(Path(path).read_bytes()).decode("ascii"))
    except OSError as error:
        raise InputError(f"the image {quoted(path)} can't be read ({error.strerror}). Save it again.") from None


def _tile(tile: UsedTile, drawing: Drawing) -> Tile:
    facts, flips = tile.facts, (tile.flip_x, tile.flip_y, tile.transposed)
    is_left_out = facts.marker or is_true(facts.properties.get("editor_only", ""))
    return Tile(facts.frames, drawing.drawn_size(facts), drawing.drawn_offset(facts), *flips, is_left_out)


def _in_drawing_order(sheet: DrawnLayer) -> list[DrawnObject]:
    if sheet.layer.draws_in_order:
        return list(sheet.things)
    return sorted(sheet.things, key=lambda thing: thing.shape.anchor[1])


def _sprite(thing: DrawnObject, known_ids: Collection[int]) -> Sprite:
    shape, object_id = thing.shape, thing.id if thing.id in known_ids else None
    return Sprite(thing.tile, shape.centre, shape.size, shape.rotation, thing.opacity, object_id)
