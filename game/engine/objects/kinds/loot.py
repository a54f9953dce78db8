"""Keys and items that lie on the floor, and veins of ore."""

from typing import ClassVar

from game.defs.level import Fixture, MapObject
from game.defs.properties import KEY, Property, ValueType
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Heap, Thing, Vein
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, Interaction, NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.items.inventory import contents, icon_of, pack_of, share_out, take_loot
from game.engine.messages.events import ThingChanged
from game.engine.objects.entering import is_for_the_taking
from game.engine.senses.alarm import SHOUT, make_noise

VEIN_GOLD = 12


def _mine(world: World, actor: Creature, vein: int) -> None:
    world.events.append(ThingChanged(vein, "mined", actor.id, Fixture.ITEM))
    world.remove_thing(vein)
    share_out(world, actor, pack_of(world, (), VEIN_GOLD))
    make_noise(world, actor.square, 2 * SHOUT)


_TAKE = Interaction("Take", take_loot)
_MINE = Interaction("Mine", _mine, needs_peace=True, seconds=600)


class LootKind(ObjectKind):
    footprint = Footprint.WALKED_OVER

    def entries(self, placed: MapObject) -> tuple[str, ...]:
        return placed.items

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        pack = pack_of(world, self.entries(placed), placed.gold)
        new.name = ", ".join(contents(world, pack)).capitalize() or new.name
        new.components += [pack, Heap()]

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _TAKE

    def entered(self, world: World, mover: Creature, entity: int, stays: bool) -> None:
        if mover.mind is None and mover.up and is_for_the_taking(world, mover, entity):
            take_loot(world, mover, entity)


class KeyKind(LootKind):
    id = Fixture.KEY
    properties = (KEY,)
    sprite = "item/key"

    def entries(self, placed: MapObject) -> tuple[str, ...]:
        return (f"key:{placed.key or 'plain'}",)


class ItemKind(LootKind):
    id = Fixture.ITEM
    properties = (Property("item", ValueType.ITEMS, field="items"),)
    sprite = "item/gold"
    does: ClassVar[Words] = {"mined": ("{subject} spends ten minutes digging out the ore.", "plain")}

    def interaction(self, world: World, entity: int, thing: Thing) -> Interaction | None:
        return _MINE if world.find(entity, Vein) else _TAKE

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        if world.find(entity, Vein):
            return "thing/vein"
        items = world.get(entity, Pack).items
        return icon_of(world, items[0]) if items else self.sprite
