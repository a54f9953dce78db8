"""The character sheet as a save holds it. A change to a record needs a migration: see docs/saves.md."""

from typing import Any

from game.core.records import Record
from game.core.shapes import BLOCK
from game.defs.spells import Spell
from game.defs.traits import Effect
from game.rules.d20.sheet import D20Sheet


class EffectRecord(Record):
    do: str
    status: str
    seconds: tuple[int, ...]
    detail: str
    count: int
    share: float
    radius: int = 0

    def table(self) -> dict[str, Any]:
        """Few effects have a radius, and the rest are written without one."""
        return {key: value for key, value in vars(self).items() if key != "radius" or value}


class SpellRecord(Record):
    id: str
    name: str
    effects: tuple[EffectRecord, ...]
    family: str
    text: str
    level: int
    at: str
    reach: int
    contest: str
    with_weapon: bool
    school: str
    die: int
    scales: bool
    look: str
    shape: str = BLOCK
    size: tuple[int, ...] = ()
    power: int = 100

    def table(self) -> dict[str, Any]:
        """The keys that have a default are written only where they differ from it."""
        return {key: value for key, value in vars(self).items() if value != getattr(SpellRecord, key, None)}


class D20SheetRecord(Record):
    hp: int
    max_hp: int
    shown_hp: int
    species: str
    scores: dict[str, int]
    classes: dict[str, int]
    pools: dict[str, int]
    xp: int
    own_hp: tuple[int, int] | None
    doomed: bool
    has_cast: bool
    bandaged: bool
    orders: dict[str, str]
    spells: list[SpellRecord]


class D20SheetCodec:
    def write(self, sheet: D20Sheet) -> D20SheetRecord:
        return D20SheetRecord(
            hp=sheet.hp,
            max_hp=sheet.max_hp,
            shown_hp=sheet.shown_hp,
            species=sheet.species,
            scores=sheet.scores,
            classes=sheet.classes,
            pools=sheet.pools,
            xp=sheet.xp,
            own_hp=sheet.own_hp,
            doomed=sheet.doomed,
            has_cast=sheet.has_cast,
            bandaged=sheet.bandaged,
            orders=sheet.orders,
            spells=[write_spell(spell) for spell in sheet.spells],
        )

    def read(self, table: object) -> D20Sheet:
        record = D20SheetRecord.read(table)
        return D20Sheet(
            hp=record.hp,
            max_hp=record.max_hp,
            shown_hp=record.shown_hp,
            species=record.species,
            scores=record.scores,
            classes=record.classes,
            pools=record.pools,
            xp=record.xp,
            own_hp=record.own_hp,
            doomed=record.doomed,
            has_cast=record.has_cast,
            bandaged=record.bandaged,
            orders=record.orders,
            spells=[read_spell(spell) for spell in record.spells],
        )


def write_effect(effect: Effect) -> EffectRecord:
    return EffectRecord(
        do=effect.do,
        status=effect.status,
        seconds=effect.seconds,
        detail=effect.detail,
        count=effect.count,
        share=float(effect.share),
        radius=effect.radius,
    )


def read_effect(record: EffectRecord) -> Effect:
    return Effect(
        do=record.do,
        status=record.status,
        seconds=record.seconds,
        detail=record.detail,
        count=record.count,
        share=record.share,
        radius=record.radius,
    )


def write_spell(spell: Spell) -> SpellRecord:
    return SpellRecord(
        id=spell.id,
        name=spell.name,
        effects=tuple(write_effect(effect) for effect in spell.effects),
        family=spell.family,
        text=spell.text,
        level=spell.level,
        at=spell.at,
        reach=spell.reach,
        contest=spell.contest,
        with_weapon=spell.with_weapon,
        school=spell.school,
        die=spell.die,
        scales=spell.scales,
        look=spell.look,
        shape=spell.shape,
        size=spell.size,
        power=spell.power,
    )


def read_spell(record: SpellRecord) -> Spell:
    return Spell(
        id=record.id,
        name=record.name,
        effects=tuple(read_effect(effect) for effect in record.effects),
        family=record.family,
        text=record.text,
        level=record.level,
        at=record.at,
        reach=record.reach,
        contest=record.contest,
        with_weapon=record.with_weapon,
        school=record.school,
        die=record.die,
        scales=record.scales,
        look=record.look,
        shape=record.shape,
        size=record.size,
        power=record.power,
    )
