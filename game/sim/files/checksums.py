"""Remembers the checksums of the tables and logs that were written, so that any later edit shows.

Other programs read those files, so a checksum can't go inside them as it does in a picture.
"""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from game.content.files import user_folder

RECEIPTS_KEPT = 1000


@contextmanager
def open_with_receipt(path: Path, newline: str | None = None) -> Iterator[TextIO]:
    """Opens a file for writing. A receipt that can't be written stops nothing, as the file's form is checked too."""
    file = path.open("w", encoding="utf-8", newline=newline)
    with suppress(OSError):
        _receipt_of(path).unlink()  # or a run that is killed would leave a file that seems edited
    try:
        with file:
            yield file
    finally:
        with suppress(OSError):
            if path.is_file():
                _write_receipt(path)


def was_edited(path: Path) -> bool:
    """False if nothing is known of the file, or if it is another untouched output that was moved here."""
    receipt = _receipt_of(path)
    if not _read(receipt):
        return False
    checksum = _checksum(path)
    return _read(receipt) != checksum and checksum not in map(_read, receipt.parent.iterdir())


def _write_receipt(path: Path) -> None:
    receipt = _receipt_of(path)
    receipt.parent.mkdir(parents=True, exist_ok=True)
    receipt.write_bytes(_checksum(path))
    oldest_first = sorted(receipt.parent.iterdir(), key=os.path.getmtime)
    for old in oldest_first[:-RECEIPTS_KEPT]:
        old.unlink()


def _receipt_of(path: Path) -> Path:
    return user_folder() / "output-checksums" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()


def _read(receipt: Path) -> bytes:
    try:
        return receipt.read_bytes()
    except OSError:
        return b""


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()
