"""Generated levels, ready to play with no file, and the endless vault that they make up."""

import math
import re
from dataclasses import replace

from game.content.files import shipped
from game.engine.level import Fixture, Level, Lighting
from game.maps.art import build_scenery
from game.maps.generator.building import USUAL_SIZE, Size, build
from game.maps.generator.document import as_document
from game.maps.loading import Inspection, with_routes
from game.maps.objects import read_objects
from game.maps.placement import settle
from game.maps.problems import Report
from game.maps.terrain import read_terrain

ENDLESS = "endless"
_ADDRESS = re.compile(rf"{ENDLESS}:(?P<seed>-?\d{{1,4000}}):(?P<depth>\d{{1,9}})")


def address(seed: int, depth: int) -> str:
    """What stands for a map's path, in exits and in saves."""
    return f"{ENDLESS}:{seed}:{depth}"


def is_endless(name: object) -> bool:
    return str(name).casefold() == ENDLESS or bool(_ADDRESS.fullmatch(str(name)))


def first_source(name: object, seed: int) -> str:
    """The endless vault begins at the seed's first depth, and any other map is itself."""
    return address(seed, 1) if str(name).casefold() == ENDLESS else str(name)


def endless_level(source: str, last_depth: float = math.inf) -> Level | None:
    """The level at an address, with its exit leading to the next depth. None for any other map's name."""
    match = _ADDRESS.fullmatch(source)
    if match is None:
        return None
    seed, depth = int(match["seed"]), int(match["depth"])
    level, below = generate_level(depth, seed), address(seed, depth + 1) if depth < last_depth else ""
    objects = tuple(replace(one, to=below) if one.fixture is Fixture.EXIT else one for one in level.objects)
    return replace(level, objects=objects)


def generate_level(depth: int, seed: int, size: Size = USUAL_SIZE) -> Level:
    """The level that `starvault generate` would write. Reaching its exit wins."""
    level = inspect_generated(depth, seed, size).level
    assert level is not None
    return level


def inspect_generated(depth: int, seed: int, size: Size = USUAL_SIZE) -> Inspection:
    """Reads and checks the map as if it were saved among the shipped levels."""
    from game.maps.tiled.reader import _Reader  # pytmx and pygame are slow to import

    site, report = build(depth, seed, size), Report(shipped("levels") / ENDLESS)
    drawing = _Reader(as_document(site, "tilesets"), report.path.parent, report).read()
    rows = read_terrain(drawing, report)
    placed = settle(read_objects(drawing, depth, report), rows, drawing, report)
    objects, places = tuple(entry.object for entry in placed), {entry.object.id: entry.place for entry in placed}
    scenery = build_scenery(drawing, places)
    level = Level(rows, objects, address(seed, depth), site.title, Lighting.DARK, depth=depth, scenery=scenery)
    return with_routes(Inspection(report.path, tuple(report.problems), (), level, rows, objects, places), ())
