"""How hard a game is. It changes who is met, what is found and what a fall costs, and never a roll."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from game.core.errors import require_known
from game.core.forms import as_id

STANDARD: Final = "standard"


class Difficulty(NamedTuple):
    name: str
    text: str
    boss_weight: float = 1  # the share of its weight that a monster which `scales` has
    is_merciful: bool = False  # the fallen get up after a fight, and nobody stays dead
    raising: int = 1  # times the temple's price


DIFFICULTIES: Final[Mapping[str, Difficulty]] = {
    "story": Difficulty(
        "Story",
        "Fewer foes, lighter bosses and fuller camps. Everyone gets up after a fight, and nobody dies for good.",
        boss_weight=0.5,
        is_merciful=True,
    ),
    STANDARD: Difficulty("Standard", "Every fight asks for a plan, and every rest has a price."),
    "hard": Difficulty("Hard", "More foes and fewer supplies. The temple asks double to raise the dead.", raising=2),
}


def read_difficulty(typed: str) -> str:
    require_known("difficulty", as_id(typed)[:100], DIFFICULTIES)
    return as_id(typed)
