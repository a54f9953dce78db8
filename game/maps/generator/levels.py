"""Generated levels, ready to play with no file."""

from game.content.files import shipped
from game.engine.level import Level, Lighting
from game.maps.art import build_scenery
from game.maps.generator.building import USUAL_SIZE, Size, build
from game.maps.generator.document import as_document
from game.maps.loading import Inspection, with_routes
from game.maps.objects import read_objects
from game.maps.placement import settle
from game.maps.problems import Report
from game.maps.terrain import read_terrain


def generate_level(depth: int, seed: int, size: Size = USUAL_SIZE) -> Level:
    """The level that `starvault generate` would write. Reaching its exit wins."""
    level = inspect_generated(depth, seed, size).level
    assert level is not None
    return level


def inspect_generated(depth: int, seed: int, size: Size = USUAL_SIZE) -> Inspection:
    """Reads and checks the map as if it were saved among the shipped levels."""
    from game.maps.tiled.reader import _Reader  # pytmx and pygame are slow to import

    site, report = build(depth, seed, size), Report(shipped("levels") / "generated")
    drawing = _Reader(as_document(site, "tilesets"), report.path.parent, report).read()
    rows = read_terrain(drawing, report)
    placed = settle(read_objects(drawing, depth, report), rows, drawing, report)
    objects, places = tuple(entry.object for entry in placed), {entry.object.id: entry.place for entry in placed}
    scenery = build_scenery(drawing, places)
    level = Level(rows, objects, str(report.path), site.title, Lighting.DARK, depth=depth, scenery=scenery)
    return with_routes(Inspection(report.path, tuple(report.problems), (), level, rows, objects, places), ())
