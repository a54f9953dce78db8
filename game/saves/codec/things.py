"""The parts of doors, chests, traps and the other things on a map, to records and back."""

from game.defs.level import Service
from game.engine.ecs.components.things import (
    Exit,
    Heap,
    Lamp,
    Lever,
    Lock,
    Mask,
    OwnState,
    Person,
    Prize,
    Smoke,
    Thing,
    Trap,
    Vein,
    Weight,
)
from game.saves.codec.common import read_item, write_item
from game.saves.codec.levels import read_quest, write_quest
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


def write_thing(thing: Thing) -> ThingRecord:
    return ThingRecord(
        kind=thing.fixture,
        blocks=thing.blocks,
        concealed=thing.concealed,
        seen=thing.seen,
        used=thing.used,
        glanced_at=thing.glanced_at,
        dc=thing.dc,
    )


def read_thing(record: ThingRecord) -> Thing:
    return Thing(
        fixture=record.kind,
        blocks=record.blocks,
        concealed=record.concealed,
        seen=record.seen,
        used=record.used,
        glanced_at=record.glanced_at,
        dc=record.dc,
    )


def write_own_state(state: OwnState) -> OwnStateRecord:
    return OwnStateRecord(values=state.values)


def read_own_state(record: OwnStateRecord) -> OwnState:
    return OwnState(values=dict(record.values))


def write_lock(lock: Lock) -> LockRecord:
    return LockRecord(key=lock.key, locked=lock.locked, gate=lock.gate)


def read_lock(record: LockRecord) -> Lock:
    return Lock(key=record.key, locked=record.locked, gate=record.gate)


def write_heap(heap: Heap) -> HeapRecord:
    return HeapRecord(owner=heap.owner, discarded=heap.discarded)


def read_heap(record: HeapRecord) -> Heap:
    return Heap(owner=record.owner, discarded=record.discarded)


def write_prize(prize: Prize) -> PrizeRecord:
    return PrizeRecord(hoard=prize.hoard, xp=prize.xp)


def read_prize(record: PrizeRecord) -> Prize:
    return Prize(hoard=record.hoard, xp=record.xp)


def write_trap(trap: Trap) -> TrapRecord:
    return TrapRecord(damage=trap.damage)


def read_trap(record: TrapRecord) -> Trap:
    return Trap(damage=record.damage)


def write_lever(lever: Lever) -> LeverRecord:
    return LeverRecord(targets=lever.targets)


def read_lever(record: LeverRecord) -> Lever:
    return Lever(targets=record.targets)


def write_weight(weight: Weight) -> WeightRecord:
    return WeightRecord(pounds=float(weight.pounds))


def read_weight(record: WeightRecord) -> Weight:
    return Weight(pounds=record.pounds)


def write_lamp(lamp: Lamp) -> LampRecord:
    return LampRecord(radius=lamp.radius, color=lamp.color)


def read_lamp(record: LampRecord) -> Lamp:
    return Lamp(radius=record.radius, color=record.color)


def write_exit(exit: Exit) -> ExitRecord:
    return ExitRecord(to=exit.to, back=exit.back, portal=exit.portal)


def read_exit(record: ExitRecord) -> Exit:
    return Exit(to=record.to, back=record.back, portal=record.portal)


def write_mask(mask: Mask) -> MaskRecord:
    return MaskRecord(wearer=mask.wearer, looks_like=mask.looks_like)


def read_mask(record: MaskRecord) -> Mask:
    return Mask(wearer=record.wearer, looks_like=record.looks_like)


def write_vein(vein: Vein) -> VeinRecord:
    return VeinRecord()


def read_vein(record: VeinRecord) -> Vein:
    return Vein()


def write_smoke(smoke: Smoke) -> SmokeRecord:
    return SmokeRecord(until=smoke.until)


def read_smoke(record: SmokeRecord) -> Smoke:
    return Smoke(until=record.until)


def write_person(person: Person) -> PersonRecord:
    return PersonRecord(
        sprite=person.sprite,
        service=person.service.value if person.service else None,
        wares=person.wares,
        quests=tuple(write_quest(quest) for quest in person.quests),
        talks=person.talks,
        bought=[write_item(item) for item in person.bought],
    )


def read_person(record: PersonRecord) -> Person:
    return Person(
        sprite=record.sprite,
        service=Service(record.service) if record.service else None,
        wares=record.wares,
        quests=tuple(read_quest(quest) for quest in record.quests),
        talks=record.talks,
        bought=[read_item(item) for item in record.bought],
    )
