"""What the tilesets that pytmx has read say of each tile."""

from bisect import bisect_right
from dataclasses import replace
from typing import Any

import pytmx

from game.core.errors import InputError
from game.defs.scenery import Frame
from game.maps.diagnostics.problems import Report
from game.maps.tiled.formats.project import Project
from game.maps.tiled.formats.values import TILE_BITS, colour, is_true
from game.maps.tiled.from_pytmx import attributes_of, class_in, properties_with_defaults, shape_of, tidy_properties
from game.maps.tiled.model import TileFacts
from game.maps.tiled.normaliser.tilesets import CLASHING_NAMES, TILE_FIELDS, MendedTileset


class Tileset:
    def __init__(self, read: pytmx.TiledTileset, mended: MendedTileset, project: Project, report: Report) -> None:
        self.place, self.faults = mended.place, mended.faults
        self._read, self._damaged_tiles = read, mended.damaged_tiles
        self._tmx, self._project, self._report = read.parent, project, report
        own = attributes_of(read)
        self._shared = TileFacts(
            size=(read.tilewidth, read.tileheight),
            offset=(float(read.offset[0]), float(read.offset[1])),
            alignment=own.get("objectalignment", ""),
            fits_grid=own.get("tilerendersize") == "grid",
            keeps_aspect=own.get("fillmode") == "preserve-aspect-fit",
            marker=is_true(properties_with_defaults(read, "tileset", project).get("markers", "")),
        )

    def facts(self, id_: int) -> TileFacts | None:
        """None if there is no such tile."""
        if id_ in self._damaged_tiles:
            raise InputError(self._damaged_tiles[id_])
        picture = self._picture(id_)
        if fault := self.faults.get(None) or self.faults.get(id_):
            self._report.error(self.place, fault)
        elif picture is None:
            return None
        tile = self._tile(id_)
        custom = {CLASHING_NAMES.get(name, name): value for name, value in tile.items() if name not in TILE_FIELDS}
        own_properties = tidy_properties(custom)
        frames = [
            replace(frame, milliseconds=step.duration)
            for step in tile.get("frames", ())
            if (frame := self._picture(self._tmx.tiledgidmap[step.gid] - self._read.firstgid))
        ]
        return replace(
            self._shared,
            place=f"{self.place}, tile {id_}",
            class_name=class_in(tile),
            properties=self._project.defaults(class_in(tile), "tile") | own_properties,
            own_properties=own_properties,
            colliders=tuple(map(shape_of, tile.get("colliders", ()))),
            frames=tuple(frames or ([picture] if picture else [])),
            size=picture.area[2:] if picture else self._shared.size,
        )

    def _tile(self, id_: int) -> dict[str, Any]:
        """pytmx numbers a tile once for each way that it is flipped, and says the same of them all."""
        for gid, _flips in self._tmx.map_gid(self._read.firstgid + id_):
            if tile := self._tmx.get_tile_properties_by_gid(gid):
                return dict(tile) if tile["id"] == id_ else {}
        return {}

    def _picture(self, id_: int) -> Frame | None:
        tile, sheet = self._tile(id_), self._read
        if source := tile.get("source"):
            area = int(tile.get("x", 0)), int(tile.get("y", 0)), int(tile["width"]), int(tile["height"])
            return Frame(source, area)  # Tiled gives a colour key only to a whole sheet
        if sheet.source is None:
            return None
        across, down = sheet.tilewidth + sheet.spacing, sheet.tileheight + sheet.spacing
        columns = (sheet.width - sheet.margin + sheet.spacing) // across
        rows = (sheet.height - sheet.margin + sheet.spacing) // down
        if columns < 1 or id_ >= columns * rows:
            return None
        row, column = divmod(id_, columns)
        area = sheet.margin + column * across, sheet.margin + row * down, sheet.tilewidth, sheet.tileheight
        return Frame(sheet.source, area, colour(sheet.trans or ""))


class Tilesets:
    """Looks tiles up by the numbers that Tiled gives them."""

    def __init__(self, tmx: pytmx.TiledMap, mended: list[MendedTileset], project: Project, report: Report) -> None:
        self._report = report
        self._by_first_gid: dict[int, Tileset] = {
            read.firstgid: Tileset(read, source, project, report)
            for read, source in zip(tmx.tilesets, mended, strict=True)
        }
        self._first_gids = sorted(self._by_first_gid)
        self._facts: dict[int, TileFacts | None] = {}

    def facts(self, gid: int) -> TileFacts | None:
        gid &= TILE_BITS
        if gid not in self._facts:
            index = bisect_right(self._first_gids, gid)
            first = self._first_gids[index - 1] if index else 0
            try:
                self._facts[gid] = self._by_first_gid[first].facts(gid - first) if first else None
            except InputError as error:
                raise InputError(f"{self._by_first_gid[first].place}, tile {gid - first}: {error}") from error
        return self._facts[gid]

    def warn_of_unused_faults(self) -> None:
        reported = {problem.message for problem in self._report.problems}
        for tileset in self._by_first_gid.values():
            for fault in tileset.faults.values():
                if self._report.wording(tileset.place, fault) not in reported:
                    self._report.warn(tileset.place, f"{fault} The map draws nothing from it, so it still plays.")
