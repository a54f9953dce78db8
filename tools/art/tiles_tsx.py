"""A Tiled tileset under construction, and the .png and .tsx files that it is saved as."""

from dataclasses import dataclass, field
from itertools import count, product
from pathlib import Path
from xml.etree import ElementTree as xml

import pygame

SIZE = 16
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
        root = self._describe()
        xml.indent(root, " ")
        (folder / f"{self.name}.tsx").write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")

    def _describe(self) -> xml.Element:
        root = xml.Element("tileset", version="1.8", name=self.name, tilewidth=str(SIZE), tileheight=str(SIZE))
        root.attrib |= {"tilecount": str(self.rows * COLUMNS), "columns": str(COLUMNS)}
        _add_properties(root, self.properties)
        _child(root, "image", source=f"{self.name}.png", width=COLUMNS * SIZE, height=self.rows * SIZE)
        for place, tile in sorted(self.tiles.items()):
            _add_tile(root, place, tile)
        if self.brushes:
            wangsets = _child(root, "wangsets")
            for brush in self.brushes:
                self._add_brush(wangsets, brush)
        return root

    def _add_brush(self, parent: xml.Element, brush: Brush) -> None:
        wangset = _child(parent, "wangset", name=brush.name, type=brush.shape, tile=next(iter(brush.colours.values())))
        for name, place in brush.colours.items():
            colour = pygame.Color(pygame.transform.average_color(self.tiles[place].picture)).lerp("white", 0.3)
            _child(wangset, "wangcolor", name=name, color=colour.hex[:7], tile=place, probability=1)
        for place, wang_id in brush.tiles.items():
            _child(wangset, "wangtile", tileid=place, wangid=",".join(map(str, wang_id)))


def _child(parent: xml.Element, tag: str, /, **attributes: object) -> xml.Element:
    return xml.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_properties(parent: xml.Element, properties: Properties) -> None:
    if not properties:
        return
    group = _child(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, bool):
            _child(group, "property", name=name, type="bool", value=str(value).lower())
        else:
            _child(group, "property", name=name, value=value)


def _add_tile(parent: xml.Element, place: int, tile: Tile) -> None:
    element = _child(parent, "tile", id=place)
    if tile.tile_class:
        element.set("type", tile.tile_class)
    if tile.probability != 1:
        element.set("probability", f"{tile.probability:g}")
    _add_properties(element, tile.properties)
    if tile.animation:
        animation = _child(element, "animation")
        for frame in tile.animation:
            _child(animation, "frame", tileid=frame, duration=FRAME_MS)
    if len(element) == 0 and len(element.attrib) == 1:
        parent.remove(element)
