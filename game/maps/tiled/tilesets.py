"""A map's tilesets, embedded or in files of their own, and what each says of a tile."""

from bisect import bisect_right, insort
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.errors import InputError
from game.defs.scenery import Frame
from game.maps.diagnostics.limits import LimitError
from game.maps.diagnostics.problems import quoted
from game.maps.files.paths import locate
from game.maps.tiled.formats.documents import read_document
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import Properties, class_of, is_true, number, properties_of, whole
from game.maps.tiled.images import Images
from game.maps.tiled.shapes import Point, Shape, shape_of

TILE_BITS = 0x0FFF_FFFF  # the rest of a tile's number says how it is flipped
_FIRST_SPARE = 0x0800_0000  # for tilesets that only a template names
_SPARE_STEP = 0x10_0000


@dataclass(frozen=True, slots=True)
class TileFacts:
    place: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)  # its own, over its class's
    own_properties: Properties = field(default_factory=dict)
    colliders: tuple[Shape, ...] = ()
    frames: tuple[Frame, ...] = ()
    size: tuple[int, int] = (0, 0)  # of its picture
    offset: Point = (0, 0)
    alignment: str = ""
    fits_grid: bool = False
    keeps_aspect: bool = False
    marker: bool = False


class Tileset:
    """Missing files are kept as faults, which are errors only if the map uses a tile that needs them."""

    def __init__(self, node: Element, folder: Path, images: Images, project: Project) -> None:
        self.place = f"tileset {quoted(node.get('source') or node.get('name', ''))}"
        self.faults: dict[int | None, str] = {}  # by tile, or None for them all
        self._images, self._project = images, project
        self._tiles: dict[int, Element] = {}
        self._pictures: dict[int | None, Frame] = {}
        self._shared = TileFacts()
        try:
            if source := node.get("source"):
                path = locate(folder, source)
                images.report.files[path] = None
                node, folder = read_document(path, "tileset"), path.parent
                project.spell_out(node, folder)
            self._read(node, folder)
        except LimitError as error:
            raise LimitError(f"{self.place}: {error}") from error
        except InputError as error:
            self.faults[None] = str(error)

    def _read(self, node: Element, folder: Path) -> None:
        self._tiles = {whole(tile, "id", None): tile for tile in node.iterfind("tile")}
        self._margin, self._spacing = whole(node, "margin"), whole(node, "spacing")
        sheet, shift = node.find("image"), node.find("tileoffset")
        least = 0 if sheet is None else 1
        self._shared = TileFacts(
            size=(whole(node, "tilewidth", least=least), whole(node, "tileheight", least=least)),
            offset=(0, 0) if shift is None else (number(shift, "x"), number(shift, "y")),
            alignment=node.get("objectalignment", ""),
            fits_grid=node.get("tilerendersize") == "grid",
            keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
            marker=is_true(self._project.properties(node, "tileset").get("markers", "")),
        )
        for id_, image in [(None, sheet), *((id_, tile.find("image")) for id_, tile in self._tiles.items())]:
            try:
                if image is not None:
                    self._pictures[id_] = self._images.whole(image, folder)
            except LimitError:
                raise
            except InputError as error:
                self.faults[id_] = str(error)

    def facts(self, id_: int) -> TileFacts | None:
        """None if there is no such tile."""
        picture = self._picture(id_)
        fault = self.faults.get(None) or self.faults.get(id_)
        if fault:
            self._images.report.error(self.place, fault)
        elif picture is None:
            return None
        node = self._tiles.get(id_, Element("tile"))
        frames = [
            replace(frame, milliseconds=whole(step, "duration"))
            for step in node.iterfind("animation/frame")
            if (frame := self._picture(whole(step, "tileid")))
        ]
        return replace(
            self._shared,
            place=f"{self.place}, tile {id_}",
            class_name=class_of(node),
            properties=self._project.properties(node, "tile"),
            own_properties=properties_of(node),
            colliders=tuple(shape_of(shape) for shape in node.iterfind("objectgroup/object")),
            frames=tuple(frames or ([picture] if picture else [])),
            size=picture.area[2:] if picture else self._shared.size,
        )

    def _picture(self, id_: int) -> Frame | None:
        if own := self._pictures.get(id_):
            node, (_, _, width, height) = self._tiles[id_], own.area
            x, y = whole(node, "x", most=width - 1), whole(node, "y", most=height - 1)
            size = min(whole(node, "width") or width, width - x), min(whole(node, "height") or height, height - y)
            return replace(own, area=(x, y, *size), colour_key=None)  # Tiled keys only a whole sheet
        sheet = self._pictures.get(None)
        if sheet is None:
            return None
        width, height = self._shared.size
        across, down = width + self._spacing, height + self._spacing
        columns = (sheet.area[2] - self._margin + self._spacing) // across
        rows = (sheet.area[3] - self._margin + self._spacing) // down
        if columns < 1 or id_ >= columns * rows:
            return None
        row, column = divmod(id_, columns)
        return replace(sheet, area=(self._margin + column * across, self._margin + row * down, width, height))


class Tilesets:
    """Looks tiles up by the numbers that the map gives them."""

    def __init__(self, root: Element, folder: Path, images: Images, project: Project) -> None:
        self._images, self._project = images, project
        self._by_first = {
            whole(node, "firstgid", 1, least=1): Tileset(node, folder, images, project)
            for node in root.iterfind("tileset")
        }
        self._firsts = sorted(self._by_first)
        self._adopted: dict[Path, int] = {}
        self._facts: dict[int, TileFacts | None] = {}

    def adopt(self, node: Element, folder: Path) -> int:
        """Takes in a template's tileset, and gives its first tile's number."""
        path = locate(folder, node.get("source", ""))
        if path not in self._adopted:
            first = self._adopted[path] = _FIRST_SPARE + len(self._adopted) * _SPARE_STEP
            self._by_first[first] = Tileset(node, folder, self._images, self._project)
            insort(self._firsts, first)
        return self._adopted[path]

    def facts(self, gid: int) -> TileFacts | None:
        gid &= TILE_BITS
        if gid not in self._facts:
            index = bisect_right(self._firsts, gid)
            first = self._firsts[index - 1] if index else 0
            try:
                self._facts[gid] = self._by_first[first].facts(gid - first) if first else None
            except InputError as error:
                raise InputError(f"{self._by_first[first].place}, tile {gid - first}: {error}") from error
        return self._facts[gid]

    def warn_of_unused_faults(self) -> None:
        report = self._images.report
        reported = {problem.message for problem in report.problems}
        for tileset in self._by_first.values():
            for fault in tileset.faults.values():
                if report.wording(tileset.place, fault) not in reported:
                    report.warn(tileset.place, f"{fault} The map draws nothing from it, so it still plays.")
