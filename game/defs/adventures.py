"""What an adventure is, apart from the tables that it adds to a catalog."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

MANIFEST = "adventure.toml"
PACK_SUFFIX = ".starvault"


@dataclass(frozen=True, slots=True)
class Options:
    """The rulings that an adventure may choose. A map that is in none plays by these defaults."""

    shared_xp: bool = False  # a monster's XP is divided among the heroes
    full_reward_for_cunning: bool = False
    gear_from_people: bool = False  # where gold is spent as points, it buys no gear
    temples_heal: bool = True  # or else only a night makes the living whole
    scales: tuple[float, ...] = ()  # the shares of its weight that a monster has against 1, 2 and 3 heroes
    epilogue: str = ""  # a dialogue, whose lines follow the words of any ending
    stars_return: str | None = None  # the condition on which an ending is told under the returning stars


USUAL_OPTIONS: Final = Options()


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
    options: Options = USUAL_OPTIONS
