"""A Tiled tileset under construction, and the .png and .tsx files that it is saved as."""

from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from game.maps.writing.elements import VERSION, add_properties, as_bytes, child, element
from game.maps.writing.own_tiles import SIZE
from tools.art.grids import GridError

COLUMNS = 16
FRAME_MS = 320

Properties = dict[str, str | bool]
# Clockwise from the top, as Tiled lists them: a colour's number for each edge and corner, or 0 for none.
WangId = tuple[int, ...]


@dataclass
class Tile:
    picture: pygame.Surface
    tile_class: str = ""
    properties: Properties = field(default_factory=dict)
    probability: float = 1
    animation: list[int] = field(default_factory=list)


@dataclass
class Brush:
    """What Tiled calls a terrain set."""

    name: str
    shape: str  # "corner" or "mixed"
    colours: dict[str, int]  # each one's name, and the tile that stands for it
    tiles: dict[int, WangId]


@dataclass
class Tileset:
    name: str
    properties: Properties = field(default_factory=dict)
    tiles: dict[int, Tile] = field(default_factory=dict)
    brushes: list[Brush] = field(default_factory=list)
    _section: int = 0

    @property
    def rows(self) -> int:
        return max(self.tiles, default=-1) // COLUMNS + 1

    def start_section(self, row: int = 0) -> None:
        """What is added next begins on a fresh row, this one at the earliest."""
        self._section = max(row, self.rows) * COLUMNS

    def add(self, tile: Tile) -> int:
        """Puts a tile in the first free place and returns its id. A large picture becomes a block of tiles."""
        across, down = tile.picture.width // SIZE, tile.picture.height // SIZE
        parts = {
            y * COLUMNS + x: tile.picture.subsurface(x * SIZE, y * SIZE, SIZE, SIZE)
            for y in range(down)
            for x in range(across)
        }
        first = next(
            place
            for place in count(self._section)
            if place % COLUMNS + across <= COLUMNS and all(place + step not in self.tiles for step in parts)
        )
        for step, part in parts.items():
            self.tiles[first + step] = Tile(part, tile.tile_class, tile.properties, tile.probability, tile.animation)
        return first

    def put(self, tile: Tile, column: int, row: int) -> int:
        """Puts a tile of one square in a place that is kept for it, and returns its id."""
        place = row * COLUMNS + column
        if place in self.tiles:
            raise GridError(f"{self.name}: the drawings have run into row {row}, which is kept for a brush")
        self.tiles[place] = tile
        return place

    def animate(self, first: int, frames: list[pygame.Surface]) -> None:
        """Gives further frames to a tile, or to the block that starts with it."""
        starts = [first, *(self.add(Tile(frame)) for frame in frames)]
        for y, x in product(range(frames[0].height // SIZE), range(frames[0].width // SIZE)):
            self.tiles[first + y * COLUMNS + x].animation = [start + y * COLUMNS + x for start in starts]

    def save(self, folder: Path) -> None:
        sheet = pygame.Surface((COLUMNS * SIZE, self.rows * SIZE), pygame.SRCALPHA)
        for place, tile in self.tiles.items():
            sheet.blit(tile.picture, (place % COLUMNS * SIZE, place // COLUMNS * SIZE))
        folder.mkdir(parents=True, exist_ok=True)
        pygame.image.save(sheet, folder / f"{self.name}.png")
        (folder / f"{self.name}.tsx").write_bytes(as_bytes(self._describe()))

    def _describe(self) -> Element:
        sizes = {"tilewidth": SIZE, "tileheight": SIZE, "tilecount": self.rows * COLUMNS, "columns": COLUMNS}
        root = element("tileset", version=VERSION, name=self.name, **sizes)
        add_properties(root, self.properties)
        child(root, "image", source=f"{self.name}.png", width=COLUMNS * SIZE, height=self.rows * SIZE)
        for place, tile in sorted(self.tiles.items()):
            _add_tile(root, place, tile)
        if self.brushes:
            wangsets = child(root, "wangsets")
            for brush in self.brushes:
                self._add_brush(wangsets, brush)
        return root

    def _add_brush(self, parent: Element, brush: Brush) -> None:
        wangset = child(parent, "wangset", name=brush.name, type=brush.shape, tile=next(iter(brush.colours.values())))
        for name, place in brush.colours.items():
            colour = pygame.Color(pygame.transform.average_color(self.tiles[place].picture)).lerp("white", 0.3)
            child(wangset, "wangcolor", name=name, color=colour.hex[:7], tile=place, probability=1)
        for place, wang_id in brush.tiles.items():
            child(wangset, "wangtile", tileid=place, wangid=",".join(map(str, wang_id)))


def _add_tile(parent: Element, place: int, tile: Tile) -> None:
    node = child(parent, "tile", id=place)
    if tile.tile_class:
        node.set("type", tile.tile_class)
    if tile.probability != 1:
        node.set("probability", f"{tile.probability:g}")
    add_properties(node, dict(sorted(tile.properties.items())))
    if tile.animation:
        animation = child(node, "animation")
        for frame in tile.animation:
            child(animation, "frame", tileid=frame, duration=FRAME_MS)
    if len(node) == 0 and len(node.attrib) == 1:
        parent.remove(node)
