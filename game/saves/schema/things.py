"""The parts of doors, chests, traps and the other things on a map."""

from game.core.records import Record
from game.saves.schema.common import ItemRecord
from game.saves.schema.levels import QuestRecord, SettingValue


class ThingRecord(Record):
    kind: str  # its class, such as "door"
    blocks: bool
    concealed: bool
    seen: bool
    used: bool
    glanced_at: bool
    dc: int | None


class OwnStateRecord(Record):
    values: dict[str, SettingValue]


class LockRecord(Record):
    key: str
    locked: bool
    gate: bool


class HeapRecord(Record):
    owner: int | None
    discarded: bool


class PrizeRecord(Record):
    hoard: str
    xp: int


class TrapRecord(Record):
    damage: tuple[int, int, int]


class LeverRecord(Record):
    targets: tuple[int, ...]


class WeightRecord(Record):
    pounds: float


class LampRecord(Record):
    radius: int
    color: tuple[int, int, int]


class ExitRecord(Record):
    to: str
    back: bool
    portal: bool


class MaskRecord(Record):
    wearer: int
    looks_like: str


class VeinRecord(Record):
    pass


class SmokeRecord(Record):
    until: int


class PersonRecord(Record):
    sprite: str
    service: str | None
    wares: tuple[str, ...]
    quests: tuple[QuestRecord, ...]
    talks: int
    bought: list[ItemRecord]
