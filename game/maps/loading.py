"""From a Tiled file to a Level."""

from pathlib import Path

from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.defs.scenery import Scenery
from game.maps.checks.inspection import Inspection, inspect_parts, open_drawing, refusal, with_routes
from game.maps.diagnostics.problems import Report
from game.maps.level.scenery import build_scenery


def load_level(path: str | Path, catalog: Catalog, project: str = "") -> Level:
    """`project` is the Tiled project that the game was opened through, if any."""
    return inspect_map(path, catalog, project).playable()


def load_scenery(path: str | Path, project: str = "") -> Scenery:
    """The look of a map, whether or not it can be played."""
    report = Report(Path(path), project=project)
    try:
        scenery = build_scenery(open_drawing(report), ())
    except InputError as error:
        report.error("", str(error))
    if report.failed:
        raise refusal(report.problems)
    return scenery


def map_files(level_or_path: Level | str | Path, catalog: Catalog, project: str = "") -> tuple[Path, ...]:
    """Every file that a map is made from or leads to, missing ones too. It works on a broken map."""
    if isinstance(level_or_path, Level):
        return inspect_map(level_or_path.source, catalog, level_or_path.project).files
    return inspect_map(level_or_path, catalog, project).files


def inspect_map(path: str | Path, catalog: Catalog, project: str = "") -> Inspection:
    """Reads as much as can be read, and gathers every problem of this one map."""
    return with_routes(inspect_parts(path, catalog, project=project), None)
