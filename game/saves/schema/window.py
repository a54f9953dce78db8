"""What the window adds to a save: how the game was launched, and what the screen showed."""

from typing import Annotated, Any

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from game.core.records import Record


class LineRecord(Record):
    text: str
    tone: str


class HandfulRecord(Record):
    number: int
    sides: int
    name: str


class ModifierRecord(Record):
    name: str
    value: int


class FormulaRecord(Record):
    dice: list[HandfulRecord]
    modifiers: list[ModifierRecord]
    name: str
    edge: int
    edge_reason: str
    floor: int | None


class ThrowRecord(Record):
    """A roll in the dice tray."""

    label: str
    formula: FormulaRecord
    faces: tuple[tuple[int, ...], ...]
    total: int
    dropped: int | None


class ScreenRecord(Record):
    unsettled: dict[int, int]
    log: list[LineRecord]
    throws: list[ThrowRecord]
    damage: ThrowRecord | None
    verdict: str
    occasion: str
    zoom: int


def _unless_unusable(value: object, validate: ValidatorFunctionWrapHandler) -> Any:
    """The game can go on without its log."""
    try:
        return validate(value)
    except ValidationError:
        return None


class HeadStartRecord(Record):
    at: tuple[int, int] | None
    deeds: tuple[str, ...]
    give: tuple[str, ...]
    level: int | None


class LaunchRecord(Record):
    source: str  # the starting map
    seed: int | None
    heroes: list[dict[str, Any]]  # each like a [[hero]] table in a party file
    screen: Annotated[ScreenRecord | None, WrapValidator(_unless_unusable)] = None
    head_start: HeadStartRecord | None = None
    taken_over: bool = False
