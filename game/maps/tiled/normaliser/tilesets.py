"""Gathers a map's tilesets from their files, and mends them."""

from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import InputError
from game.maps.diagnostics.limits import LimitError
from game.maps.diagnostics.problems import quoted
from game.maps.files.paths import locate
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import number, whole
from game.maps.tiled.normaliser.elements import mend_element, mend_whole_numbers, remove_children
from game.maps.tiled.normaliser.images import Images
from game.maps.tiled.normaliser.objects import mend_collider

# pytmx keeps these in one dictionary with a tile's custom properties, so a property of such a name gets a prefix.
TILE_FIELDS = frozenset({"id", "class", "type", "x", "y", "width", "height", "source", "trans", "frames", "colliders"})
CLASHING_NAMES = {f"custom:{name}": name for name in TILE_FIELDS}  # from the name that pytmx gets to the maker's
_FIRST_SPARE = 0x0800_0000  # for tilesets that only a template names
_SPARE_STEP = 0x10_0000


@dataclass(slots=True)
class MendedTileset:
    """What was wrong with it is kept beside it, and is an error only if the map uses a tile that it spoils."""

    place: str
    node: Element = field(default_factory=lambda: Element("tileset"))
    faults: dict[int | None, str] = field(default_factory=dict)  # of its files: by tile, or None for them all
    damaged_tiles: dict[int, str] = field(default_factory=dict)


class TilesetMender:
    def __init__(self, images: Images, project: Project) -> None:
        self._images, self._project = images, project
        self._by_first_gid: dict[int, MendedTileset] = {}
        self._adopted: dict[Path, int] = {}

    def add(self, node: Element, folder: Path, first_gid: int) -> None:
        """Takes a <tileset> that is embedded, or one that names a file."""
        tileset = MendedTileset(f"tileset {quoted(node.get('source') or node.get('name', ''))}")
        try:
            if source := node.get("source"):
                path = locate(folder, source)
                self._images.report.files[path] = None
                node, folder = read_document(path, "tileset"), path.parent
                self._project.spell_out(node, folder)
            self._mend(node, folder, tileset)
            tileset.node = node
        except LimitError as error:
            raise LimitError(f"{tileset.place}: {error}") from error
        except InputError as error:
            tileset.faults[None] = str(error)
        tileset.node.set("firstgid", str(first_gid))
        self._by_first_gid[first_gid] = tileset

    def adopt(self, node: Element, folder: Path) -> int:
        """Takes in a template's tileset, and gives its first tile's number."""
        path = locate(folder, node.get("source", ""))
        if path not in self._adopted:
            self._adopted[path] = _FIRST_SPARE + len(self._adopted) * _SPARE_STEP
            self.add(node, folder, self._adopted[path])
        return self._adopted[path]

    def finish(self) -> list[MendedTileset]:
        """A tileset may have outgrown its numbers, and pytmx would give its last tiles to the next tileset."""
        for first_gid, next_gid in pairwise(sorted(self._by_first_gid)):
            node = self._by_first_gid[first_gid].node
            node[:] = [child for child in node if child.tag != "tile" or first_gid + whole(child, "id") < next_gid]
        return list(self._by_first_gid.values())

    def _mend(self, node: Element, folder: Path, tileset: MendedTileset) -> None:
        mend_element(node)
        tiles = {whole(tile, "id", None): tile for tile in node.findall("tile")}
        mend_whole_numbers(node, "margin", "spacing")
        mend_whole_numbers(node, "tilewidth", "tileheight", least=0 if node.find("image") is None else 1)
        shifts = node.findall("tileoffset")[:1]
        remove_children(node, "tile", "tileoffset")
        for shift in shifts:
            SubElement(node, "tileoffset", x=str(number(shift, "x")), y=str(number(shift, "y")))
        self._mend_image(node, None, folder, tileset)
        for id_, tile in tiles.items():
            mend_element(tile)
            self._mend_image(tile, id_, folder, tileset)
            try:
                _mend_tile(tile)
            except InputError as error:
                tileset.damaged_tiles[id_] = str(error)
            else:
                tile.set("id", str(id_))
                node.append(tile)

    def _mend_image(self, owner: Element, id_: int | None, folder: Path, tileset: MendedTileset) -> None:
        try:
            self._images.mend(owner, folder)
        except LimitError:
            raise
        except InputError as error:
            tileset.faults[id_] = str(error)


def _mend_tile(tile: Element) -> None:
    _mend_area(tile)
    for entry in tile.iterfind("properties/property"):
        if (name := entry.get("name")) in TILE_FIELDS:
            entry.set("name", f"custom:{name}")
    frames, colliders = tile.findall("animation/frame"), tile.findall("objectgroup/object")
    remove_children(tile, "animation", "objectgroup")
    if frames:
        animation = SubElement(tile, "animation")
        for frame in frames:
            SubElement(animation, "frame", tileid=str(whole(frame, "tileid")), duration=str(whole(frame, "duration")))
    if colliders:
        for collider in colliders:
            mend_collider(collider)
        SubElement(tile, "objectgroup").extend(colliders)


def _mend_area(tile: Element) -> None:
    """A tile may show only a part of its own image. pytmx gives it the size of the <image>, so that is cut to fit."""
    image = tile.find("image")
    for start_name, size_name in (("x", "width"), ("y", "height")):
        if image is None:
            tile.attrib.pop(start_name, None)
        else:
            whole_size = whole(image, size_name)
            start = whole(tile, start_name, most=whole_size - 1)
            image.set(size_name, str(min(whole(tile, size_name) or whole_size, whole_size - start)))
        tile.attrib.pop(size_name, None)
