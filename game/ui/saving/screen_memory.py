"""What the play screen knows that the game doesn't, as a save holds it."""

from dataclasses import dataclass, field

from game.core.dice import Roll
from game.views.narration import Line

LINES_KEPT = 60


@dataclass(frozen=True, slots=True)
class ScreenMemory:
    unsettled: dict[int, int] = field(default_factory=dict)
    log: tuple[Line, ...] = ()
    throws: tuple[tuple[str, Roll], ...] = ()
    damage: tuple[str, Roll] | None = None
    verdict: str = ""
    occasion: str = ""
    zoom: int = 0  # steps from the usual
