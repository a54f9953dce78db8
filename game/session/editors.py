"""Keeps what a maker's editors offer in step with the adventure: Tiled's drop-downs, and the JSON Schemas."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from game.content.adventures.packs import unpacked_folder_of
from game.content.files import shipped
from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.maps.diagnostics import limits
from game.maps.starter.drop_downs import ADDED, PROJECT, with_own_ids
from game.maps.starter.schemas import FOLDER, SIGNATURE, schema_files
from game.saves.files import write_whole

REFRESHED = "Tiled's drop-downs have changed. Open the project again to see them."


def makers_folder(catalog: Catalog) -> Path | None:
    """None unless the content is that of an adventure in a folder of the user's."""
    folder = catalog.adventure.folder if catalog.adventure else None
    if folder is None or unpacked_folder_of(folder) or folder.is_relative_to(shipped("levels").resolve()):
        return None
    return folder


def refresh_quietly(catalog: Catalog) -> bool:
    """Whether the drop-downs changed. The game plays as well without, so a file that can't be written is left."""
    folder = makers_folder(catalog)
    if folder is None:
        return False
    with suppress(InputError):
        if (folder / FOLDER).is_dir():
            refresh_schemas(folder, catalog)
    with suppress(InputError):
        return refresh_drop_downs(folder, catalog)
    return False


def refresh_drop_downs(folder: Path, catalog: Catalog) -> bool:
    """Whether they changed."""
    try:
        project = _read(folder / PROJECT)
        files = with_own_ids(project, _read(folder / ADDED), catalog) if project else {}
    except (ValueError, RecursionError):
        raise InputError(f"{folder / PROJECT}: it is damaged, so it was left as it is. Restore it.") from None
    _write(folder, files)
    return bool(files)


def refresh_schemas(folder: Path, catalog: Catalog) -> bool:
    """Whether any changed. One that the maker has taken our signature from is the maker's."""
    stale = {}
    for name, content in schema_files(catalog).items():
        old = _read(folder / name)
        if old != content and (not old or SIGNATURE.encode() in old):
            stale[name] = content
    _write(folder, stale)
    return bool(stale)


def _read(path: Path) -> bytes:
    """Empty if there is no such file."""
    try:
        if path.is_file() and path.stat().st_size > limits.PROJECT_BYTES:
            raise InputError(f"{path}: it is too large to be one of ours, so it was left as it is.")
        return path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise InputError(f"{path}: can't read the file ({error.strerror}).") from None


def _write(folder: Path, files: dict[str, bytes]) -> None:
    paths = {Path(os.path.realpath(folder / name)): content for name, content in files.items()}
    try:
        modes = {path: stat.S_IMODE(path.stat().st_mode) for path in paths if path.exists()}
        for path in paths:
            if not path.is_relative_to(folder):  # the folder may be a stranger's
                raise InputError(f"{folder}: a link in it leads to {path}, so nothing was written. Copy that file in.")
            if not modes.get(path, stat.S_IWUSR) & stat.S_IWUSR:
                raise InputError(f"{path}: it is read-only, so it was left as it is. Allow writing to it.")
            path.parent.mkdir(exist_ok=True)
        write_whole(paths)
        for path, mode in modes.items():
            path.chmod(mode)
    except OSError as error:
        raise InputError(f"{folder}: can't write to it ({error.strerror}). Allow writing, or copy it.") from None
