"""The parts of the game as a whole."""

from typing import Any

from game.core.grid import Square
from game.core.records import Record
from game.saves.schema.common import ItemRecord
from game.saves.schema.levels import QuestRecord
from game.saves.schema.story import ConversationRecord


class PlaceRecord(Record):
    source: str
    square: Square | None
    name: str
    found_at: int = 0

    def table(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "found_at" or value}


class VaultRunRecord(Record):
    relics: list[str] | None  # None for all
    day: str


class PartyRecord(Record):
    heroes: list[int]
    leader: int
    following: bool
    keys: list[str]
    stash: list[ItemRecord]
    places: list[PlaceRecord]
    trail: list[PlaceRecord]
    tally: dict[str, int]
    shortcuts: list[PlaceRecord]
    deepest: int
    size_on_arrival: int
    deeds: list[str]
    quests: list[QuestRecord]
    quests_done: list[QuestRecord]
    lessons: dict[int, int]
    fallen: list[str]
    identified: list[str]
    guise_seed: int
    xp_remainder: int
    left_behind: list[int]
    conversation: ConversationRecord | None = None  # written only during one
    difficulty: str = "standard"
    vault: VaultRunRecord | None = None  # written only in the endless vault

    def table(self) -> dict[str, Any]:
        unsaid = {"conversation": None, "difficulty": "standard", "vault": None}
        return {key: value for key, value in vars(self).items() if key not in unsaid or value != unsaid[key]}


class ProgressRecord(Record):
    seconds: int
    last_id: int
    outcome: str | None
    ending: str


class FightRecord(Record):
    """The turn order is kept on the fighters. With nobody seated there is no fight."""

    round: int
    surprised: int | None


class FogRecord(Record):
    known: list[Square]
