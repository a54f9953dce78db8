"""One creature or thing."""

from typing import Any

from game.core.records import Record
from game.saves.schema.common import IdentityRecord, PackRecord, PositionRecord
from game.saves.schema.creatures import (
    BodyRecord,
    CooldownRecord,
    IntentRecord,
    MindRecord,
    StatusRecord,
    TalentsRecord,
    TurnRecord,
)
from game.saves.schema.levels import MonsterRecord
from game.saves.schema.story import FollowerRecord, PresenceRecord, SpeakerRecord, TriggerRecord
from game.saves.schema.things import (
    ExitRecord,
    HeapRecord,
    LampRecord,
    LeverRecord,
    LockRecord,
    MaskRecord,
    OwnStateRecord,
    PersonRecord,
    PrizeRecord,
    SmokeRecord,
    ThingRecord,
    TrapRecord,
    VeinRecord,
    WeightRecord,
)


class EntityRecord(Record):
    """The file leaves out the parts that an entity doesn't have."""

    identity: IdentityRecord
    position: PositionRecord
    pack: PackRecord | None = None

    body: BodyRecord | None = None
    turn: TurnRecord | None = None
    statuses: dict[str, StatusRecord] | None = None
    mind: MindRecord | None = None
    intent: IntentRecord | None = None
    sheet: Any = None  # the record in its ruleset's `sheet_record.py`
    shape: MonsterRecord | None = None  # what it has been polymorphed into
    cooldowns: dict[str, CooldownRecord] | None = None  # by trait id
    never: list[str] | None = None  # what the bots may not use
    talents: TalentsRecord | None = None
    relics: list[str] | None = None
    seat: int | None = None  # its place in a fight's turn order, from 0
    acting: bool = False  # it is this fighter's turn

    thing: ThingRecord | None = None
    own_state: OwnStateRecord | None = None
    lock: LockRecord | None = None
    heap: HeapRecord | None = None
    prize: PrizeRecord | None = None
    trap: TrapRecord | None = None
    lever: LeverRecord | None = None
    weight: WeightRecord | None = None
    lamp: LampRecord | None = None
    exit: ExitRecord | None = None
    mask: MaskRecord | None = None
    vein: VeinRecord | None = None
    smoke: SmokeRecord | None = None
    person: PersonRecord | None = None

    presence: PresenceRecord | None = None
    speaker: SpeakerRecord | None = None
    trigger: TriggerRecord | None = None
    follower: FollowerRecord | None = None

    def table(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value is not None and value is not False}
