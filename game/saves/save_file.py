"""Reads and writes one save, wherever it is."""

from collections.abc import Iterable
from pathlib import Path

from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.engine.ecs.brain import Brain
from game.engine.story.journey import Journey
from game.saves.codec.summary import read_summary, write_summary
from game.saves.files import as_json, holds_something_else, read_head, read_whole, reading, seal, write_whole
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
        write_whole({path: seal({"summary": summary, **snapshot(journey)})})
    except OSError as error:
        mend = "Name a file in a folder that exists and can be written to."
        raise InputError(f"{path}: can't save here ({error.strerror}). {mend}") from None


def read_save(path: Path, brain: Brain, catalog: Catalog) -> Journey:
    with reading(path):
        return revive(record_in(path, catalog), brain, catalog)


def record_in(path: Path, catalog: Catalog, known_maps: Iterable[Path] = ()) -> SaveRecord:
    """Use inside `reading`. A save of any version, as today's record. Moved maps are also sought by `known_maps`."""
    data = migrate(read_whole(path))
    del data["format"], data["version"]
    return SaveRecord.read(follow_moved_maps(data, path, catalog, known_maps))


def summary_in(path: Path) -> Summary:
    """Use inside `reading`. Reads only the head of the file."""
    version, summary = read_head(path, "summary")
    return read_summary(SummaryRecord.read(migrate_summary(summary, version)))
