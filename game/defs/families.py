"""The families of moves that `never` can forbid at one stroke."""

from typing import Final

SPELLS: Final = "spells"  # from memory or from an item
ITEMS: Final = "items"  # whatever spends a charge
STUNTS: Final = "stunts"
GROUND: Final = "ground"  # making, lighting or tipping a surface or a barrel, or moving a foe into a hazard
TALENTS: Final = "talents"
GEAR: Final = "gear"  # the moves that weapons and worn items give
FAMILIES: Final = (SPELLS, ITEMS, STUNTS, GROUND, TALENTS, GEAR)
