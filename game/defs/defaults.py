"""The content that the game reaches for where nobody has named any."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rung:
    """What `--stock` puts on a map at one depth."""

    regular: tuple[int, int, int]  # weight, AC and die
    boss: str
    boss_numbers: tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Defaults:
    behaviours: Mapping[str, str]  # by role
    sprites: tuple[tuple[int, str], ...]  # each with the greatest weight that it suits
    ladder: tuple[Rung, ...]
    chest_items: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BookDefaults:
    party: str
    unarmed: tuple[str, ...]  # the blows that need no weapon
    monster_spells: tuple[str, ...]  # for a caster that lists none
    kits: Mapping[str, tuple[str, ...]]  # a new hero's gear, by class
    crafted: Mapping[str, str]  # the gear that holds a crafted spell, by form
