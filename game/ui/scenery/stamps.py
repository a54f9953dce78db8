"""Lists what must be drawn, and where, to fill a rectangle of a map."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.defs.scenery import Layer, Scenery, Sprite, unpack_cells
from game.ui.scenery.pictures import Pictures, turned_size

Stamp = tuple[int, pygame.Surface, tuple[int, int]]  # the tile, its picture, and its top left in the rectangle


@dataclass(frozen=True, slots=True)
class _Reach:
    """How far a layer's tiles spill past their own squares, in pixels."""

    left: float
    right: float
    up: float
    down: float


class LayerStamps:
    def __init__(self, scenery: Scenery, layer: Layer, pictures: Pictures, in_play: bool) -> None:
        self._scenery, self._layer, self._pictures = scenery, layer, pictures
        self._cells = unpack_cells(layer.cells) if layer.cells else []
        self._shown = {index for index in set(self._cells) if index and not (in_play and scenery.tiles[index].marker)}
        self._sprites = [
            sprite
            for sprite in layer.sprites
            if not (in_play and (sprite.object_id is not None or scenery.tiles[sprite.tile].marker))
        ]
        self._boxes = [_box(sprite) for sprite in self._sprites]
        tiles = [scenery.tiles[index] for index in self._shown]
        sizes = [tile.size[:: -1 if tile.transposed else 1] for tile in tiles]
        self._reach = _Reach(
            max((-tile.offset[0] for tile in tiles), default=0),
            max((t.offset[0] + size[0] for t, size in zip(tiles, sizes, strict=True)), default=0) - scenery.tile_width,
            max((size[1] - t.offset[1] for t, size in zip(tiles, sizes, strict=True)), default=0) - scenery.tile_height,
            max((tile.offset[1] for tile in tiles), default=0),
        )
        self.blend = layer.blend
        self.overlaps = len(self._sprites) > 1 or any(
            size[0] > scenery.tile_width or size[1] > scenery.tile_height or tile.offset != tiles[0].offset
            for tile, size in zip(tiles, sizes, strict=True)
        )

    def within(self, area: pygame.Rect, milliseconds: int) -> Iterator[Stamp]:
        if self._shown:
            yield from self._cell_stamps(area, milliseconds)
        repeat = self._layer.repeat
        touching = range(len(self._sprites)) if any(repeat) else pygame.FRect(area).collidelistall(self._boxes)
        for sprite in (self._sprites[index] for index in touching):
            picture = self._pictures.of_sprite(sprite, self._layer, milliseconds)
            left = _nearest(sprite.centre[0] - picture.width / 2) - area.left
            top = _nearest(sprite.centre[1] - picture.height / 2) - area.top
            for y in _places(top, picture.height, area.height, repeat[1]):
                for x in _places(left, picture.width, area.width, repeat[0]):
                    yield sprite.tile, picture, (x, y)

    def _cell_stamps(self, area: pygame.Rect, milliseconds: int) -> Iterator[Stamp]:
        scenery, reach = self._scenery, self._reach
        across, down = scenery.tile_width, scenery.tile_height
        left, top = area.left - self._layer.offset[0], area.top - self._layer.offset[1]
        columns = _squares(left - reach.right, left + area.width + reach.left, across, scenery.width)
        rows = _squares(top - reach.down, top + area.height + reach.up, down, scenery.height)
        placed: dict[int, tuple[pygame.Surface, int, int]] = {}
        for row in rows[:: -1 if scenery.render_order.endswith("up") else 1]:
            for column in columns[:: -1 if scenery.render_order.startswith("left") else 1]:
                index = self._cells[row * scenery.width + column]
                if index not in self._shown:
                    continue
                if index not in placed:
                    picture = self._pictures.of_cell(index, self._layer, milliseconds)
                    x, y = scenery.tiles[index].offset
                    placed[index] = picture, _nearest(x - left), _nearest(y + down - picture.height - top)
                picture, x, y = placed[index]
                x, y = x + column * across, y + row * down
                if -picture.width < x < area.width and -picture.height < y < area.height:
                    yield index, picture, (x, y)


def _box(sprite: Sprite) -> pygame.FRect:
    width, height = turned_size(sprite.size, sprite.rotation)
    return pygame.FRect(sprite.centre[0] - width / 2, sprite.centre[1] - height / 2, width, height).inflate(4, 4)


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)


def _squares(start: float, stop: float, size: int, count: int) -> range:
    return range(max(0, math.floor(start / size)), min(count, math.ceil(stop / size)))


def _places(start: int, length: int, room: int, repeats: bool) -> range:
    if repeats:
        return range(-(-start % length), room, length)
    return range(start, start + 1) if -length < start < room else range(0)
