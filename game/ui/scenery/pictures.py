"""Cuts tiles from their images, then flips, tints, sizes and turns them."""

import base64
import io
import math
from functools import partial

import pygame

from game.defs.scenery import WHITE, Colour, Frame, Layer, Scenery, Sprite, Tile
from game.ui.scenery.surfaces import SurfaceCache, blank

_CACHE_BYTES = 64 * 2**20
_MOST_PIXELS = 4096 * 4096  # of a stretched or turned sprite


class Pictures:
    def __init__(self, scenery: Scenery) -> None:
        self._tiles = scenery.tiles
        self._files = {image.path: image.content for image in scenery.images}
        self._images: dict[str, pygame.Surface] = {}
        self._cache = SurfaceCache(_CACHE_BYTES)

    def of_cell(self, index: int, layer: Layer, milliseconds: int) -> pygame.Surface:
        tile = self._tiles[index]
        size = (tile.size[1], tile.size[0]) if tile.transposed else tile.size
        return self._get(index, milliseconds, size, 0, _shade(layer, 1))

    def of_sprite(self, sprite: Sprite, layer: Layer, milliseconds: int) -> pygame.Surface:
        size = max(1, round(sprite.size[0])), max(1, round(sprite.size[1]))
        return self._get(sprite.tile, milliseconds, size, sprite.rotation % 360, _shade(layer, sprite.opacity))

    def _get(self, index: int, time: int, size: tuple[int, int], rotation: float, shade: Colour) -> pygame.Surface:
        tile = self._tiles[index]
        frame = frame_number(tile, time)
        key = index, frame, size, rotation, shade
        return self._cache.get(key, partial(self._make, tile, frame, size, rotation, shade))

    def _make(self, tile: Tile, frame: int, size: tuple[int, int], rotation: float, shade: Colour) -> pygame.Surface:
        turned = turned_size(size, rotation)
        changed = rotation or not tile.frames or size != tile.frames[frame].area[2:]
        if not tile.frames or (changed and turned[0] * turned[1] > _MOST_PIXELS):
            return blank((1, 1))
        picture = self._cut(tile.frames[frame])
        if shade[:3] != WHITE[:3]:
            _back_with_white(picture)
        picture.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        picture = picture.premul_alpha()
        if tile.transposed:
            picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
        if tile.flip_x or tile.flip_y:
            picture = pygame.transform.flip(picture, tile.flip_x, tile.flip_y)
        if size != picture.size:
            shrinks = size[0] <= picture.width and size[1] <= picture.height
            resize = pygame.transform.smoothscale if shrinks else pygame.transform.scale
            picture = resize(picture, size)
        return pygame.transform.rotate(picture, -rotation) if rotation else picture

    def _cut(self, frame: Frame) -> pygame.Surface:
        if frame.path not in self._images:
            try:
                self._images[frame.path] = pygame.image.load(io.BytesIO(base64.b64decode(self._files[frame.path])))
            except pygame.error:  # it was half written when the map was read
                self._images[frame.path] = blank((1, 1))
        picture = blank(frame.area[2:])
        picture.blit(self._images[frame.path], (0, 0), frame.area)
        if frame.colour_key:
            keyed = pygame.mask.from_threshold(picture, frame.colour_key, (1, 1, 1, 255))
            opaque = pygame.mask.from_surface(picture, 254)  # a shadow of the key's colour stays
            keyed.overlap_mask(opaque, (0, 0)).to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return picture


def frame_number(tile: Tile, milliseconds: int) -> int:
    if len(tile.frames) > 1 and (cycle := sum(frame.milliseconds for frame in tile.frames)):
        milliseconds %= cycle
        for number, frame in enumerate(tile.frames):
            milliseconds -= frame.milliseconds
            if milliseconds < 0:
                return number
    return 0


def turned_size(size: tuple[float, float], rotation: float) -> tuple[float, float]:
    sin, cos = abs(math.sin(math.radians(rotation))), abs(math.cos(math.radians(rotation)))
    return size[0] * cos + size[1] * sin, size[0] * sin + size[1] * cos


def _back_with_white(picture: pygame.Surface) -> None:
    """Tiled tints a translucent pixel as if it lay on white."""
    backed = blank(picture.size)
    backed.fill(WHITE)
    backed.blit(picture)
    picture.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.blit(backed, special_flags=pygame.BLEND_RGBA_MULT)


def _shade(layer: Layer, opacity: float) -> Colour:
    return *layer.tint[:3], round(layer.tint[3] * layer.opacity * opacity)
