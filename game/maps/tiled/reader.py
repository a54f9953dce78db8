"""Has pytmx read a normalised map, and gathers what it read into a Drawing."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import TiledGroupLayer

from game.core.errors import InputError
from game.defs.scenery import Frame
from game.maps.diagnostics.problems import Report
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.values import TILE_BITS, UNKNOWN_TILE, colour
from game.maps.tiled.from_pytmx import attributes_of, class_in, layer_within, opacity_in, shape_of, tidy_properties
from game.maps.tiled.layers import FlatLayer
from game.maps.tiled.model import Drawing, DrawnLayer, DrawnObject, TileFacts, UsedTile, square_words, whole_squares
from game.maps.tiled.normaliser.whole_map import MendedMap, normalise
from game.maps.tiled.shapes import Point, Shape
from game.maps.tiled.tilesets import Tilesets

_MOST_UNKNOWN_TILES = 20  # named for one layer
_LAYER_TYPES = {
    "group": TiledGroupLayer,
    "layer": pytmx.TiledTileLayer,
    "objectgroup": pytmx.TiledObjectGroup,
    "imagelayer": pytmx.TiledImageLayer,
}


def read_drawing(path: Path, report: Report, document: Element | None = None) -> Drawing:
    """Reports the faults that it can read past, and raises InputError, with no file name, for the rest."""
    report.files[path] = None
    mended = normalise(read_document(path, "map") if document is None else document, path, report)
    return _DrawingBuilder(read_with_pytmx(mended, path), mended, report).build()


def read_with_pytmx(mended: MendedMap, path: Path) -> pytmx.TiledMap:
    tmx = pytmx.TiledMap(invert_y=False, allow_duplicate_names=True)
    tmx.filename = str(path)
    tmx.parse_xml(mended.root)
    # Given tilesets within the map, pytmx takes collision shapes for layers, and visits every tile of every sheet.
    for tileset in mended.tilesets:
        tmx.add_tileset(pytmx.TiledTileset(tmx, tileset.node))
    return tmx


class _DrawingBuilder:
    def __init__(self, tmx: pytmx.TiledMap, mended: MendedMap, report: Report) -> None:
        self.tmx, self.mended, self.report = tmx, mended, report
        self.project, self.origin = mended.project, mended.origin
        self.tile_size: tuple[int, int] = tmx.tilewidth, tmx.tileheight
        self.tilesets = Tilesets(tmx, mended.tilesets, self.project, report)
        self.tile_indices = {0: 0}  # into Drawing.tiles, by pytmx's gid
        self.ids = {0}
        self.spare_ids = count(max((drawn.id for drawn in tmx.objects), default=0) + 1)

        # pytmx lists layers by type, so their order and their nesting come from the document.
        self.read: dict[Element, pytmx.TiledElement] = {}
        for tag, layer_type in _LAYER_TYPES.items():
            layers = [layer for layer in tmx.layers if isinstance(layer, layer_type)]
            self.read.update(zip(mended.root.iter(tag), layers, strict=True))
        self.layers = dict(self._flatten(mended.root, FlatLayer()))
        # When every tile layer is moved alike, the squares move with them.
        shifts = {whole_squares(self.layers[node].offset, self.tile_size) for node in mended.root.iter("layer")}
        self.shift = shifts.pop() if len(shifts) == 1 else (0, 0)

    def build(self) -> Drawing:
        # Objects number their tiles first: the kind of a monster that has only a picture follows from that number.
        builders = {"imagelayer": self._image_layer, "objectgroup": self._object_layer, "layer": self._tile_layer}
        built = {node: build(node) for tag, build in builders.items() for node in self.mended.root.iter(tag)}
        tiles = tuple(map(self._used_tile, self.tile_indices))
        self.tilesets.warn_of_unused_faults()
        self.mended.images.verify()
        return Drawing(
            width=self.tmx.width,
            height=self.tmx.height,
            tile_size=self.tile_size,
            origin=self.origin,
            canvas=(-self.shift[0] * self.tile_size[0], -self.shift[1] * self.tile_size[1]),
            render_order=self.tmx.renderorder,
            properties=tidy_properties(self.tmx.properties),
            tiles=tiles,
            sheets=tuple(built[node] for node in self.layers),
            defaults=self.project.defaults(class_in(attributes_of(self.tmx)), "map"),
        )

    def _flatten(self, group_node: Element, group: FlatLayer) -> Iterator[tuple[Element, FlatLayer]]:
        """Tile, object and image layers, from the bottom up."""
        for node in group_node:
            if node in self.read:
                layer = layer_within(group, self.read[node], self.project)
                if node.tag == "group":
                    yield from self._flatten(node, layer)
                else:
                    yield node, layer

    def _moved(self, layer: FlatLayer, origin: tuple[int, int]) -> FlatLayer:
        x, y = (layer.offset[axis] - (origin[axis] + self.shift[axis]) * self.tile_size[axis] for axis in (0, 1))
        return replace(layer, offset=(x, y))

    def _tile_index(self, gid: int) -> int:
        return self.tile_indices.setdefault(gid, len(self.tile_indices))

    def _tiled_gid(self, gid: int) -> int:
        """From pytmx's number for a tile to Tiled's."""
        return int(self.tmx.tiledgidmap[gid]) & TILE_BITS

    def _used_tile(self, gid: int) -> UsedTile:
        if not gid:
            return UsedTile()
        flips = dict(self.tmx.map_gid(self.tmx.tiledgidmap[gid]))[gid]
        return UsedTile(self.tilesets.facts(self._tiled_gid(gid)) or TileFacts(), *map(bool, flips))

    def _tile_layer(self, node: Element) -> DrawnLayer:
        layer, rows = self.layers[node], self.read[node].data
        indices = {gid: self._tile_index(gid) for gid in dict.fromkeys(chain.from_iterable(rows))}
        cells = array("I")
        for row in rows:
            cells.fromlist([indices[gid] for gid in row])
        rows.clear()  # pytmx's lists take twice the memory of our array
        gids = sorted(indices.keys() - {0}, key=indices.__getitem__)
        unknown = [gid for gid in gids if self.tilesets.facts(self._tiled_gid(gid)) is None]
        for gid in unknown[:_MOST_UNKNOWN_TILES]:
            y, x = divmod(cells.index(indices[gid]), self.tmx.width)
            place = f"{layer.place}, {square_words((x, y), self.origin)}"
            self.report.error(place, UNKNOWN_TILE.format(self._tiled_gid(gid)))
        return DrawnLayer(self._moved(layer, (0, 0)), cells)

    def _image_layer(self, node: Element) -> DrawnLayer:
        layer, read = self.layers[node], self.read[node]
        # Before Tiled 0.15, an image layer had a position in place of an offset.
        x, y = (attributes_of(read).get(axis, 0) for axis in "xy")
        layer = self._moved(replace(layer, offset=(layer.offset[0] + x, layer.offset[1] + y)), self.origin)
        if fault := self.mended.faults.get(node):
            self.report.add("error" if layer.visible else "warning", layer.place, fault.text)
        if not read.source:
            return DrawnLayer(layer)
        width, height = self.mended.images.sizes[Path(read.source)]
        return DrawnLayer(layer, image=Frame(read.source, (0, 0, width, height), colour(read.trans or "")))

    def _object_layer(self, layer_node: Element) -> DrawnLayer:
        layer, things = self._moved(self.layers[layer_node], self.origin), []
        for node, drawn in zip(layer_node.findall("object"), self.read[layer_node], strict=True):
            if fault := self.mended.faults.get(node):
                self.report.error(self._object_place(node, fault.position, layer), fault.text)
                continue
            try:
                things.append(self._object(drawn, layer))
            except InputError as error:
                self.report.error(self._object_place(node, (drawn.x, drawn.y), layer), str(error))
        return DrawnLayer(layer, things=tuple(things))

    def _object_place(self, node: Element, position: Point | None, layer: FlatLayer) -> str:
        place = f"{layer.place}, object {node.get('id', 'with no id')}"
        if position is None:
            return place
        x, y = (int((position[axis] + layer.offset[axis]) // self.tile_size[axis]) for axis in (0, 1))
        return f"{place} by {square_words((x, y), self.origin)}"

    def _object(self, drawn: pytmx.TiledObject, layer: FlatLayer) -> DrawnObject:
        facts = self.tilesets.facts(self._tiled_gid(drawn.gid)) if drawn.gid else TileFacts()
        if facts is None:
            raise InputError(UNKNOWN_TILE.format(self._tiled_gid(drawn.gid)))
        shape = replace(shape_of(drawn), anchor=(drawn.x + layer.offset[0], drawn.y + layer.offset[1]))
        id_ = next(self.spare_ids) if drawn.id in self.ids else drawn.id
        self.ids.add(id_)
        attributes = attributes_of(drawn)
        own = facts.own_properties | tidy_properties(drawn.properties)
        if class_name := class_in(attributes):
            defaults = self.project.defaults(class_name, "object")
        else:
            defaults = self.project.defaults(facts.class_name, "object", "tile")
        return DrawnObject(
            id=id_,
            name=(drawn.name or "").strip(),
            class_name=class_name or facts.class_name,
            properties=defaults | own,
            shape=_aligned(shape, facts) if drawn.gid else shape,
            tile=self._tile_index(drawn.gid),
            visible=bool(drawn.visible),
            opacity=opacity_in(attributes),
            text=attributes.get("text", "").strip(),
            from_class=frozenset(defaults.keys() - own.keys()),
        )


def _aligned(shape: Shape, facts: TileFacts) -> Shape:
    """A tile object's anchor is its bottom left corner, unless its tileset says otherwise."""
    alignment = "bottomleft" if facts.alignment in ("", "unspecified") else facts.alignment
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    natural_width, natural_height = max(1, facts.size[0]), max(1, facts.size[1])
    width, height = abs(shape.size[0]) or natural_width, abs(shape.size[1]) or natural_height
    scale_x, scale_y = width / natural_width, height / natural_height
    if facts.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    size = natural_width * scale_x, natural_height * scale_y
    left = facts.offset[0] * scale_x - across * width + (width - size[0]) / 2
    top = facts.offset[1] * scale_y - down * height + (height - size[1]) / 2
    return replace(shape, form="rectangle", size=size, corner=(left, top), points=())
