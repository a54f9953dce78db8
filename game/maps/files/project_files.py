"""Finds the Tiled project that a map belongs to, and reads its files."""

import json
import os
from itertools import islice
from pathlib import Path
from typing import Any

from game.content.adventures.packs import unpacked_folder_of
from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.files.paths import is_file

PROJECT_SUFFIX = ".tiled-project"


def projects_in(folder: Path, most_entries: int | None = None) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in islice(entries, most_entries)]
    except (OSError, ValueError):
        return []
    # macOS leaves a "._" file beside each file that it copies to another system.
    named = [folder / name for name in names if name.casefold().endswith(PROJECT_SUFFIX) and not name.startswith("._")]
    return sorted(filter(is_file, named))


def projects_of(map_path: Path, opened_through: str = "") -> list[Path]:
    """A map doesn't name its project. It is the one that the game was opened through, or else the nearest.

    A map of another dungeon, which that project doesn't list, keeps a project of its own.
    """
    home = _tidied(map_path.absolute().parent)
    if pack := unpacked_folder_of(home):
        within = (folder for folder in (home, *home.parents) if folder.is_relative_to(pack))
        return next(filter(None, map(projects_in, within)), [])
    opened = [Path(opened_through)] if is_file(Path(opened_through)) else []
    return _listing(opened, home) or _projects_above(home) or opened or _projects_alongside(home)


def lists(project: Path, folder: Path) -> bool:
    """Whether Tiled's Project panel shows this folder. Either may be reached through a link."""
    real_folder = Path(os.path.realpath(folder))
    return any(
        folder.is_relative_to(listed) or real_folder.is_relative_to(os.path.realpath(listed))
        for listed in folders_of(project)
        if "\0" not in str(listed)
    )


def _listing(projects: list[Path], home: Path) -> list[Path]:
    return [project for project in projects if lists(project, home)]


def _projects_above(home: Path) -> list[Path]:
    """Any beside the map, or else the nearest above it that list its folder."""
    if beside := projects_in(home):
        return _listing(beside, home) or beside
    for folder in home.parents:
        if listing := _listing(projects_in(folder), home):
            return listing
    return []


def _projects_alongside(home: Path) -> list[Path]:
    """The nearest that list the map's folder from a folder next to it, or next to one a little above it."""
    for parent in home.parents[: limits.PROJECT_SEARCH_LEVELS]:
        siblings = _folders_in(parent)[: limits.PROJECT_SEARCH_FOLDERS]
        projects = [project for folder in siblings for project in projects_in(folder, limits.PROJECT_SEARCH_ENTRIES)]
        if listing := _listing(projects, home):
            return listing
    return []


def _folders_in(parent: Path) -> list[Path]:
    """Links are left out, as one may lead to a slow or absent drive."""
    try:
        with os.scandir(parent) as entries:
            looked_at = islice(entries, limits.PROJECT_SEARCH_ENTRIES)
            names = [entry.name for entry in looked_at if entry.is_dir(follow_symlinks=False)]
    except (OSError, ValueError):
        return []
    return [parent / name for name in sorted(names)]


def folders_of(project: Path) -> list[Path]:
    """Those in Tiled's Project panel. One that lists none, or can't be read, stands for its own folder."""
    try:
        settings = read_json(project)
    except InputError:
        settings = {}
    listed = settings.get("folders") if isinstance(settings, dict) else None
    names = [name for name in listed if isinstance(name, str)] if isinstance(listed, list) else []
    return [_tidied(project.parent / name) for name in names or ["."]]


def read_json(path: Path) -> Any:
    """Errors leave the file for the caller to name."""
    if not is_file(path):
        raise InputError("there is no such file.")
    try:
        if path.stat().st_size > limits.PROJECT_BYTES:
            raise InputError(f"it is past the limit of {limits.PROJECT_BYTES // limits.MEGABYTE} MB.")
        return json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"it can't be read ({error}).") from error


def _tidied(path: Path) -> Path:
    return Path(os.path.normpath(path))
