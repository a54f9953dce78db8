"""How a level looks, as plain data. The rules never read it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Scenery:
    tile_width: int
    tile_height: int
