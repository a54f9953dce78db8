"""Tiles for the ground that changes in play. They show only in Tiled, since the game draws what lies there now."""

from itertools import product

import pygame

from game.core.grid import Square
from game.ui.graphics.ground_sprites import ground_sprite
from tools.art.tiles_covers import Painted
from tools.art.tiles_tsx import Brush, Tile, Tileset

# Each brush fills a row. A tileset may have no more than 64, so the first takes a spare one further up.
BRUSHES = (
    ("Gas", "gas", 54),
    ("Oil", "oil", 59),
    ("Dry grass", "grass", 60),
    ("Ice", "ice", 61),
    ("Web", "web", 62),
    ("Rubble", "rubble", 63),
)
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))  # in Tiled's order


def add_ground(tileset: Tileset) -> None:
    shapes = [(1, 1, 1, 1), *filter(any, product((1, 0), repeat=4))]
    for name, surface, row in BRUSHES:
        brush = Brush(name, "corner", {}, {})
        for column, painted in enumerate(shapes):
            tile = Tile(_picture(surface, column, painted), properties={"terrain": surface, "editor_only": True})
            brush.tiles[tileset.put(tile, column, row)] = tuple(number for on in painted for number in (0, on))
        brush.colours[name] = next(iter(brush.tiles))
        tileset.brushes.append(brush)


def _picture(surface: str, column: int, painted: Painted) -> pygame.Surface:
    """The patch goes on into every square that shares a painted corner."""
    joined: set[Square] = set()
    for (dx, dy), on in zip(CORNERS, painted, strict=True):
        if on:
            joined |= {(column + dx, 0), (column, dy), (column + dx, dy)}
    return ground_sprite(surface, column, 0, lambda x, y: (x, y) in joined)
