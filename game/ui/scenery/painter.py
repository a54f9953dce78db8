"""Paints a Scenery: chunk by chunk for the play screen, or whole for a picture."""

import pygame

from game.defs.scenery import Scenery
from game.ui.scenery.blending import blend
from game.ui.scenery.pictures import Pictures, frame_number
from game.ui.scenery.stamps import LayerStamps
from game.ui.scenery.surfaces import SurfaceCache, blank, rescale, straightened

CACHE_BYTES = 96 * 2**20
_CHUNK_PIXELS = 384  # a side, on the map or on the screen, whichever is larger
_MOST_CHUNK_SQUARES = 32
_LARGEST_PICTURE = 16  # squares a side

Chunk = tuple[int, int, int]  # its left, top and side, in squares


class Painter:
    """In play it leaves out markers and the objects of known classes, which the game draws where they now stand."""

    def __init__(self, scenery: Scenery, *, in_play: bool = True) -> None:
        self._scenery = scenery
        self._pictures = Pictures(scenery)
        self._layers = [LayerStamps(scenery, layer, self._pictures, in_play) for layer in scenery.layers]
        self._objects = {
            sprite.object_id: (sprite, layer)
            for layer in scenery.layers
            for sprite in layer.sprites
            if sprite.object_id is not None and not scenery.tiles[sprite.tile].marker
        }
        self._animated: dict[Chunk, tuple[int, ...]] = {}
        self._cache = SurfaceCache(CACHE_BYTES)

    def draw(
        self, target: pygame.Surface, squares: pygame.Rect, scale: int, at: tuple[int, int] = (0, 0), seconds: float = 0
    ) -> None:
        """Draws these squares at `scale` pixels each, with the top left of the first at `at`.

        The rectangle may reach past the map. Where the map has no tile, the target shows through.
        """
        scenery, milliseconds = self._scenery, int(seconds * 1000)
        left, top = at[0] - squares.left * scale, at[1] - squares.top * scale
        shown = squares.clip(0, 0, scenery.width, scenery.height)
        old_clip = target.get_clip()
        clip = old_clip.clip(left + shown.left * scale, top + shown.top * scale, shown.w * scale, shown.h * scale)
        if not clip:
            return
        side = min(_MOST_CHUNK_SQUARES, _CHUNK_PIXELS // max(scale, scenery.tile_width, scenery.tile_height)) or 1
        span = side * scale
        target.set_clip(clip)
        for y in range((clip.top - top) // span * side, (clip.bottom - top - 1) // scale + 1, side):
            for x in range((clip.left - left) // span * side, (clip.right - left - 1) // scale + 1, side):
                chunk = self._chunk((x, y, side), scale, milliseconds)
                target.blit(chunk, (left + x * scale, top + y * scale), special_flags=pygame.BLEND_PREMULTIPLIED)
        target.set_clip(old_clip)

    def picture(self, object_id: int, scale: int, seconds: float = 0) -> pygame.Surface | None:
        """A MapObject's own art at `scale` pixels a square, to be centred on its square. None if it has none."""
        if object_id not in self._objects:
            return None
        sprite, layer = self._objects[object_id]
        scenery, milliseconds = self._scenery, int(seconds * 1000)
        art = self._pictures.of_sprite(sprite, layer, milliseconds)
        across, down = art.width / scenery.tile_width, art.height / scenery.tile_height
        if max(across, down) > _LARGEST_PICTURE or not art.get_bounding_rect():
            return None
        key = "object", object_id, scale, frame_number(scenery.tiles[sprite.tile], milliseconds)
        size = max(1, round(across * scale)), max(1, round(down * scale))
        return self._cache.get(key, lambda: straightened(rescale(art, size).copy()))

    def paint(self, target: pygame.Surface, corner: tuple[int, int], milliseconds: int = 0) -> set[int]:
        """Fills the target at the map's own scale, from this pixel of the map. Gives the tiles that it used."""
        area, used = target.get_rect(topleft=corner), set()
        for layer in self._layers:
            # Tiled blends each tile by itself. Where none overlap, blending them all at once is quicker.
            at_once = layer.blend != "normal" and not layer.overlaps
            sheet = blank(target.size) if at_once else target
            for tile, picture, place in layer.within(area, milliseconds):
                blend(sheet, picture, place, "normal" if at_once else layer.blend)
                used.add(tile)
            if at_once:
                blend(target, sheet, (0, 0), layer.blend)
        return used

    def _chunk(self, chunk: Chunk, scale: int, milliseconds: int) -> pygame.Surface:
        tiles = self._scenery.tiles
        # Which tiles move in a chunk is known only once it has been painted.
        fresh = None if chunk in self._animated else self._paint_chunk(chunk, scale, milliseconds)
        frames = tuple(frame_number(tiles[index], milliseconds) for index in self._animated[chunk])
        return self._cache.get((chunk, scale, frames), lambda: fresh or self._paint_chunk(chunk, scale, milliseconds))

    def _paint_chunk(self, chunk: Chunk, scale: int, milliseconds: int) -> pygame.Surface:
        scenery, (x, y, side) = self._scenery, chunk
        surface = blank((side * scenery.tile_width, side * scenery.tile_height))
        used = self.paint(surface, (x * scenery.tile_width, y * scenery.tile_height), milliseconds)
        self._animated[chunk] = tuple(index for index in sorted(used) if len(scenery.tiles[index].frames) > 1)
        return rescale(surface, (side * scale, side * scale))


def render(scenery: Scenery, scale: int | None = None) -> pygame.Surface:
    """All that Tiled draws: at the map's own size, or at `scale` pixels a square."""
    painter = Painter(scenery, in_play=False)
    if scale is None:
        surface = blank((scenery.width * scenery.tile_width, scenery.height * scenery.tile_height))
        painter.paint(surface, scenery.canvas)
    else:
        surface = blank((scenery.width * scale, scenery.height * scale))
        painter.draw(surface, pygame.Rect(0, 0, scenery.width, scenery.height), scale)
    return straightened(surface)
