"""The character sheet as a save holds it. A change to a record needs a migration: see docs/saves.md."""

from game.core.records import Record
from game.rules.three_d6.sheet import ThreeD6Sheet


class ThreeD6SheetRecord(Record):
    full: dict[str, int]
    current: dict[str, int]
    armour: int
    damage: int
    guarding: bool
    reloading: int
    initiative: tuple[int, int, int]
    costume: str


class ThreeD6SheetCodec:
    def write(self, sheet: ThreeD6Sheet) -> ThreeD6SheetRecord:
        return ThreeD6SheetRecord(
            full=sheet.full,
            current=sheet.current,
            armour=sheet.armour,
            damage=sheet.damage,
            guarding=sheet.guarding,
            reloading=sheet.reloading,
            initiative=sheet.initiative,
            costume=sheet.costume,
        )

    def read(self, table: object) -> ThreeD6Sheet:
        record = ThreeD6SheetRecord.read(table)
        return ThreeD6Sheet(
            full=record.full,
            current=record.current,
            armour=record.armour,
            damage=record.damage,
            guarding=record.guarding,
            reloading=record.reloading,
            initiative=record.initiative,
            costume=record.costume,
        )
