"""All the content that a game is played with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.defs.gear import Gear
from game.defs.monsters import Monster
from game.defs.spells import Spell
from game.defs.traits import Trait


@dataclass(frozen=True, slots=True)
class Book:
    """The content that a ruleset plays with."""

    gear: Mapping[str, Gear]
    spells: Mapping[str, Spell]
    bestiary: Mapping[str, Monster]
    traits: Mapping[str, Trait]
    guises: Mapping[str, Sequence[str]]  # what unknown magic may look like, by its base
    stand_ins: Mapping[str, str]  # our gear for what a map names from another book
    tables: Mapping[str, Any]  # the ruleset's own, such as species
