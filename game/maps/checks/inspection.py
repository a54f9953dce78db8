"""Takes one map through every step from its file to a Level, and gathers its problems on the way."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.defs.level import Fixture, Level, MapObject
from game.maps.checks.reachability import check_ground, check_routes
from game.maps.checks.warnings import warn_of_misspelt_walls, warn_of_painted_objects, warn_of_small_tiles
from game.maps.diagnostics.problems import NO_START, Problem, Report, printable
from game.maps.level.objects import read_objects
from game.maps.level.placement import hero_squares, settle
from game.maps.level.properties import map_readers, read_values
from game.maps.level.puzzles import PLACE, hero_places, read_parties, read_problem
from game.maps.level.scenery import build_scenery
from game.maps.level.start_square import with_foreign_start
from game.maps.level.terrain import read_terrain
from game.maps.level.vocabulary import MAP_KEYS, warn_of_near_misses
from game.maps.routes.route import has_story
from game.maps.tiled.model import Drawing

_MOST_ERRORS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class Inspection:
    path: Path
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]  # all that were looked for, found or not
    level: Level | None = None  # fit to play only if `ok`
    rows: tuple[str, ...] = ()
    drawn: tuple[MapObject, ...] = ()  # each object of a known class, in play or not
    places: Mapping[int, str] = field(default_factory=dict)  # how messages name each object, by id
    is_part_of_a_story: bool = False  # it has one, or is in an adventure

    @property
    def lacks_a_start(self) -> bool:
        return any(problem.about == NO_START for problem in self.problems)

    @property
    def ok(self) -> bool:
        return not any(problem.level == "error" for problem in self.problems)

    def warned(self, place: str, text: str) -> "Inspection":
        return self.warned_of([(place, text)])

    def warned_of(self, faults: Iterable[tuple[str, str]]) -> "Inspection":
        """Each is a place and a text."""
        warnings = (Problem("warning", Report(self.path).wording(place, text)) for place, text in faults)
        return replace(self, problems=(*self.problems, *warnings))

    def playable(self) -> Level:
        if self.level is None or not self.ok:
            raise refusal(self.problems)
        return self.level


def inspect_parts(path: str | Path, catalog: Catalog, document: Element | None = None, project: str = "") -> Inspection:
    """All but whether the party can get about, which depends on the keys that it brings.

    A `document` is read in place of the file, as if it were saved there.
    """
    report = Report(Path(path), project=project)
    found: dict[str, Any] = {}
    try:
        drawing = with_foreign_start(open_drawing(report, document), catalog.bestiary)
        whole = not report.failed
        found["rows"] = rows = read_terrain(drawing, report)
        settings = _settings(drawing, catalog, report)
        settings.setdefault("title", printable(report.path.stem))
        placed = read_objects(drawing, max(1, settings.get("depth", 1)), catalog, report)
        warn_of_painted_objects(drawing, report)
        warn_of_small_tiles(drawing, report)
        warn_of_misspelt_walls(drawing, report)
        found["drawn"] = tuple(entry.object for entry in placed)
        places = hero_places(placed, report)
        settings["hero_squares"] = hero_squares(places, rows, report)
        settings["parties"] = tuple(read_parties(drawing.defaults | drawing.properties, catalog, report))
        if settings.get("one_fight"):
            settings |= read_problem(drawing.defaults | drawing.properties, placed, report)
        kept = settle([entry for entry in placed if entry not in places[1:]], rows, drawing, whole, report)
        found["places"] = {entry.object.id: entry.place for entry in kept}
        objects = tuple(entry.object for entry in kept)
        scenery = build_scenery(drawing, found["places"])
        found["level"] = Level(rows, objects, str(report.path.resolve()), scenery=scenery, project=project, **settings)
        found["is_part_of_a_story"] = catalog.adventure is not None or has_story(found["level"])
    except InputError as error:
        report.error("", str(error))
    return Inspection(report.path, tuple(report.problems), tuple(report.files), **found)


def with_routes(inspection: Inspection, carried: Collection[str] | None, deeds: Collection[str] = ()) -> Inspection:
    level = inspection.level
    if level is None:
        return inspection
    report = Report(inspection.path, dict.fromkeys(inspection.problems))
    if inspection.is_part_of_a_story:
        route = check_ground(level, inspection.places, report)
    else:
        route = check_routes(level, inspection.places, carried, deeds, report)
    objects = tuple(
        replace(thing, passable=True) if thing.id in route.in_the_way else thing
        for thing in level.objects
        if thing.items or thing.fixture != Fixture.ITEM
    )
    return replace(inspection, level=replace(level, objects=objects), problems=tuple(report.problems))


def _settings(drawing: Drawing, catalog: Catalog, report: Report) -> dict[str, Any]:
    warn_of_near_misses(drawing.defaults | drawing.properties, MAP_KEYS, PLACE, report)
    readers = map_readers(catalog)
    unset = {key: reader for key, reader in readers.items() if key not in drawing.properties}
    inherited = read_values(drawing.defaults, unset, "the map's class", report, lenient=unset)
    return inherited | read_values(drawing.properties, readers, PLACE, report)


def open_drawing(report: Report, document: Element | None = None) -> Drawing:
    from game.maps.tiled.reader import read_drawing  # pytmx and pygame are slow to import

    return read_drawing(report.path.absolute(), report, document)


def refusal(problems: Collection[Problem]) -> InputError:
    errors = [problem.message for problem in problems if problem.level == "error"]
    if len(errors) > _MOST_ERRORS_SHOWN:
        errors[_MOST_ERRORS_SHOWN:] = [f"There are {len(errors) - _MOST_ERRORS_SHOWN:,} more: run starvault check."]
    return InputError("\n".join(errors))
