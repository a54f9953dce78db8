"""Generated levels, ready to play with no file."""

from game.content.catalog import shipped_catalog
from game.content.files import shipped
from game.defs.level import Level
from game.maps.checks.inspection import Inspection, inspect_parts, with_routes
from game.maps.generator.building import USUAL_SIZE, Size, build
from game.maps.generator.document import as_document


def generate_level(depth: int, seed: int, size: Size = USUAL_SIZE) -> Level:
    """The level that `starvault generate` would write. Reaching its exit wins."""
    level = inspect_generated(depth, seed, size).level
    assert level is not None
    return level


def inspect_generated(depth: int, seed: int, size: Size = USUAL_SIZE) -> Inspection:
    """Reads and checks the map as if it were saved among the shipped levels."""
    document = as_document(build(depth, seed, size), "tilesets")
    return with_routes(inspect_parts(shipped("levels") / "generated", shipped_catalog(), document), ())
