"""The maps that a replay was played on: naming them, and making sure that they are still the same."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.content.toml_files import read_toml
from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.defs.scenery import Scenery
from game.maps.diagnostics import limits
from game.maps.diagnostics.problems import printable
from game.maps.files.finding import shipped_maps
from game.maps.files.paths import is_file
from game.maps.generator.addresses import is_endless
from game.maps.generator.endless import endless_level
from game.maps.loading import load_level
from game.maps.stocking import stock as stock_level
from game.saves.digest import fingerprint_of
from game.saves.schema.replay import MapRecord
from game.session.origin import read_level


class Stocking(NamedTuple):
    """What a game's maps are read and filled with."""

    depth: int | None
    seed: int
    catalog: Catalog


def record_of(level: Level, stocking: Stocking, kept: list[Level], *, stocked: bool) -> MapRecord:
    """A level that its file doesn't give, being drawn in text or since edited, is added to `kept`."""
    record = MapRecord(
        source=level.source,
        project=level.project,
        fingerprint=fingerprint_of(level),
        stocked=stocked,
        kept=None,
    )
    with suppress(InputError):
        level_of(record, stocking, ())
        return record
    has_pictures = _scenery_for(level, record, stocking.catalog)
    kept.append(replace(level, scenery=None) if has_pictures else level)  # they are most of the size
    return replace(record, kept=len(kept) - 1)


def level_of(record: MapRecord, stocking: Stocking, kept: Sequence[Level]) -> Level:
    """Raises InputError unless it is the level that was played."""
    if record.kept is not None:
        level = kept[record.kept]
        limits.check_size(level.width, level.height)
        limits.check_count(len(level.objects), limits.OBJECTS, "objects")
        return replace(level, scenery=level.scenery or _scenery_for(level, record, stocking.catalog))
    level = _read(record, stocking.catalog)
    if record.stocked and stocking.depth is not None:
        level = stock_level(level, stocking.depth, stocking.seed, stocking.catalog)
    if fingerprint_of(level) == record.fingerprint:
        return level
    if is_endless(record.source):
        raise InputError("the endless vault's levels have changed since this replay was made.")
    fault = "has changed since this replay was made, in itself or in its tilesets"
    raise InputError(printable(f"the map {record.source} {fault}. Put the earlier one back, or make a new replay."))


def _scenery_for(level: Level, record: MapRecord, catalog: Catalog) -> Scenery | None:
    """Its file's pictures will do as long as the walls are the same."""
    with suppress(InputError):
        if (now := _read(record, catalog)).rows == level.rows:
            return now.scenery
    return None


def _read(record: MapRecord, catalog: Catalog) -> Level:
    if level := endless_level(record.source):
        return level
    if not is_file(Path(record.source)):
        mend = "Put the replay in the folder that holds its maps."
        raise InputError(printable(f"its map {record.source} is missing. {mend}"))
    try:
        return load_level(Path(record.source), catalog, record.project if is_file(Path(record.project)) else "")
    except InputError as fault:
        raise InputError(f"a map has changed since this replay was made, and can't be played:\n{fault}") from None


def fingerprint_of_encounter(file: str) -> str:
    """Comments and layout don't count. It is empty if the file has gone: a replay has the encounter in it."""
    if not is_file(Path(file)):
        return ""
    try:
        return hashlib.sha256(repr(read_toml(Path(file))).encode()).hexdigest()[:16]
    except InputError:
        return "unreadable"


@dataclass(slots=True)
class ReplayAtlas:
    """Gives only the maps that were checked, so that a way which was shut is shut again, until play goes on."""

    levels: dict[str, Level]  # by source
    catalog: Catalog
    project: str
    playing_on: bool = False

    def __call__(self, name: str) -> Level:
        source = name if name in self.levels else str(shipped_maps().get(name, Path(name)).resolve())
        if source in self.levels:
            return self.levels[source]
        if self.playing_on:
            return read_level(name, self.catalog, self.project)
        raise InputError("This map could not be read when the replay was made.")
