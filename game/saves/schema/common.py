"""What creatures and things have alike."""

from game.core.grid import Square
from game.core.records import Record


class IdentityRecord(Record):
    id: int
    name: str
    text: str
    map_id: int


class PositionRecord(Record):
    square: Square


class ItemRecord(Record):
    id: int
    gear: str
    equipped: bool
    identified: bool
    spell: str
    level: int
    potency: int
    charges: int
    enchantment: int
    blessing: int
    blessed_until: int


class PackRecord(Record):
    items: list[ItemRecord]
    coins: int
    keys: list[str]
