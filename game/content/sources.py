"""The TOML files of the shipped content, with an adventure's laid over them."""

import hashlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from game.content.files import shipped
from game.content.toml_files import read_toml
from game.core.errors import InputError, blaming
from game.core.frozen import FrozenDict

T = TypeVar("T")
Table = dict[str, Any]


class Sources:
    """An adventure adds entries, and replaces those with the same id. Each entry remembers its file."""

    def __init__(self, own: Mapping[str, tuple[Path, Table]]) -> None:
        """`own` has the adventure's files, each by a name such as "d20/gear.toml"."""
        self._assets, self._own = shipped("assets"), own
        self._origins: dict[tuple[str, str], Path] = {}
        self._hash = hashlib.sha256()

    def _layers(self, name: str) -> list[tuple[Path, Table]]:
        ours = [(path, read_toml(path))] if (path := self._assets / name).is_file() else []
        return ours + ([self._own[name]] if name in self._own else [])

    def table(self, name: str, is_whole: bool = False) -> Table:
        """An adventure's tables join ours, unless the file is one whole thing, such as a dialogue."""
        merged: Table = {}
        for path, table in self._layers(name)[-1 if is_whole else 0 :]:
            merged |= table
            self._origins |= {(name, key): path for key in table}
        self._hash.update(repr((name, merged)).encode())
        return merged

    def is_own(self, name: str) -> bool:
        return name in self._own

    def own_table(self, name: str) -> Table:
        """An adventure's file as it was typed, for a look before it is read."""
        return self._own[name][1] if name in self._own else {}

    def topmost(self, name: str) -> Table:
        """For a file that is one whole thing, such as a party."""
        _, table = self._layers(name)[-1]
        self._hash.update(repr((name, table)).encode())
        return table

    def entries(self, name: str, read: Callable[[str, Table], T], is_whole: bool = False) -> FrozenDict[str, T]:
        """Each of a file's tables, by id, as `read` makes it."""
        found = {}
        for key, table in self.table(name, is_whole).items():
            with blaming(self.place(name, key)):
                if isinstance(table, list) and table and isinstance(table[0], dict):
                    raise InputError(f"its heading has two brackets. Write [{key}], with one.")
                if not isinstance(table, dict):
                    raise InputError("this key is outside any table. Put it below a heading such as [my-id].")
                found[key] = read(key, table)
        return FrozenDict(found)

    def names_in(self, subfolder: str) -> list[str]:
        own = (Path(name) for name in self._own if name.rpartition("/")[0] == subfolder)
        return sorted({path.stem for path in (*(self._assets / subfolder).glob("*.toml"), *own)})

    def file(self, name: str) -> Path:
        """The topmost file of this name."""
        return self._own[name][0] if name in self._own else self._assets / name

    def holds(self, name: str, key: str) -> bool:
        return (name, key) in self._origins

    def place(self, name: str, key: str) -> str:
        return f"{self._origins.get((name, key), name)}: [{key}]"

    def fingerprint(self) -> str:
        """Of all that has been read so far. Comments and line endings don't count."""
        return self._hash.hexdigest()
