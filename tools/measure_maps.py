"""Measures what loading and refusing maps costs: `python -m tools.measure_maps`. It needs Linux."""

import base64
import json
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from game.content.catalog import shipped_catalog
from game.content.files import shipped
from game.core.errors import InputError
from game.maps.files.finding import find_map
from game.maps.loading import load_level

RUNS = 3
FLOOR, WALL = 1, 17
VAULT = shipped("levels") / "tilesets" / "vault.tsx"


def tmx(side: int, body: str, infinite: bool = False) -> str:
    return (
        f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16" '
        f'infinite="{infinite:d}"><tileset firstgid="1" source="{VAULT}"/>{body}</map>'
    )


def layer(data: str, form: str = 'encoding="csv"') -> str:
    return f'<layer name="ground"><data {form}>{data}</data></layer>'


def zlib_layer(data: str) -> str:
    return layer(data, 'encoding="base64" compression="zlib"')


def rooms(side: int) -> str:
    """Three tile layers, rooms of 9 × 9 joined by gaps, and a monster to every 110 squares or so."""
    cells = (
        WALL if 0 in (x % 10, y % 10) and 5 not in (x % 10, y % 10) else FLOOR for y in range(side) for x in range(side)
    )
    spots = [(x, y) for y in range(3, side, 10) for x in range(3, side, 10)]
    del spots[::11]  # to stay under the limit on objects
    objects = [("start", "", 1, 1), ("exit", "", side - 7, side - 7), *(("monster", "goblin", *spot) for spot in spots)]
    listed = "".join(f'<object type="{kind}" name="{name}" x="{x * 16}" y="{y * 16}"/>' for kind, name, x, y in objects)
    return tmx(side, layer(",".join(map(str, cells))) * 3 + f"<objectgroup>{listed}</objectgroup>")


def zeros(megabytes: int) -> bytes:
    """A zlib stream that is never finished, as no reader should get to its end."""
    packer = zlib.compressobj()
    first, later = (packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + later * (megabytes - 1)


def packed(raw: bytes) -> str:
    return base64.b64encode(raw).decode()


def huge_image(folder: Path) -> str:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 30_000, 30_000, 8, 6, 0, 0, 0))
    (folder / "huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zeros(3434)) + chunk(b"IEND", b""))
    return tmx(1, layer("1") + '<imagelayer><image source="huge.png"/></imagelayer>')


def far_apart() -> str:
    return tmx(1, layer("".join(f'<chunk x="{x}" y="{x}" width="1" height="1">1</chunk>' for x in (0, 10**6))), True)


def wide_json() -> str:
    ground = {"type": "tilelayer", "width": 5000, "height": 5000, "data": [FLOOR] * 5000**2}
    return json.dumps({"layers": [ground], "width": 5000, "height": 5000, "tilewidth": 16, "tileheight": 16})


def cases(folder: Path) -> Iterator[tuple[str, Callable[[], str]]]:
    full = packed(zlib.compress(struct.pack("<I", FLOOR) * 1024**2))
    yield "100 × 100", lambda: rooms(100)
    yield "316 × 316", lambda: rooms(316)
    yield "1,024 × 1,024", lambda: rooms(1024)
    yield "5,000 × 5,000, CSV", lambda: tmx(5000, layer("1," * 5000**2))
    yield "5,000 × 5,000, JSON", wide_json
    yield "infinite, two tiles far apart", far_apart
    yield (
        "1,000,000 objects",
        lambda: tmx(1, layer("1") + "<objectgroup>" + '<object x="1"/>' * 10**6 + "</objectgroup>"),
    )
    yield "100 layers of 1,024 × 1,024", lambda: tmx(1024, zlib_layer(full) * 100)
    yield "a layer that inflates to 4 GB", lambda: tmx(1024, zlib_layer(packed(zeros(4096))))
    yield "a PNG of 30,000 × 30,000", lambda: huge_image(folder)


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def measure(path: str) -> None:
    """In a process of its own, after a small map has paid for the imports. Times are of the processor."""
    load_level(find_map("sanctuary"), shipped_catalog())
    before, start = megabytes("VmRSS"), time.process_time()
    try:
        load_level(path, shipped_catalog())
        outcome = "loads"
    except InputError as error:
        outcome = "refused: " + str(error).removeprefix(f"{path}: ")[:70]
    end, peak = time.process_time(), megabytes("VmHWM")
    print(json.dumps([end, end - start, peak - before, peak, outcome]))


def main() -> None:
    print(f"{'map':32}{'load s':>8}{'whole s':>9}{'added MB':>10}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "map.tmx"
        for name, build in cases(Path(folder)):
            path.write_text(build(), encoding="utf-8")
            runs = []
            for _ in range(RUNS):
                *figures, outcome = json.loads(subprocess.check_output([sys.executable, "-m", __spec__.name, path]))
                runs.append(figures)
            whole, load, added, peak = map(median, zip(*runs, strict=True))
            print(f"{name:32}{load:8.3f}{whole:9.2f}{added:10.1f}{peak:9.0f}  {outcome}")


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
