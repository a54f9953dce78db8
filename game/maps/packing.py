"""Checks an adventure's folder, and writes it as one `.starvault` file."""

import io
import os
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from game.content.adventures import limits
from game.content.adventures.contents import files_in
from game.content.adventures.packs import DATA_SUFFIXES, why_unfit
from game.core.errors import InputError
from game.defs.catalog import Catalog
from game.maps.checks.inspection import refusal
from game.maps.checks.linked_maps import LinkedMaps
from game.maps.diagnostics.problems import printable
from game.maps.files.paths import is_file

_SAME_EACH_TIME = (1980, 1, 1, 0, 0, 0)  # so that the same folder gives the same bytes
_A_SAVE = b'{"format": "starvault-save"'


@dataclass(frozen=True, slots=True)
class Packed:
    content: bytes
    files: int
    left_out: list[Path]  # those that are none of an adventure's kinds of data
    warnings: list[str]


def pack(catalog: Catalog) -> Packed:
    """Raises InputError if `check` finds an error, or if the pack would lack anything."""
    adventure = catalog.adventure
    assert adventure
    folder, files = adventure.folder, files_in(adventure.folder)
    chain = LinkedMaps([adventure.start], catalog).chain(adventure.start)
    problems = [problem for inspection in chain for problem in inspection.problems]
    if not all(inspection.ok for inspection in chain):
        raise refusal(problems)
    kept = [path for path in files if _is_data(path)]
    for inspection in chain:
        for used in filter(is_file, inspection.files):
            if used.resolve() not in kept:
                is_inside = used.resolve().is_relative_to(folder)
                fault = "a pack can't hold" if is_inside else "is outside the adventure's folder"
                mend = "Copy it into the folder under a plain name, and point the map at the copy."
                raise InputError(printable(f"{inspection.path}: it uses {used}, which {fault}. {mend}"))
    warnings = [problem.message for problem in problems]
    return Packed(_zipped(folder, kept), len(kept), [path for path in files if path not in kept], warnings)


def _is_data(path: Path) -> bool:
    """A save that lies in the folder is the maker's own business."""
    if path.suffix.casefold() != ".json":
        return path.suffix.casefold() in DATA_SUFFIXES
    with path.open("rb") as file:
        return file.read(len(_A_SAVE)) != _A_SAVE


def _zipped(folder: Path, files: list[Path]) -> bytes:
    if sum(path.stat().st_size for path in files) > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // limits.MEGABYTE
        raise InputError(f"{folder}: its files are past the limit of {most} MB. Use shorter music, or smaller images.")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in files:
            name = PurePosixPath(path.relative_to(folder).as_posix())
            if not Path(os.path.realpath(path)).is_relative_to(folder):
                raise InputError(printable(f"{path}: it is a link to a file outside the adventure. Copy that file in."))
            if fault := why_unfit(name):
                raise InputError(printable(f"{path}: it {fault}. Rename it, or move it."))
            entry = zipfile.ZipInfo(str(name), _SAME_EACH_TIME)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
