"""A whole save, apart from the format, version and checksum that `files.py` puts round it."""

from typing import Any

from game.core.records import Record
from game.saves.schema.entities import EntityRecord
from game.saves.schema.game import FightRecord, FogRecord, PartyRecord, ProgressRecord
from game.saves.schema.ground import GroundRecord
from game.saves.schema.levels import LevelRecord
from game.saves.schema.story import AdventureRecord
from game.saves.schema.summary import SummaryRecord
from game.saves.schema.window import LaunchRecord


class LeftRecord(Record):
    """How the party left a level."""

    fog: FogRecord
    entities: list[EntityRecord]
    ground: GroundRecord | None = None  # written only if it has changed

    def table(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "ground" or value}


class VisitedRecord(Record):
    level: LevelRecord
    state: LeftRecord


class SnapshotRecord(Record):
    """All of a game's state."""

    rules: str
    seed: int
    stock: int | None
    dice: tuple[int, ...]  # the state of Python's Mersenne Twister
    party: PartyRecord
    progress: ProgressRecord
    fight: FightRecord
    fog: FogRecord
    entities: list[EntityRecord]
    level: LevelRecord
    visited: list[VisitedRecord]
    ground: GroundRecord | None = None  # written only if it has changed
    encounter: bool = False  # written only if so
    script: tuple[int, ...] = ()  # the faces of the next dice; written only if there are any


class SaveRecord(SnapshotRecord):
    summary: SummaryRecord
    launch: LaunchRecord | None = None  # `Game.save` writes none
    adventure: AdventureRecord | None = None  # written only for a game of one
