"""What creatures and things have alike, to records and back."""

from game.engine.ecs.components.common import Identity, Item, Pack, Position
from game.saves.schema.common import IdentityRecord, ItemRecord, PackRecord, PositionRecord


def write_identity(identity: Identity) -> IdentityRecord:
    return IdentityRecord(id=identity.id, name=identity.name, text=identity.text, map_id=identity.map_id)


def read_identity(record: IdentityRecord) -> Identity:
    return Identity(id=record.id, name=record.name, text=record.text, map_id=record.map_id)


def write_position(position: Position) -> PositionRecord:
    return PositionRecord(square=position.square)


def read_position(record: PositionRecord) -> Position:
    return Position(square=record.square)


def write_item(item: Item) -> ItemRecord:
    return ItemRecord(
        id=item.id,
        gear=item.gear,
        equipped=item.equipped,
        identified=item.identified,
        spell=item.spell,
        level=item.level,
        potency=item.potency,
        charges=item.charges,
        enchantment=item.enchantment,
        blessing=item.blessing,
        blessed_until=item.blessed_until,
    )


def read_item(record: ItemRecord) -> Item:
    return Item(
        id=record.id,
        gear=record.gear,
        equipped=record.equipped,
        identified=record.identified,
        spell=record.spell,
        level=record.level,
        potency=record.potency,
        charges=record.charges,
        enchantment=record.enchantment,
        blessing=record.blessing,
        blessed_until=record.blessed_until,
    )


def write_pack(pack: Pack) -> PackRecord:
    return PackRecord(items=[write_item(item) for item in pack.items], coins=pack.coins, keys=pack.keys)


def read_pack(record: PackRecord) -> Pack:
    return Pack(items=[read_item(item) for item in record.items], coins=record.coins, keys=record.keys)
