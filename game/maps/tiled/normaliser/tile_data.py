"""Checks tile data against the limits, and stores anew what pytmx can't read: chunks, zstd and untidy lists."""

import base64
import re
import struct
import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import quoted
from game.maps.tiled.formats.values import RESAVE, switch, whole
from game.maps.tiled.normaliser.elements import remove_children

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

CELL = 4  # bytes, little-endian
_POINT_ZERO = re.compile(r"\.0+\b")  # some JSON writers have only floats
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
_WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": 16 + zlib.MAX_WBITS}
_LEAST_CHUNK_SIDE = 16  # as charged against the limit, so that slivers are not free


@dataclass(frozen=True, slots=True)
class Bounds:
    left: int
    top: int
    width: int
    height: int


def find_bounds(root: Element, layers: Sequence[Element], budget: limits.Budget) -> Bounds:
    """The squares of the map: for an infinite one, the smallest rectangle round its tiles."""
    if switch(root, "infinite"):
        bounds = _crop(layers)
    else:
        bounds = Bounds(0, 0, whole(root, "width", None, least=1), whole(root, "height", None, least=1))
    limits.check_size(bounds.width, bounds.height)
    budget.spend(len(layers) * bounds.width * bounds.height * CELL, f"its {len(layers):,} tile layers")
    return bounds


def check_stored_size(layers: Sequence[Element], root: Element) -> None:
    """First by what the layers declare, and then by what they really inflate to."""
    stored = limits.Budget()
    pieces = [(layer, *piece) for layer in layers for piece in _pieces(layer, root)]
    for layer, _, _, area in pieces:
        limits.check_size(area.width, area.height)
        stored.spend(max(area.width, _LEAST_CHUNK_SIDE) * area.height * CELL, _place(layer))
    for layer, data, piece, area in pieces:
        if data.get("compression"):
            _decode(layer, data, piece, area)


def mend_tile_data(layer: Element, root: Element, bounds: Bounds) -> set[int]:
    """Leaves the data as it was saved if pytmx can read it so. Gives the different gids in it."""
    pieces = list(_pieces(layer, root))
    data = layer.findall("data")[0]
    fills_the_map = pieces == [(data, data, bounds)] and len(data) == 0
    gids = _gids_if_readable(data, bounds.width * bounds.height) if fills_the_map else None
    if gids is None:
        grid = _whole_grid(layer, root, bounds)
        gids = _different_gids(grid)
        data = Element("data", encoding="base64", compression="zlib")
        data.text = base64.b64encode(zlib.compress(grid, 1)).decode("ascii")
    remove_children(layer, "data")
    layer.append(data)
    layer.attrib |= {"width": str(bounds.width), "height": str(bounds.height)}
    return gids


def _gids_if_readable(data: Element, count: int) -> set[int] | None:
    """None unless pytmx, which counts nothing and inflates without limit, will find exactly `count` tiles."""
    text, encoding, compression = data.text or "", data.get("encoding"), data.get("compression")
    try:
        if encoding == "csv":
            numbers = text.split(",", count)
            gids = set(map(int, set(numbers)))
            return gids if len(numbers) == count and min(gids) >= 0 and max(gids) < 2**32 else None
        if encoding != "base64" or (compression and compression not in _WINDOW_BITS):
            return None
        cells = base64.b64decode(text)
        if compression:
            inflater = zlib.decompressobj(_WINDOW_BITS[compression])
            cells = inflater.decompress(cells, count * CELL + 1)
            if not inflater.eof or inflater.unused_data:
                return None
    except (ValueError, zlib.error):
        return None
    return _different_gids(cells) if len(cells) == count * CELL else None


def _different_gids(cells: bytes | bytearray) -> set[int]:
    return set(memoryview(cells).cast("I"))


def _place(layer: Element) -> str:
    return f"layer {quoted(layer.get('name', ''))}"


