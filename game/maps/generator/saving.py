"""Saves a generated map with its tilesets beside it, so that the folder can go anywhere."""

import tempfile
import zlib
from pathlib import Path

from game.core.errors import InputError
from game.maps.files.paths import is_taken
from game.maps.generator.addresses import Address
from game.maps.generator.building import Size, build
from game.maps.generator.document import as_document
from game.maps.writing.elements import as_bytes
from game.maps.writing.own_tiles import tileset_files


def save_level(path: Path, depth: int, seed: int, size: Size | None = None, force: bool = False) -> str:
    """Returns the level's title. Writes nothing if anything is in the way, other than this very map."""
    if path.suffix.casefold() != ".tmx":
        raise InputError(f"{path}: the map is written as TMX. End its name with .tmx.")
    art = tileset_files()
    # Named for its contents, so that maps from two versions of the game can share a folder.
    folder = path.parent / f"tilesets-{zlib.crc32(b''.join(art.values())):08x}"
    try:
        must_match = is_taken(path) and not force
        if must_match and not _mentions(path, folder.name):  # so that most files are refused before the work
            raise _already_there(path)
        if path.is_dir():
            raise InputError(f"{path}: this is a folder. Name a file.")
        missing = {folder / name: content for name, content in art.items() if not _is_there(folder / name, content)}
        site = build(Address(seed, depth), size)
        document = as_bytes(as_document(site, folder.name))
        if must_match and path.read_bytes() != document:
            raise _already_there(path)
        folder.mkdir(parents=True, exist_ok=True)
        for target, content in missing.items():
            _write(target, content)
        if not must_match:
            _write(path, document)
    except OSError as error:
        raise InputError(f"{path}: it can't be written ({error.strerror}). Choose another place.") from None
    return site.way.title


def _mentions(path: Path, tilesets: str) -> bool:
    return path.is_file() and tilesets.encode() in path.read_bytes()


def _already_there(path: Path) -> InputError:
    return InputError(f"{path}: this is already there. Choose another name, or add --force to replace it.")


def _is_there(path: Path, content: bytes) -> bool:
    if not is_taken(path):
        return False
    if path.is_file() and path.read_bytes() == content:
        return True
    raise InputError(
        f"{path}: this differs from the game's own, so nothing was written. Save the map in another folder."
    )


def _write(path: Path, content: bytes) -> None:
    """The whole file or none of it."""
    with tempfile.TemporaryDirectory(dir=path.parent) as drafts:
        draft = Path(drafts) / "draft"
        draft.write_bytes(content)
        draft.replace(path)
