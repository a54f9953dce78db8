"""What an adventure is, apart from the tables that it adds to a catalog."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

MANIFEST = "adventure.toml"
PACK_SUFFIX = ".starvault"


@dataclass(frozen=True, slots=True)
class Adventure:
    id: str
    version: str
    title: str
    author: str
    text: str
    rules: tuple[str, ...]  # those that it plays under, the usual one first
    start: Path  # its first map
    folder: Path  # where its files are: for a pack, a temporary folder
    place: Path  # the folder or the pack that it was opened from
    stamp: str  # it changes whenever a table, a picture or a sound does
    sprites: Mapping[str, Path] = field(compare=False)  # by name, such as "monster/bell-wraith"
    music: Mapping[str, Path] = field(compare=False)
    sounds: Mapping[str, Path] = field(compare=False)
    tables: Mapping[str, Path] = field(compare=False)  # its TOML files, by a name such as "d20/gear.toml"
    own: Mapping[str, tuple[str, ...]] = field(compare=False)  # the ids that each of those files defines
    own_gear: frozenset[str] = field(compare=False)  # of every ruleset
