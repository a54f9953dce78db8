"""A species, as `assets/d20/species.toml` gives it."""

from dataclasses import dataclass, field

from game.defs.monsters import Senses


@dataclass(frozen=True, slots=True)
class Species:
    text: str
    health_die: int
    modifiers: dict[str, int] = field(default_factory=dict)
    senses: Senses = field(default_factory=Senses)
    shuns_daylight: bool = False
