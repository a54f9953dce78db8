"""The TOML files of one or more content folders, laid over each other."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from game.content.toml_files import read_toml
from game.core.errors import InputError, blaming
from game.core.frozen import FrozenDict

T = TypeVar("T")


class Sources:
    """A later folder adds entries, and replaces those with the same id. Each entry remembers its file."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._origins: dict[tuple[str, str], Path] = {}
        self._hash = hashlib.sha256()

    def table(self, name: str) -> dict[str, Any]:
        """`name` is a file's path inside a folder, such as "d20/gear.toml"."""
        merged: dict[str, Any] = {}
        for folder in self._folders:
            if (path := folder / name).is_file():
                table = read_toml(path)
                merged |= table
                self._origins |= {(name, key): path for key in table}
        self._hash.update(repr((name, merged)).encode())
        return merged

    def topmost(self, name: str) -> dict[str, Any]:
        """For a file that is one whole thing, such as a party."""
        table = read_toml(self.file(name))
        self._hash.update(repr((name, table)).encode())
        return table

    def entries(self, name: str, read: Callable[[str, dict[str, Any]], T]) -> FrozenDict[str, T]:
        """Each of a file's tables, by id, as `read` makes it."""
        found = {}
        for key, table in self.table(name).items():
            with blaming(self.place(name, key)):
                if not isinstance(table, dict):
                    raise InputError("this key is outside any table. Put it below a heading such as [my-id].")
                found[key] = read(key, table)
        return FrozenDict(found)

    def names_in(self, subfolder: str) -> list[str]:
        return sorted({path.stem for folder in self._folders for path in (folder / subfolder).glob("*.toml")})

    def file(self, name: str) -> Path:
        """The topmost file of this name."""
        return next((folder / name for folder in reversed(self._folders) if (folder / name).is_file()), Path(name))

    def holds(self, name: str, key: str) -> bool:
        return (name, key) in self._origins

    def place(self, name: str, key: str) -> str:
        return f"{self._origins.get((name, key), name)}: [{key}]"

    def fingerprint(self) -> str:
        """Of all that has been read so far. Comments and line endings don't count."""
        return self._hash.hexdigest()
