"""Using an item, under any ruleset."""

from dataclasses import dataclass

from game.engine.actions import Action
from game.engine.level import Square


@dataclass(frozen=True, slots=True)
class Use(Action):
    """Spend a charge of an item's power. A power for friends goes to its user if there is no `target`."""

    item: int
    target: int | None = None
    square: Square | None = None
    option: str = ""


@dataclass(frozen=True, slots=True)
class Try(Action):
    """Use an unknown potion, scroll or wand, and so learn what it is. It aims itself."""

    item: int
