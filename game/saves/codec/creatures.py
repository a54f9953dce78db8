"""The parts of heroes and monsters, to records and back."""

from game.engine.ecs.components.creatures import (
    Body,
    Cooldown,
    Cooldowns,
    Intent,
    Mind,
    Shape,
    State,
    Status,
    Statuses,
    Talents,
    Turn,
)
from game.saves.codec.levels import read_monster, write_monster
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


def write_body(body: Body) -> BodyRecord:
    return BodyRecord(side=body.side, state=body.state.value)


def read_body(record: BodyRecord) -> Body:
    return Body(side=record.side, state=State(record.state))


def write_turn(turn: Turn) -> TurnRecord:
    return TurnRecord(
        points=turn.points,
        heading=turn.heading,
        acted=turn.acted,
        over=turn.over,
        tried_hiding=turn.tried_hiding,
        last_struck=turn.last_struck,
    )


def read_turn(record: TurnRecord) -> Turn:
    return Turn(
        points=record.points,
        heading=record.heading,
        acted=record.acted,
        over=record.over,
        tried_hiding=record.tried_hiding,
        last_struck=record.last_struck,
    )


def write_status(status: Status) -> StatusRecord:
    return StatusRecord(
        until=status.until,
        potency=status.potency,
        amount=status.amount,
        detail=status.detail,
        source=status.source,
        fooled=status.fooled,
        wise=status.wise,
        dials=status.dials,
    )


def read_status(record: StatusRecord) -> Status:
    return Status(
        until=record.until,
        potency=record.potency,
        amount=record.amount,
        detail=record.detail,
        source=record.source,
        fooled=record.fooled,
        wise=record.wise,
        dials=dict(record.dials),
    )


def write_mind(mind: Mind) -> MindRecord:
    return MindRecord(
        kind=write_monster(mind.kind),
        home=mind.home,
        asleep=mind.asleep,
        inert=mind.inert,
        conjured=mind.conjured,
        alert=mind.alert,
        engaged=mind.engaged,
        met=mind.met,
        glanced_at=mind.glanced_at,
        exposed=mind.exposed,
        bored=mind.bored,
        beaten=mind.beaten,
        outwitted=mind.outwitted,
        quiet_rounds=mind.quiet_rounds,
        last_seen=mind.last_seen,
        errand=mind.errand,
        route=mind.route,
        crept_past=mind.crept_past,
        aimed_at=mind.aimed_at,
        memory=mind.memory,
    )


def read_mind(record: MindRecord) -> Mind:
    return Mind(
        kind=read_monster(record.kind),
        home=record.home,
        asleep=record.asleep,
        inert=record.inert,
        conjured=record.conjured,
        alert=record.alert,
        engaged=record.engaged,
        met=record.met,
        glanced_at=record.glanced_at,
        exposed=record.exposed,
        bored=record.bored,
        beaten=record.beaten,
        outwitted=record.outwitted,
        quiet_rounds=record.quiet_rounds,
        last_seen=record.last_seen,
        errand=record.errand,
        route=record.route,
        crept_past=record.crept_past,
        aimed_at=record.aimed_at,
        memory=record.memory,
    )


def write_intent(intent: Intent) -> IntentRecord | None:
    if not intent.kind:
        return None
    return IntentRecord(kind=intent.kind, target=intent.target, means=intent.means, words=intent.words)


def read_intent(record: IntentRecord) -> Intent:
    return Intent(kind=record.kind, target=record.target, means=record.means, words=record.words)


def write_statuses(statuses: Statuses) -> dict[str, StatusRecord]:
    return {name: write_status(status) for name, status in statuses.active.items()}


def read_statuses(records: dict[str, StatusRecord]) -> Statuses:
    return Statuses({name: read_status(record) for name, record in records.items()})


def write_cooldowns(cooldowns: Cooldowns) -> dict[str, CooldownRecord]:
    return {hook: CooldownRecord(uses=one.uses, ready_at=one.ready_at) for hook, one in cooldowns.by_hook.items()}


def read_cooldowns(records: dict[str, CooldownRecord]) -> Cooldowns:
    return Cooldowns({hook: Cooldown(record.uses, record.ready_at) for hook, record in records.items()})


def write_shape(shape: Shape) -> MonsterRecord:
    return write_monster(shape.kind)


def read_shape(record: MonsterRecord) -> Shape:
    return Shape(read_monster(record))


def write_talents(talents: Talents) -> TalentsRecord:
    return TalentsRecord(ids=list(talents.ids), build=talents.build)


def read_talents(record: TalentsRecord) -> Talents:
    return Talents(tuple(record.ids), record.build)
