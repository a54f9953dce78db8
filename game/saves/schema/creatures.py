"""The parts of heroes and monsters."""

from dataclasses import field
from typing import Any

from game.core.grid import Square
from game.core.records import Record
from game.saves.schema.levels import MonsterRecord


class BodyRecord(Record):
    side: int
    state: str


class TurnRecord(Record):
    points: int
    heading: tuple[int, int] | None
    acted: bool
    over: bool
    tried_hiding: bool
    last_struck: int


class StatusRecord(Record):
    until: int | None
    potency: int
    amount: int
    detail: str
    source: int | None
    fooled: list[int]
    wise: list[int]
    dials: dict[str, int] = field(default_factory=dict)

    def table(self) -> dict[str, Any]:
        """Few statuses have dials, and the rest are written without them."""
        return {key: value for key, value in vars(self).items() if key != "dials" or value}


class MindRecord(Record):
    kind: MonsterRecord
    home: Square
    asleep: bool
    inert: bool
    conjured: bool
    alert: bool
    engaged: bool
    met: bool
    exposed: bool
    bored: bool
    beaten: bool
    quiet_rounds: int
    last_seen: Square | None
    errand: Square | None
    route: list[Square]
    crept_past: list[int]
    aimed_at: list[Square]
    memory: dict[str, int]
    outwitted: bool = False
    glanced_at: bool = False

    def table(self) -> dict[str, Any]:
        """Few monsters are outwitted or lie in wait, and the rest are written without those keys."""
        return {key: value for key, value in vars(self).items() if value or key not in ("outwitted", "glanced_at")}


class CooldownRecord(Record):
    """How a creature has used one trait."""

    uses: int
    ready_at: int  # by the game's clock


class IntentRecord(Record):
    kind: str
    target: int
    means: str
    words: str


class TalentsRecord(Record):
    ids: list[str]
    build: str
