"""A save on the disk: its version, its checksum, and writing it whole or not at all."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from operator import methodcaller
from pathlib import Path
from typing import Any

from game.content.files import shipped
from game.core.errors import InputError
from game.saves.migrations.moved_levels import todays_path

FORMAT, VERSION = "starvault-save", 2
DRAFT = ".part"
_HEAD = 16_384  # characters, which hold the version and the summary
_SHIPPED = "shipped:"
_MEND = "Try an earlier one."
_FILE_NAMES = r'"(path|source|to)": "{}((?:[^"\\]|\\.)*)"'  # JSON escapes a user's quotes, so their text never matches


def joined(texts: Mapping[str, str]) -> str:
    """What json.dumps makes of a table, given its values as JSON already."""
    return "{" + ", ".join(f'"{key}": {text}' for key, text in texts.items()) + "}"


def as_json(value: object) -> str:
    """The value may be a Record, or hold some."""
    return json.dumps(value, default=methodcaller("table"), check_circular=False)


def portable(value: object) -> str:
    """As JSON in which shipped files are named without the place where the game is installed."""
    folder = json.dumps(f"{shipped('levels').resolve()}{os.sep}")[1:-1]

    def shorten(found: re.Match[str]) -> str:
        name = Path(json.loads(f'"{found[2]}"')).as_posix()
        return f'"{found[1]}": {json.dumps(_SHIPPED + name)}'

    text = as_json(value)
    return re.sub(_FILE_NAMES.format(re.escape(folder)), shorten, text) if folder in text else text


def at_home(text: str) -> Any:
    folder = shipped("levels").resolve()

    def lengthen(found: re.Match[str]) -> str:
        path = folder / todays_path(json.loads(f'"{found[2]}"'))
        return f'"{found[1]}": {json.dumps(str(path))}'

    return json.loads(re.sub(_FILE_NAMES.format(_SHIPPED), lengthen, text))


def seal(texts: Mapping[str, str]) -> bytes:
    return _with_checksum(joined({"format": f'"{FORMAT}"', "version": str(VERSION), **texts}).encode())


def _with_checksum(table: bytes) -> bytes:
    return b'%s, "checksum": "%s"}' % (table[:-1], hashlib.sha256(table).hexdigest().encode())


def is_intact(content: bytes) -> bool:
    """Whether these are, byte for byte, a save as this version or an older one wrote it."""
    openings = (f'{{"format": "{FORMAT}", "version": {version},'.encode() for version in range(1, VERSION + 1))
    ours = content.startswith(tuple(openings))
    return ours and _with_checksum(content.rpartition(b', "checksum"')[0] + b"}") == content


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Words whatever goes wrong with a save."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: can't read the file ({error.strerror}). Check the path.") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: this save is damaged or cut short, at line {error.lineno}. {_MEND}") from None
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        raise InputError(f"{path}: this is not a Starvault save, or it is damaged. {_MEND}") from None


def read_whole(path: Path) -> dict[str, Any]:
    """Use inside `reading`. The checksum is of the values, so an editor may lay the file out afresh."""
    data = json.loads(path.read_text(encoding="utf-8-sig"))
    _check_version(path, data["format"], data["version"])
    checksum = data.pop("checksum")
    text = json.dumps(data)
    if hashlib.sha256(text.encode()).hexdigest() != checksum:
        raise InputError(f"{path}: this save was edited or damaged after the game wrote it. {_MEND}")
    return dict(at_home(text))


def read_head(path: Path, key: str) -> tuple[int, Any]:
    """Use inside `reading`. The version and one of the first values, with the rest of the file left unread."""
    with path.open(encoding="utf-8-sig") as file:
        head = file.read(_HEAD)

    def value_of(name: str) -> Any:
        return json.JSONDecoder().raw_decode(re.split(rf'"{name}"\s*:\s*', head, maxsplit=1)[1])[0]

    version = value_of("version")
    _check_version(path, value_of("format"), version)
    return version, value_of(key)


def holds_something_else(path: Path) -> bool:
    """Whether writing here would lose anything but a save. Lets OSError through."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_HEAD)
    return bool(head) and not re.search(rf'"format"\s*:\s*"{FORMAT}"'.encode(), head)


def _check_version(path: Path, format: object, version: int) -> None:
    if format != FORMAT or version < 1:
        raise ValueError
    if version > VERSION:
        raise InputError(f"{path}: a newer Starvault wrote this save. Update the game to open it.")


def write_whole(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all the new ones are safely on the disk. Lets OSError through."""
    drafts = {path: path.parent / f"{path.name}.{os.getpid()}{DRAFT}" for path in files}
    try:
        for path, draft in drafts.items():
            with draft.open("wb") as file:
                file.write(files[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
