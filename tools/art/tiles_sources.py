"""The text grids that map tiles are made from."""

from functools import cache

import pygame

from tools.art.grids import read_drawings
from tools.art.sheet import SOURCES

# Beside a plain tile's 1, these leave about half of a floor plain.
PROBABILITY = {"": 1.0, "alt": 0.3, "rare": 0.05}


@cache
def drawings(source: str) -> dict[str, pygame.Surface]:
    return {drawing.name: drawing.frames()[0] for drawing in read_drawings(SOURCES / "tiles" / f"{source}.txt")}


def variants(source: str, texture: str) -> list[tuple[pygame.Surface, float]]:
    """A texture's pictures, the plain one first, each with its probability."""
    found = []
    for name, picture in drawings(source).items():
        family, _, variant = name.partition("/")
        if family == texture:
            found.append((picture, PROBABILITY[variant.partition("-")[0]]))
    return found
