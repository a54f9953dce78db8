"""Which adventure a path, a name or an id stands for."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.content.adventures import limits
from game.content.adventures.contents import contents_of, manifest_in
from game.content.adventures.manifest import Manifest
from game.content.adventures.packs import unpacked_folder_of
from game.content.adventures.reading import folder_of, open_adventure, read_manifest
from game.content.catalog import shipped_catalog
from game.content.files import shipped, user_folder
from game.core.errors import InputError
from game.defs.adventures import MANIFEST, PACK_SUFFIX
from game.defs.catalog import Catalog

MOST_NEIGHBOURS = 1000  # of the entries in one folder, that are looked at


def installed_folder() -> Path:
    return user_folder() / "adventures"


def shipped_adventures() -> dict[str, Path]:
    """By id, which is each folder's name."""
    return {path.name: path for path in adventures_in(shipped("levels") / "adventures")}


def adventures_in(folder: Path) -> list[Path]:
    """Its packs, and its folders that have a manifest."""
    try:
        entries = sorted(folder.iterdir())[:MOST_NEIGHBOURS]
    except OSError:
        return []
    return [path for path in entries if is_pack(path) or manifest_in(path)]


def is_pack(path: Path) -> bool:
    return path.suffix.casefold() in (PACK_SUFFIX, ".zip") and os.path.isfile(path)  # noqa: PTH113 (it never raises)


def adventure_named(name_or_path: str | Path) -> Path | None:
    """The folder or the pack, if this names an adventure itself: by path, by its manifest or by its id."""
    path = Path(name_or_path)
    if is_pack(path) or manifest_in(path):
        return path
    if path.name.casefold() == MANIFEST and manifest_in(path.parent):
        return path.parent
    if len(path.parts) != 1 or os.path.exists(path):  # noqa: PTH110 (it never raises)
        return None
    installed = installed_folder() / f"{path.name.casefold()}{PACK_SUFFIX}"
    return shipped_adventures().get(path.name.casefold()) or (installed if is_pack(installed) else None)


def adventure_around(file: Path) -> Path | None:
    """The folder of the adventure that this file is in."""
    path = Path(os.path.realpath(file))
    if unpacked := unpacked_folder_of(path):
        return unpacked
    ours = shipped("levels").resolve()  # a maker's adventure may lie in a folder above the game's own
    folders = (one for one in path.parents if one.is_relative_to(ours) or not path.is_relative_to(ours))
    return next(filter(manifest_in, islice(folders, limits.FOLDERS_DEEP + 1)), None)


def catalog_around(file: Path) -> Catalog:
    """The content that a map plays with."""
    folder = adventure_around(file)
    return open_adventure(folder) if folder else shipped_catalog()


def lent_catalog(name_or_path: str | Path, folder: Path = Path()) -> Catalog:
    """For an encounter or a drawing that borrows an adventure's content. A path is from the folder."""
    typed = str(name_or_path).replace("\\", "/")
    place = adventure_named(folder / typed) or (None if "/" in typed else adventure_named(typed))
    if place is None:
        mend = f"Give a {PACK_SUFFIX} file, or a folder that has an {MANIFEST}."
        raise InputError(f"there is no adventure at {folder / typed}. {mend}")
    return open_adventure(place)


def manifest_of(place: Path) -> Manifest:
    folder = folder_of(place)
    return read_manifest(folder, contents_of(folder))


def places_with_id(wanted: str, last: Path | None, beside: Path) -> Iterator[Path]:
    """Among those installed, then where it last was, then beside a save."""
    installed = sorted(adventures_in(installed_folder()), key=lambda path: path.stem != wanted)
    ours = [path for name, path in shipped_adventures().items() if name == wanted]
    old_place = [last] if last and (is_pack(last) or manifest_in(last)) else []
    around = [beside] if manifest_in(beside) else []
    neighbours = adventures_in(last.parent) if last else []  # it may have been renamed or packed
    for place in dict.fromkeys([*installed, *old_place, *ours, *around, *adventures_in(beside), *neighbours]):
        with suppress(InputError):
            if manifest_of(place).id == wanted:
                yield place
