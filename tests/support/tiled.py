"""Writes Tiled files for tests, from maps drawn in text."""

import base64
import gzip
import struct
import zlib
from xml.sax.saxutils import quoteattr

import pygame
from support.shipped import inspect_map

from game.maps.tiled.normaliser.tile_data import zstd

SIZE = 8
GIDS = {" ": 0, ".": 1, "#": 2, "~": 3, "_": 4, "^": 5, "*": 6, "o": 7, "m": 8}
COLOURS = [(10 + 30 * index, 200 - 20 * index, 90, 255) for index in range(8)]
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ROOM = ("######", "#....#", "#.#..#", "######")
ENCODINGS = ("csv", "xml", "base64", "zlib", "gzip", "zstd")


def tag(name, body="", /, **attributes):
    listed = "".join(f" {key.rstrip('_')}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{name}{listed}>{body}</{name}>"


def properties(**values):
    return tag("properties", "".join(tag("property", name=name, value=value) for name, value in values.items()))


def tile(id_, body="", /, **values):
    return tag("tile", properties(**values) + body, id=id_)


TILES = tile(1, solid="true") + "".join(
    tile(id_, terrain=terrain) for id_, terrain in enumerate(("water", "pit", "ledge", "ore"), 2)
)


def tileset(body="", source="tiles.png", **attributes):
    settings = {"firstgid": 1, "name": "tiles", "tilewidth": SIZE, "tileheight": SIZE} | attributes
    return tag("tileset", tag("image", source=source) + TILES + body, **settings)


def gids(rows):
    return [GIDS.get(cell, cell) for row in rows for cell in row]


def encoded(cells, encoding):
    """The text of a <data> or a <chunk>, and the attributes of its <data>."""
    if encoding == "csv":
        return "\n" + ",\n".join(map(str, cells)) + "\n", {"encoding": "csv"}
    if encoding == "xml":
        return "\n".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in cells), {}
    raw = struct.pack(f"<{len(cells)}I", *cells)
    if encoding == "base64":
        return base64.b64encode(raw).decode(), {"encoding": "base64"}
    packed = {"zlib": zlib, "gzip": gzip, "zstd": zstd}[encoding].compress(raw)
    return base64.b64encode(packed).decode(), {"encoding": "base64", "compression": encoding}


def layer(rows, encoding="csv", name="ground", **attributes):
    text, form = encoded(gids(rows), encoding)
    return tag("layer", tag("data", text, **form), name=name, width=len(rows[0]), height=len(rows), **attributes)


def chunked(chunks, encoding="csv"):
    """A layer of an infinite map, from rows by the square of their top left."""
    body = "".join(
        tag("chunk", encoded(gids(rows), encoding)[0], x=x, y=y, width=len(rows[0]), height=len(rows))
        for (x, y), rows in chunks.items()
    )
    return tag("layer", tag("data", body, **encoded([], encoding)[1]), name="ground")


def thing(class_name, x, y, /, id=0, name="", **values):
    box = {"x": x * SIZE, "y": y * SIZE, "width": SIZE, "height": SIZE}
    return tag("object", properties(**values), id=id, name=name, type=class_name, **box)


def things(*objects, name="things", **attributes):
    return tag("objectgroup", "".join(objects), name=name, **attributes)


def save_image(path, rows):
    surface = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, colour in enumerate(row):
            surface.set_at((x, y), colour)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, path)


def write_map(folder, *parts, rows=ROOM, tilesets=None, file="map.tmx", **attributes):
    """A map of the size of `rows`, which are its ground unless a part holds a tile layer."""
    if not (folder / "tiles.png").exists():
        save_image(folder / "tiles.png", [[colour for colour in COLOURS for _ in range(SIZE)]] * SIZE)
    body = "".join(parts)
    ground = "" if "<layer" in body else layer(rows)
    size = {"width": len(rows[0]), "height": len(rows), "tilewidth": SIZE, "tileheight": SIZE}
    settings = {"orientation": "orthogonal"} | size | attributes
    path = folder / file
    path.write_text(tag("map", (tileset() if tilesets is None else tilesets) + ground + body, **settings), "utf-8")
    return path


def messages(path, level):
    return [problem.message for problem in inspect_map(path).problems if problem.level == level]


def placed(level):
    return [(entry.fixture, entry.square) for entry in level.objects]
