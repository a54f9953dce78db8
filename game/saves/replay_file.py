"""A replay on the disk. It may come from a stranger, so each limit is tested before the memory is spent."""

import base64
import json
import lzma
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from game.core.errors import GameError, InputError
from game.core.text import without_controls
from game.maps.diagnostics.limits import MEGABYTE
from game.maps.files.paths import is_file
from game.saves.files import as_json, write_whole
from game.saves.schema.replay import MOST_MAPS, MOST_STEPS, ReplayRecord

FORMAT, VERSION = "starvault-replay", 1
SUFFIX = ".replay"
MOST_BYTES, MOST_UNPACKED_BYTES = 16 * MEGABYTE, 64 * MEGABYTE
_OPENING = re.compile(rf'(\ufeff)?\s*{{\s*"format"\s*:\s*"{FORMAT}"')
_LISTED = ("maps_held", "maps_read", "chapters", "steps")  # a line for each item, so that people can read them


@cache
def release() -> str:
    return version("starvault")


def is_replay(path: Path) -> bool:
    """By its first bytes. Lets OSError through."""
    if not is_file(path):
        return False
    with path.open("rb") as file:
        return bool(_OPENING.match(file.read(200).decode(errors="replace")))


def write_replay(record: ReplayRecord, path: Path, force: bool) -> None:
    content = _laid_out({"format": FORMAT, "version": VERSION, **record.table()}).encode()
    maps = max(len(record.maps_held), len(record.maps_read))
    if len(content) > MOST_BYTES or len(record.steps) > MOST_STEPS or maps > MOST_MAPS:
        limits = f"{MOST_STEPS:,} steps, {MOST_MAPS:,} maps and {MOST_BYTES // MEGABYTE} MB"
        raise InputError(f"{path}: this game is too long for a replay, which holds {limits}. Save the game instead.")
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is a folder or a device. Give the name of a file.")
        if not force and path.is_file() and path.stat().st_size and not is_replay(path):
            mend = "Choose another name, or pass force=True to replace it."
            raise InputError(f"{path}: this is already there, and is not a replay. {mend}")
        write_whole({path: content})
    except (OSError, ValueError) as error:
        mend = "Name a file in a folder that exists and can be written to."
        raise InputError(f"{path}: can't save here ({getattr(error, 'strerror', error)}). {mend}") from None


def _laid_out(table: dict[str, Any]) -> str:
    def text(key: str, value: Any) -> str:
        if key in _LISTED and value:
            return "[\n" + ",\n".join(map(as_json, value)) + "\n]"
        return as_json(value)

    return "{" + ",\n".join(f'"{key}": {text(key, value)}' for key, value in table.items()) + "}\n"


def read_replay(path: Path) -> ReplayRecord:
    """One from another release is read too, so that it can be listed."""
    table = _read_table(path)
    with reading_replay(path):
        if table.pop("version") != VERSION:
            raise other_release(str(table.get("release", "")))
        if len(table["steps"]) > MOST_STEPS:
            raise InputError(f"it has more than the limit of {MOST_STEPS:,} steps.")
        return ReplayRecord.read(table)


def _read_table(path: Path) -> dict[str, Any]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is a folder or a device. Give the name of a replay.")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        fault = getattr(error, "strerror", error)
        raise InputError(f"{path}: can't read the file ({fault}). Check the path.") from None
    if len(content) > MOST_BYTES:
        raise InputError(f"{path}: it is past a replay's limit of {MOST_BYTES // MEGABYTE} MB.")
    try:
        table = json.loads(content)  # which takes UTF-8 or UTF-16, with or without a BOM
    except (ValueError, RecursionError):
        if is_replay(path):
            raise InputError(f"{path}: this replay is damaged or cut short. Get another copy of it.") from None
        table = None
    if not isinstance(table, dict) or table.pop("format", None) != FORMAT:
        raise InputError(f"{path}: this is not a Starvault replay. `sim --replay` and the game's menu make them.")
    return table


def other_release(made_by: str) -> InputError:
    name = without_controls(made_by)[:40]
    who = f"Starvault {name}" if name and name != release() else "another version of Starvault"
    return InputError(
        f"it was made by {who}, and this is {release()}. A replay plays only in the version that made it."
    )


@contextmanager
def reading_replay(path: Path) -> Iterator[None]:
    """Names the file in whatever goes wrong. A stranger's values may trip any code that they reach."""
    try:
        yield
    except GameError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:
        raise InputError(f"{path}: this replay is damaged, or was edited. Get another copy of it.") from error


def pack(table: dict[str, Any]) -> str:
    text = as_json(table).encode()
    if len(text) > MOST_UNPACKED_BYTES:
        raise _too_much_packed()
    return base64.b64encode(lzma.compress(text)).decode()


def unpack(packed: str) -> dict[str, Any]:
    """Use inside `reading_replay`."""
    decompressor = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=MOST_UNPACKED_BYTES)
    text = decompressor.decompress(base64.b64decode(packed), max_length=MOST_UNPACKED_BYTES + 1)
    if len(text) > MOST_UNPACKED_BYTES:
        raise _too_much_packed()
    return dict(json.loads(text))


def _too_much_packed() -> InputError:
    return InputError(f"the game's start is past a replay's limit of {MOST_UNPACKED_BYTES // MEGABYTE} MB.")