def _whole_grid(layer: Element, root: Element, bounds: Bounds) -> bytearray:
    grid = bytearray(bounds.width * bounds.height * CELL)
    for data, piece, area in _pieces(layer, root):
        cells = _decode(layer, data, piece, area)
        left, right = max(area.left, bounds.left), min(area.left + area.width, bounds.left + bounds.width)
        length = (right - left) * CELL
        if length > 0:
            for y in range(max(area.top, bounds.top), min(area.top + area.height, bounds.top + bounds.height)):
                source = ((y - area.top) * area.width + left - area.left) * CELL
                target = ((y - bounds.top) * bounds.width + left - bounds.left) * CELL
                grid[target : target + length] = cells[source : source + length]
    return grid


def _pieces(layer: Element, root: Element) -> Iterator[tuple[Element, Element, Bounds]]:
    """The layer's <data>, with each element that holds tiles and the squares that it fills."""
    data = layer.find("data")
    if data is None:
        raise InputError(f"{_place(layer)} has no tile data. {RESAVE}")
    for chunk in data.iterfind("chunk"):
        x, y = (whole(chunk, axis, least=-(2**31)) for axis in "xy")
        yield data, chunk, Bounds(x, y, whole(chunk, "width", None, least=1), whole(chunk, "height", None, least=1))
    if data.find("chunk") is None and (data.text or not switch(root, "infinite")):
        width, height = (whole(layer, side, whole(root, side), least=1) for side in ("width", "height"))
        yield data, data, Bounds(0, 0, width, height)


def _crop(layers: Sequence[Element]) -> Bounds:
    xs: list[int] = []
    ys: list[int] = []
    for layer in layers:
        for data, piece, area in _pieces(layer, Element("map", infinite="1")):
            cells, stride = _decode(layer, data, piece, area), area.width * CELL
            empty = bytes(stride)
            for y in range(area.height):
                row = cells[y * stride : (y + 1) * stride]
                if row != empty:
                    first, last = stride - len(row.lstrip(b"\0")), len(row.rstrip(b"\0")) - 1
                    xs += area.left + first // CELL, area.left + last // CELL
                    ys.append(area.top + y)
            if xs:
                xs, ys = [min(xs), max(xs)], [min(ys), max(ys)]
                limits.check_size(xs[1] - xs[0] + 1, ys[1] - ys[0] + 1)
    if not xs:
        raise InputError("this infinite map has no tiles. Paint a floor on a tile layer.")
    return Bounds(xs[0], ys[0], xs[1] - xs[0] + 1, ys[1] - ys[0] + 1)


def _decode(layer: Element, data: Element, piece: Element, area: Bounds) -> bytes:
    text, count = piece.text or "", area.width * area.height
    encoding = data.get("encoding") or "csv"
    try:
        if encoding == "csv":
            numbers = _POINT_ZERO.sub("", text).strip().removesuffix(",").split(",", count) if text else []
            cells = struct.pack(f"<{len(numbers)}I", *map(int, numbers[:count]), *[0] * len(numbers[count:]))
        elif encoding == "base64":
            cells = _decompress(base64.b64decode(text), data.get("compression", ""), count * CELL + 1)
        else:
            raise ValueError(f"the encoding {quoted(encoding)} is unknown")
    except (ValueError, struct.error, zlib.error, zstd.ZstdError) as error:
        raise InputError(f"{_place(layer)}: its tile data is damaged ({error}). {RESAVE}") from error
    if len(cells) != count * CELL:
        fault = "is too large once decoded" if len(cells) > count * CELL else f"has only {len(cells) // CELL:,} tiles"
        raise InputError(f"{_place(layer)}: its data {fault}, for {area.width:,} × {area.height:,} squares. {RESAVE}")
    return cells


def _decompress(packed: bytes, compression: str, most: int) -> bytes:
    if compression in ("zlib", "gzip"):
        return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, most)
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(packed, most)
    if compression:
        raise ValueError(f"the compression {quoted(compression)} is unknown")
    return packed
