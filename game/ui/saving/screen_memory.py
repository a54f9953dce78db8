"""What the play screen knows that the game doesn't, as a save holds it."""

from dataclasses import dataclass, field

from game.core.dice import Roll
from game.saves.codec.window import read_line, read_throw, write_line, write_throw
from game.saves.schema.window import ScreenRecord
from game.views.phrases import Line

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


def write_memory(memory: ScreenMemory) -> ScreenRecord:
    return ScreenRecord(
        unsettled=memory.unsettled,
        log=[write_line(line) for line in memory.log],
        throws=[write_throw(throw) for throw in memory.throws],
        damage=write_throw(memory.damage) if memory.damage else None,
        verdict=memory.verdict,
        occasion=memory.occasion,
        zoom=memory.zoom,
    )


def read_memory(record: ScreenRecord) -> ScreenMemory:
    return ScreenMemory(
        unsettled=record.unsettled,
        log=tuple(read_line(line) for line in record.log),
        throws=tuple(read_throw(throw) for throw in record.throws),
        damage=read_throw(record.damage) if record.damage else None,
        verdict=record.verdict,
        occasion=record.occasion,
        zoom=record.zoom,
    )
