"""Hands a normalised map to pytmx, layer by layer, and gathers what it reads."""

import base64
from array import array
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import pytmx

from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import Report, quoted
from game.maps.tiled import grids
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import class_of, number, properties_of, switch, whole
from game.maps.tiled.images import Images
from game.maps.tiled.layers import FlatLayer, flatten, opacity_of
from game.maps.tiled.model import Drawing, DrawnLayer, DrawnObject, UsedTile, square_words, whole_squares
from game.maps.tiled.shapes import Shape, shape_of
from game.maps.tiled.templates import Templates
from game.maps.tiled.tilesets import TILE_BITS, TileFacts, Tilesets

_MOST_UNKNOWN_TILES = 20  # named for one layer
_UNKNOWN_TILE = "tile {} is in none of the map's tilesets. Replace it, or add the tileset that it came from."


def read_drawing(path: Path, report: Report, document: Element | None = None) -> Drawing:
    """Reports the faults that it can read past, and raises InputError, with no file name, for the rest."""
    report.files[path] = None
    root = read_document(path, "map") if document is None else document
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        name = "staggered isometric" if orientation == "staggered" else orientation
        raise InputError(f"the map is {quoted(name)}, and only orthogonal maps play. Draw it on an orthogonal map.")
    project = Project(path, report)
    project.spell_out(root, path.parent)
    return _Reader(root, path.parent, project, report).read()


