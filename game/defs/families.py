"""The families of moves that `never` can forbid at one stroke."""

from typing import Final

SPELLS: Final = "spells"  # from memory or from an item
ITEMS: Final = "items"  # whatever spends a charge
STUNTS: Final = "stunts"
FAMILIES: Final = (SPELLS, ITEMS, STUNTS)
