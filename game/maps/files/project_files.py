"""Finds the Tiled project that a map belongs to, and reads its files."""

import json
import os
from pathlib import Path
from typing import Any

from game.core.errors import InputError
from game.maps.diagnostics import limits
from game.maps.files.paths import is_file

PROJECT_SUFFIX = ".tiled-project"


def projects_in(folder: Path) -> list[Path]:
    try:
        named = [path for path in folder.iterdir() if path.suffix.casefold() == PROJECT_SUFFIX]
    except (OSError, ValueError):
        return []
    # macOS leaves a "._" file beside each file that it copies to another system.
    return sorted(path for path in named if is_file(path) and not path.name.startswith("._"))


def projects_of(map_path: Path) -> list[Path]:
    """A map doesn't name its project. These are the nearest, beside it or above it, that list its folder."""
    home = _tidied(map_path.absolute().parent)
    for folder in (home, *home.parents):
        projects = projects_in(folder)
        listing = [path for path in projects if any(home.is_relative_to(listed) for listed in folders_of(path))]
        if listing:
            return listing
        if projects and folder == home:
            return projects
    return []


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
