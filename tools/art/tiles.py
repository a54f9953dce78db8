"""Rebuilds the Tiled tilesets in levels/tilesets: `python -m tools.art.tiles`."""

import math
import sys

import pygame

from game.content.files import shipped
from tools.art.grids import GridError
from tools.art.palette import PALETTE
from tools.art.sheet import draw_all
from tools.art.tiles_covers import COVERS, add_cover
from tools.art.tiles_markers import markers
from tools.art.tiles_sources import drawings
from tools.art.tiles_tsx import SIZE, Tile, Tileset
from tools.art.tiles_walls import add_rock, add_rooms, add_shadows

# Leaves the clutter a spare row, so that a new drawing moves no tile that a map already uses.
FURNITURE_ROW = 26


def vault() -> Tileset:
    tileset = Tileset("vault")
    add_rooms(tileset)
    tileset.start_section()
    add_rock(tileset)
    add_shadows(tileset)
    for cover in COVERS:
        tileset.start_section()
        add_cover(tileset, cover)
    tileset.start_section()
    for look, picture in ({"star-inlay": star_inlay()} | drawings("clutter")).items():
        tileset.add(Tile(picture, properties={"look": look}))
    tileset.start_section(FURNITURE_ROW)
    for look, picture in drawings("furniture").items():
        tileset.add(Tile(picture, properties={"look": look, "solid": True}))
    return tileset


def star_inlay() -> pygame.Surface:
    """The Wizard-king's eight-pointed star, set into the floor across three squares each way."""
    picture = pygame.Surface((3 * SIZE, 3 * SIZE), pygame.SRCALPHA)
    middle = (picture.width - 1) / 2
    for y in range(picture.height):
        for x in range(picture.width):
            if colour := _inlay_colour(x - middle, y - middle):
                picture.set_at((x, y), PALETTE[colour])
    return picture


def _inlay_colour(x: float, y: float) -> str:
    slant = (x + y) / math.sqrt(2), (x - y) / math.sqrt(2)
    for (a, b), length, lit, shaded in (((x, y), 21, "gold1", "wood2"), (slant, 15, "slate4", "slate3")):
        if max(abs(a), abs(b)) + 4 * min(abs(a), abs(b)) <= length:
            return lit if (a * b > 0) == (abs(a) > abs(b)) else shaded
    rings = ((12, "slate1"), (13, "slate3"), (19, "slate1"), (20, "wood2"), (22, "slate2"), (23, "gold1"))
    return next((colour for radius, colour in rings if math.hypot(x, y) <= radius), "")


def main() -> None:
    try:
        for tileset in (vault(), markers(draw_all())):
            tileset.save(shipped("levels") / "tilesets")
            print(f"Built {tileset.name}.tsx, with {len(tileset.tiles)} tiles.")
    except (GridError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
