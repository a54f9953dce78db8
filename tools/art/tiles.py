"""Rebuilds the Tiled tilesets in levels/tilesets: `python -m tools.art.tiles`."""

import math
import sys

import pygame

from game.content.files import shipped
from game.maps.writing.own_tiles import SIZE
from tools.art.grids import GridError
from tools.art.palette import PALETTE
from tools.art.sheet import draw_all
from tools.art.tiles_covers import COVERS, LAST_COVERS, LATER_COVERS, Cover, add_cover
from tools.art.tiles_ground import add_ground
from tools.art.tiles_markers import markers
from tools.art.tiles_sources import THEMES, Frames, Theme
from tools.art.tiles_tsx import Properties, Tile, Tileset
from tools.art.tiles_walls import add_rock, add_rooms, add_shadows

# Each leaves spare rows before it, so that a new drawing moves no tile that a map already uses.
FURNITURE_ROW, TRIMMINGS_ROW, FITTINGS_ROW, LAST_COVERS_ROW, FRAMES_ROW = 26, 45, 49, 55, 57
BRIDGES = ("rope-bridge", "rope-bridge-side", "grate")  # these make a floor of the pit or water below


def build(theme: Theme) -> Tileset:
    tileset = Tileset(theme.name)
    add_rooms(tileset, theme)
    tileset.start_section()
    add_rock(tileset, theme)
    add_shadows(tileset)
    tileset.start_section()
    _add_covers(tileset, theme, COVERS)
    tileset.add(Tile(star_inlay(), properties={"look": "star-inlay"}))
    moving = _add_dressing(tileset, theme, "clutter", {})
    tileset.start_section(FURNITURE_ROW)
    moving |= _add_dressing(tileset, theme, "furniture", {"solid": True})
    tileset.start_section()
    _add_covers(tileset, theme, LATER_COVERS)
    tileset.start_section(TRIMMINGS_ROW)
    moving |= _add_dressing(tileset, theme, "trimmings", {})
    tileset.start_section(FITTINGS_ROW)
    moving |= _add_dressing(tileset, theme, "fittings", {"solid": True})
    tileset.start_section(LAST_COVERS_ROW)
    _add_covers(tileset, theme, LAST_COVERS)
    tileset.start_section(FRAMES_ROW)
    for place, frames in moving.items():
        tileset.animate(place, frames)
    add_ground(tileset)
    return tileset


def _add_covers(tileset: Tileset, theme: Theme, covers: tuple[Cover, ...]) -> None:
    for cover in covers:
        add_cover(tileset, theme, cover)
        tileset.start_section()


def _add_dressing(tileset: Tileset, theme: Theme, source: str, properties: Properties) -> dict[int, Frames]:
    """Returns the further frames of whatever moves, by its first tile."""
    moving = {}
    for look, (picture, *frames) in theme.frames(source).items():
        terrain: Properties = {"terrain": "floor"} if look in BRIDGES else {}
        place = tileset.add(Tile(picture, properties={"look": look} | properties | terrain))
        if frames:
            moving[place] = frames
    return moving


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
    for (a, b), length, lit, shaded in (((x, y), 21, "wood3", "wood2"), (slant, 15, "slate3", "slate2")):
        if max(abs(a), abs(b)) + 4 * min(abs(a), abs(b)) <= length:
            return lit if (a * b > 0) == (abs(a) > abs(b)) else shaded
    rings = ((12, "slate1"), (13, "slate3"), (19, "slate1"), (20, "wood2"), (22, "slate2"), (23, "wood2"))
    return next((colour for radius, colour in rings if math.hypot(x, y) <= radius), "")


def main() -> None:
    try:
        for tileset in (*map(build, THEMES), markers(draw_all())):
            tileset.save(shipped("levels") / "tilesets")
            print(f"Built {tileset.name}.tsx, with {len(tileset.tiles)} tiles.")
    except (GridError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