class _Reader:
    def __init__(self, root: Element, folder: Path, project: Project, report: Report) -> None:
        self.root, self.folder, self.project, self.report = root, folder, project, report
        width, height = (whole(root, side, None, 1, limits.TILE_PIXELS) for side in ("tilewidth", "tileheight"))
        self.tile_size = width, height
        self.layers = list(flatten(FlatLayer(root), lambda node: project.properties(node, "layer")))
        objects = [node for layer in self.layers for node in layer.node.iterfind("object")]
        limits.check_count(len(self.layers), limits.LAYERS, "layers")
        limits.check_count(len(objects), limits.OBJECTS, "objects")
        self.spare_ids = count(max((whole(node, "id") for node in objects), default=0) + 1)
        self.ids = {0}

        budget = limits.Budget()
        tile_layers = [layer for layer in self.layers if layer.node.tag == "layer"]
        grids.check_stored_size(tile_layers, root)
        self.bounds = grids.find_bounds(root, tile_layers, budget)
        # When every tile layer is moved alike, the squares move with them.
        shifts = {whole_squares(layer.offset, self.tile_size) for layer in tile_layers}
        self.shift = shifts.pop() if len(shifts) == 1 else (0, 0)
        self.origin = self.bounds.left, self.bounds.top

        self.images = Images(report, budget)
        self.tilesets = Tilesets(root, folder, self.images, project)
        self.templates = Templates(folder, self.tilesets, project, report)
        self.tmx = pytmx.TiledMap(invert_y=False)
        # pytmx asks this of every square, and it is most of the time that a large map takes.
        self.tmx.register_gid_check_flags = cache(self.tmx.register_gid_check_flags)

    def read(self) -> Drawing:
        readers = {"imagelayer": self._image_sheet, "objectgroup": self._object_sheet, "layer": self._tile_sheet}
        # Tile layers are the slow part, so they wait until every image has been counted.
        sheets = {
            index: reader(layer)
            for tag, reader in readers.items()
            for index, layer in enumerate(self.layers)
            if layer.node.tag == tag
        }
        tiles = [UsedTile()] * self.tmx.maxgid
        for gid, uses in self.tmx.gidmap.items():
            for index, flips in uses:
                tiles[index] = UsedTile(self.tilesets.facts(gid) or TileFacts(), *map(bool, flips))
        self.tilesets.warn_of_unused_faults()
        self.images.verify()
        return Drawing(
            self.bounds.width,
            self.bounds.height,
            self.tile_size,
            self.origin,
            (-self.shift[0] * self.tile_size[0], -self.shift[1] * self.tile_size[1]),
            self.root.get("renderorder", "right-down"),
            properties_of(self.root),
            tuple(tiles),
            tuple(sheets[index] for index in sorted(sheets)),
            self.project.defaults(class_of(self.root), "map"),
        )

    def _moved(self, layer: FlatLayer, origin: tuple[int, int]) -> FlatLayer:
        x, y = (layer.offset[axis] - (origin[axis] + self.shift[axis]) * self.tile_size[axis] for axis in (0, 1))
        return replace(layer, offset=(x, y))

    def _tile_sheet(self, layer: FlatLayer) -> DrawnLayer:
        node = Element("layer", width=str(self.bounds.width), height=str(self.bounds.height))
        grid = grids.decode_layer(layer, self.root, self.bounds)
        limits.check_count(len(set(memoryview(grid).cast("I"))), limits.DIFFERENT_TILES, "different tiles")
        SubElement(node, "data", encoding="base64").text = base64.b64encode(grid).decode("ascii")
        cells = array("I")
        for row in pytmx.TiledTileLayer(self.tmx, node).data:
            cells.fromlist(row)
        limits.check_count(self.tmx.maxgid - 1, limits.DIFFERENT_TILES, "different tiles")
        gids = {index: self.tmx.tiledgidmap[index] & TILE_BITS for index in sorted(set(cells) - {0})}
        unknown = [index for index, gid in gids.items() if self.tilesets.facts(gid) is None]
        for index in unknown[:_MOST_UNKNOWN_TILES]:
            y, x = divmod(cells.index(index), self.bounds.width)
            self.report.error(f"{layer.place}, {square_words((x, y), self.origin)}", _UNKNOWN_TILE.format(gids[index]))
        return DrawnLayer(self._moved(layer, (0, 0)), cells)

    def _image_sheet(self, layer: FlatLayer) -> DrawnLayer:
        # Before Tiled 0.15, an image layer had a position in place of an offset.
        offset = layer.offset[0] + number(layer.node, "x"), layer.offset[1] + number(layer.node, "y")
        layer, image = self._moved(replace(layer, offset=offset), self.origin), layer.node.find("image")
        try:
            if image is not None and (image.get("source") or len(image)):
                return DrawnLayer(layer, image=self.images.whole(image, self.folder))
        except limits.LimitError:
            raise
        except InputError as error:
            self.report.add("error" if layer.visible else "warning", layer.place, str(error))
        return DrawnLayer(layer)

    def _object_sheet(self, layer: FlatLayer) -> DrawnLayer:
        layer, things = self._moved(layer, self.origin), []
        for node in layer.node.iterfind("object"):
            place = f"{layer.place}, object {node.get('id', 'with no id')}"
            try:
                x, y = ((number(node, "xy"[axis]) + layer.offset[axis]) // self.tile_size[axis] for axis in (0, 1))
                place += f" by {square_words((int(x), int(y)), self.origin)}"
                things.append(self._thing(self.templates.detach(node), layer))
            except limits.LimitError:
                raise
            except InputError as error:
                self.report.error(place, str(error))
        return DrawnLayer(layer, things=tuple(things))

    def _thing(self, node: Element, layer: FlatLayer) -> DrawnObject:
        gid, shape, id_ = whole(node, "gid"), shape_of(node), whole(node, "id")
        facts = self.tilesets.facts(gid) if gid else TileFacts()
        if facts is None:
            raise InputError(_UNKNOWN_TILE.format(gid & TILE_BITS))
        shape = replace(shape, anchor=(shape.anchor[0] + layer.offset[0], shape.anchor[1] + layer.offset[1]))
        id_ = next(self.spare_ids) if id_ in self.ids else id_
        self.ids.add(id_)
        own = facts.own_properties | properties_of(node)
        if class_of(node):
            defaults = self.project.defaults(class_of(node), "object")
        else:
            defaults = self.project.defaults(facts.class_name, "object", "tile")
        return DrawnObject(
            id_,
            node.get("name", "").strip(),
            class_of(node) or facts.class_name,
            defaults | own,
            _aligned(shape, facts) if gid else shape,
            self.tmx.register_gid_check_flags(gid),
            switch(node, "visible", True),
            opacity_of(node),
            node.findtext("text", "").strip(),
            frozenset(defaults.keys() - own.keys()),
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
