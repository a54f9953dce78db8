"""The parts of whatever takes part in a story, and the adventure that a game is of."""

from game.core.records import Record
from game.saves.schema.things import ThingRecord


class AdventureRecord(Record):
    id: str
    version: str
    title: str
    source: str  # the folder or the pack that it was opened from
    path: str  # the folder that the maps were in


class PresenceRecord(Record):
    after: str
    until: str
    away: bool
    thing: ThingRecord | None


class SpeakerRecord(Record):
    dialogue: str
    band: str


class TriggerRecord(Record):
    spent: bool


class FollowerRecord(Record):
    id: str
    deed: str
    whole: tuple[int, ...]


class ConversationRecord(Record):
    dialogue: str
    line: str
    speaker: int
    name: str
    fight: bool
