"""Reads and writes one save, wherever it is."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.content.adventures.finding import catalog_around
from game.content.catalog import shipped_catalog
from game.core.errors import InputError, blaming
from game.defs.catalog import Catalog
from game.engine.ecs.brain import Brain
from game.engine.story.journey import Journey
from game.maps.files.paths import is_file
from game.saves.adventures import adventure_record, in_todays_edition
from game.saves.codec.summary import read_summary, write_summary
from game.saves.files import as_json, holds_something_else, portable, read_head, read_whole, reading, seal, write_whole
from game.saves.migrations import migrate, migrate_summary
from game.saves.moved_maps import follow_moved_maps
from game.saves.schema.file import SaveRecord
from game.saves.schema.summary import SummaryRecord
from game.saves.snapshot import revive, snapshot
from game.saves.summary import Summary, summary_of


def write_save(journey: Journey, path: Path, force: bool) -> None:
    try:
        if not force and holds_something_else(path):
            mend = "Choose another name, or pass force=True to replace it."
            raise InputError(f"{path}: this is already there, and is not a save. {mend}")
        summary = as_json(write_summary(summary_of(journey)))
        write_whole({path: seal({"summary": summary, **adventure_entry(journey), **snapshot(journey)})})
    except OSError as error:
        mend = "Name a file in a folder that exists and can be written to."
        raise InputError(f"{path}: can't save here ({error.strerror}). {mend}") from None


def adventure_entry(journey: Journey) -> dict[str, str]:
    adventure = journey.world.rules.catalog.adventure
    return {"adventure": portable(adventure_record(adventure))} if adventure else {}


def read_save(path: Path, brain: Brain, catalog: Catalog | None = None) -> Journey:
    with reading(path):
        record, catalog = record_in(path, catalog)
        return revive(record, brain, catalog)


def record_in(
    path: Path, catalog: Catalog | None = None, known_maps: Iterable[Path] = ()
) -> tuple[SaveRecord, Catalog]:
    """Use inside `reading`. A save of any version, as today's record, and its content unless a `catalog` is given.

    Moved maps are also sought by `known_maps`.
    """
    data = migrate(read_whole(path))
    del data["format"], data["version"]
    with blaming(path):
        if "adventure" in data:
            data, catalog = in_todays_edition(data, path)
            return SaveRecord.read(data), catalog
        data = follow_moved_maps(data, path, catalog or shipped_catalog(), known_maps)
        return SaveRecord.read(data), catalog or _catalog_now(data)


def _catalog_now(data: dict[str, Any]) -> Catalog:
    """The folder of a save's maps may have become an adventure since, though the party be on a side trip from it."""
    sources = [Path(level["source"]) for level in (data["level"], *(left["level"] for left in data["visited"][:1]))]
    found = (catalog_around(source) for source in sources if is_file(source))
    return next((catalog for catalog in found if catalog.adventure), shipped_catalog())


def summary_in(path: Path) -> Summary:
    """Use inside `reading`. Reads only the head of the file."""
    version, summary = read_head(path, "summary")
    return read_summary(SummaryRecord.read(migrate_summary(summary, version)))
