"""File names as a replay holds them, so that it still plays when the game or the maps are somewhere else."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.content.files import shipped
from game.saves.schema.replay import FolderRecord

_KEYS = ("source", "to", "project", "path", "file")
_SHIPPED, _OWN = "shipped:", "maps:"


def is_own(name: str) -> bool:
    """Whether it names a file of the player's."""
    return Path(name).is_absolute() and not Path(name).is_relative_to(_levels())


def folder_record(folder: Path, replay: Path) -> FolderRecord:
    return FolderRecord(beside=_way(folder, replay.resolve().parent), was=str(folder))


def likely_folders(record: FolderRecord | None, replay: Path) -> list[Path]:
    """Where the maps are if they moved with the replay, if they stayed, and if it was put beside them."""
    here = replay.resolve().parent
    names = [name for name in (record.beside, record.was) if not _is_remote(name)] if record else []
    return list(dict.fromkeys([*(Path(os.path.normpath(here / name)) for name in names), here]))


def shortened(table: Any, folder: Path | None) -> Any:
    levels = _levels()

    def shorten(name: str) -> str:
        if not Path(name).is_absolute():
            return name
        if Path(name).is_relative_to(levels):
            return _SHIPPED + _way(Path(name), levels)
        return _OWN + _way(Path(name), folder) if folder else name

    return _renamed(table, shorten)


def lengthened(table: Any, folder: Path) -> Any:
    """Use inside `reading_replay`."""
    bases = {_SHIPPED: _levels(), _OWN: folder}

    def lengthen(name: str) -> str:
        prefix = next(filter(name.startswith, bases), "")
        rest = name.removeprefix(prefix)
        if _is_remote(rest):
            raise ValueError(name)
        return os.path.normpath(bases[prefix] / rest) if prefix else name

    return _renamed(table, lengthen)


def _levels() -> Path:
    return shipped("levels").resolve()


def _is_remote(name: str) -> bool:
    """Windows would contact whatever machine a stranger's replay named."""
    return name.replace("\\", "/").startswith("//")


def _way(to: Path, start: Path) -> str:
    try:
        return Path(os.path.relpath(to, start)).as_posix()
    except ValueError:  # another drive
        return to.as_posix()


def _renamed(value: Any, rename: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_renamed(inner, rename) for inner in value]
    if not isinstance(value, dict):
        return value
    return {
        key: rename(inner) if key in _KEYS and isinstance(inner, str) and inner else _renamed(inner, rename)
        for key, inner in value.items()
    }
