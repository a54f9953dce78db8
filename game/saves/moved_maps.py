"""Finds a save's maps again after their folder has been moved or renamed."""

import ntpath
import os
import posixpath
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.defs.level import Level
from game.maps.files.paths import is_file
from game.maps.loading import load_level
from game.saves.codec.levels import read_level
from game.saves.schema.levels import LevelRecord

_MAP_KEYS = ("source", "to", "project")
_FOLDERS_DEEP = 3  # how much of a map's old path may have moved with it


def follow_moved_maps(
    data: dict[str, Any], save: Path, catalog: Catalog, known_maps: Iterable[Path] = ()
) -> dict[str, Any]:
    """A save's values, naming the maps where they are now. `known_maps` are more places to try."""
    held = [data["level"], *(left["level"] for left in data["visited"])]
    lost = [read_level(LevelRecord.read(level)) for level in held if _is_lost(level["source"])]
    known_folders = list(dict.fromkeys(path.parent for path in known_maps)) if lost else []
    for level in lost:
        if found := _find(level, save.resolve().parent, known_folders, catalog):
            return dict(_renamed(data, level.source, found))
    return data


def _parts(source: str) -> tuple[str, ...]:
    """The save may come from another system."""
    return PureWindowsPath(source).parts if PureWindowsPath(source).drive else PurePosixPath(source).parts


def _is_lost(source: str) -> bool:
    is_a_file_name = PurePosixPath(source).is_absolute() or PureWindowsPath(source).is_absolute()
    return is_a_file_name and not is_file(Path(source))


def _find(level: Level, beside: Path, known_folders: list[Path], catalog: Catalog) -> Path | None:
    """A search that finds two copies proves nothing, so the next one is tried."""
    for paths in _searches(level.source, beside, known_folders):
        files = {path.resolve() for path in paths if is_file(path)}
        matches = [path for path in files if _is_the_same(level, path, catalog, may_be_edited=path.parent == beside)]
        if len(matches) == 1:
            return matches[0]
    return None


def _searches(source: str, beside: Path, known_folders: list[Path]) -> Iterator[list[Path]]:
    """The likeliest first: around the save, in folders in use, and then one folder down from those or the old place."""
    parts = _parts(source)[1:]
    tails = [Path(*parts[-depth:]) for depth in range(1, _FOLDERS_DEEP + 1)]
    for folder in (beside, *beside.parents[:_FOLDERS_DEEP], Path(), *known_folders):
        yield [folder / tail for tail in tails]
    old_place = next(filter(None, map(_entries, Path(source).parents)), [])
    for folders in (_entries(beside), old_place, _entries(Path())):
        yield [folder / tail for folder in folders for tail in tails]


def _entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _is_the_same(saved: Level, path: Path, catalog: Catalog, may_be_edited: bool) -> bool:
    """Many dungeons have a `dungeon.tmx`, so a file's name isn't enough."""
    project = _moved(saved.project, saved.source, path) if _is_lost(saved.project) else saved.project
    try:
        found = load_level(path, catalog, project)
    except InputError:
        return False
    if found.title != saved.title:
        return False
    # A stocked level has more objects than its map.
    return may_be_edited or (found.rows == saved.rows and _objects(found) <= _objects(saved))


def _objects(level: Level) -> set[tuple[object, ...]]:
    return {(placed.id, placed.fixture, placed.square, placed.name) for placed in level.objects}


def _renamed(value: Any, old_map: str, new_map: Path) -> Any:
    """Every lost map is taken to have moved along with the one that was found."""
    if isinstance(value, list):
        return [_renamed(inner, old_map, new_map) for inner in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _moved(inner, old_map, new_map)
        if key in _MAP_KEYS and isinstance(inner, str) and _is_lost(inner)
        else _renamed(inner, old_map, new_map)
        for key, inner in value.items()
    }


def _moved(source: str, old_map: str, new_map: Path) -> str:
    if _parts(source)[0] != _parts(old_map)[0]:  # another drive
        return source
    system = ntpath if PureWindowsPath(old_map).drive else posixpath
    steps = system.relpath(source, system.dirname(old_map)).split(system.sep)
    return os.path.normpath(new_map.parent.joinpath(*steps))
