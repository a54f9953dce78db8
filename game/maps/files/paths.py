"""Finds the files that a map names, as the machine that saved it would have."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath

from game.content.adventures.packs import unpacked_folder_of
from game.maps.diagnostics.limits import LimitError
from game.maps.diagnostics.problems import quoted


def locate(folder: Path, written: str) -> Path:
    """Allows for backslashes, another letter case, and a drive that this machine lacks. The result may not exist."""
    written = written.replace("\\", "/").replace("\0", "")
    literal = Path(os.path.normpath(folder / written))
    if pack := unpacked_folder_of(folder):
        return _inside(pack, literal, written)
    if is_file(folder / written):
        return (folder / written).resolve()
    windows = PureWindowsPath(written)
    tails = [windows.parts[start:] for start in range(1, len(windows.parts))] if windows.drive else []
    for parts in tails or [Path(written).parts]:
        found = _walk(folder, parts)
        if found:
            return found.resolve()
    return literal


def _inside(pack: Path, literal: Path, written: str) -> Path:
    """It is judged by its name alone, so that nothing outside the pack is so much as looked at."""
    if not literal.is_relative_to(pack) or PureWindowsPath(written).drive:
        raise LimitError(f"the path {quoted(written)} reaches outside the pack. Ask its maker to pack it again.")
    return literal if is_file(literal) else _walk(pack, literal.relative_to(pack).parts) or literal


def is_file(path: Path) -> bool:
    """False for devices and pipes, and for names that the system refuses."""
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on an overlong name)


def is_taken(path: Path) -> bool:
    """Whether anything has this name, even a broken link. Raises OSError for a name that nothing could have."""
    try:
        path.lstat()
    except FileNotFoundError:
        return False
    return True


def _walk(folder: Path, parts: tuple[str, ...]) -> Path | None:
    for part in parts:
        try:
            matches = sorted(entry for entry in folder.iterdir() if _folded(entry.name) == _folded(part))
        except OSError:
            return None
        folder = matches[0] if matches else folder / part
    return folder if is_file(folder) else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
