"""Wearing, dropping, trading and stashing."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.errors import GameError, refuse
from game.defs.gear import Slot
from game.defs.level import Fixture
from game.engine.actions.checks import (
    can_touch,
    creature_at_hand,
    is_near,
    own_item,
    require_action,
    require_peace,
    spend_action,
)
from game.engine.ecs.components.common import Item, Pack
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.inventory import (
    can_be_equipped,
    equip,
    fetch_from_stash,
    gear_of,
    item_name,
    leave_heap,
    part_with,
    receive,
)
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Aim, Choice, Dial
from game.engine.messages.events import Noted
from game.engine.space.landing import land


@dataclass(frozen=True, slots=True)
class Equip(Action):
    """Put an item on or take it off; light or put out a torch."""

    item: int


@dataclass(frozen=True, slots=True)
class Drop(Action):
    item: int


@dataclass(frozen=True, slots=True)
class Give(Action):
    item: int
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Stow(Action):
    """At a stash, put an item in or take it out."""

    item: int


@dataclass(frozen=True, slots=True)
class Pay(Action):
    """Hand coins to another hero. The `coins` dial says how many; without it, all."""

    target: int | None = None


def _loose_item(world: World, actor: Creature, item_id: int) -> Item:
    item = own_item(actor, item_id)
    if gear_of(world, item).learnt:
        raise GameError("What is learnt can't be handed over.")
    return item


def _loose_items(world: World, actor: Creature) -> list[Item]:
    return [item for item in actor.pack.items if not gear_of(world, item).learnt]


def _companion(world: World, actor: Creature, target: int | None) -> Creature:
    if target is None:
        raise GameError("There is nobody to give it to.")
    other = creature_at_hand(world, actor, target)
    if other is actor or other.mind or not can_touch(world, actor, other):
        raise GameError("It must go to another hero who is close by.")
    return other


def _others(world: World, actor: Creature) -> tuple[int, ...]:
    return tuple(hero.id for hero in world.heroes if hero is not actor)


def _lamp(world: World, item: Item) -> str:
    gear = gear_of(world, item)
    return "torch" if gear.shelter else gear.name.lower()


class EquipHandler(Handler[Equip]):
    def check(self, world: World, actor: Creature, action: Equip) -> None:
        item = own_item(actor, action.item)
        gear = gear_of(world, item)
        if not can_be_equipped(gear) or gear.slot is Slot.KNACK:
            raise GameError("That is not something to put on or take off.")
        if gear.slot is Slot.BODY:
            require_peace(world)
        require_action(world, actor)
        if not item.equipped:
            refuse(world.rules.living.why_not_equip(actor, gear))

    def run(self, world: World, actor: Creature, action: Equip) -> None:
        item = own_item(actor, action.item)
        if item.equipped:
            actor.pack.set_equipped(item, False)
            land(world, actor)
        else:
            equip(world, actor, item)
        name, lamp = item_name(world, item), gear_of(world, item).slot is Slot.PACK
        verbs = ("lights", "puts-out") if lamp else ("equips", "unequips")
        world.events.append(Noted(verbs[not item.equipped], actor.id, detail=_lamp(world, item) if lamp else name))
        world.board.stale = True
        spend_action(world, actor, 0)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for item in actor.pack.items:
            gear = gear_of(world, item)
            if can_be_equipped(gear) and gear.slot is not Slot.KNACK:
                lamp = _lamp(world, item) if gear.slot is Slot.PACK else ""
                labels = (f"Light the {lamp}", f"Put the {lamp} out") if lamp else ("Equip", "Take off")
                icon = "icon/torch" if lamp else "icon/pack"
                yield Choice(Equip(item.id), labels[item.equipped], "item", icon, item=item.id)


class DropHandler(Handler[Drop]):
    even_when_down = True

    def check(self, world: World, actor: Creature, action: Drop) -> None:
        _loose_item(world, actor, action.item)

    def run(self, world: World, actor: Creature, action: Drop) -> None:
        item = own_item(actor, action.item)
        part_with(world, actor, item)
        world.events.append(Noted("drops", actor.id, detail=item_name(world, item)))
        leave_heap(world, actor.square, Pack([item]), Heap(discarded=True))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        return (Choice(Drop(item.id), "Drop", "item", "icon/pack", item=item.id) for item in _loose_items(world, actor))


class GiveHandler(Handler[Give]):
    even_when_down = True

    def check(self, world: World, actor: Creature, action: Give) -> None:
        _loose_item(world, actor, action.item)
        require_action(world, actor)
        refuse(world.rules.living.why_not_carry(_companion(world, actor, action.target)))

    def run(self, world: World, actor: Creature, action: Give) -> None:
        item, other = own_item(actor, action.item), _companion(world, actor, action.target)
        part_with(world, actor, item)
        receive(world, other, item)
        world.events.append(Noted("gives", actor.id, other.id, item_name(world, item)))
        spend_action(world, actor, 0)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        others = _others(world, actor)
        for item in _loose_items(world, actor):
            yield Choice(Give(item.id), "Give", "item", "icon/pack", aim=Aim.TARGET, targets=others, item=item.id)


class PayHandler(Handler[Pay]):
    even_when_down = True

    def check(self, world: World, actor: Creature, action: Pay) -> None:
        require_peace(world)
        if not actor.pack.coins:
            raise GameError(f"{actor.name} has no money.")
        _companion(world, actor, action.target)

    def dials(self, world: World, actor: Creature, action: Pay) -> Iterable[Dial]:
        coin = world.rules.wording.money(1)
        yield Dial("coins", "Coins", 0, actor.pack.coins, f"One coin is {coin}. At 0, all of them.", unit=coin)

    def run(self, world: World, actor: Creature, action: Pay) -> None:
        coins, other = dict(action.dials).get("coins") or actor.pack.coins, _companion(world, actor, action.target)
        actor.pack.coins -= coins
        other.pack.coins += coins
        world.events.append(Noted("gives", actor.id, other.id, world.rules.wording.money(coins)))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        text = "Hand money to another hero."
        yield Choice(Pay(), "Give money", "item", "item/gold", text, aim=Aim.TARGET, targets=_others(world, actor))


class StowHandler(Handler[Stow]):
    def check(self, world: World, actor: Creature, action: Stow) -> None:
        require_peace(world)
        if not is_near(world, actor, Fixture.STASH):
            raise GameError("The party must be at a stash.")
        refuse(world.rules.living.why_not_carry(actor))
        if all(item.id != action.item for item in world.party.stash):
            _loose_item(world, actor, action.item)

    def run(self, world: World, actor: Creature, action: Stow) -> None:
        if item := actor.item(action.item):
            part_with(world, actor, item)
            item.blessing = 0
            world.party.stash.append(item)
            world.events.append(Noted("stows", actor.id, detail=item_name(world, item)))
        else:
            fetch_from_stash(world, actor, action.item)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        if is_near(world, actor, Fixture.STASH):
            for item in _loose_items(world, actor):
                yield Choice(Stow(item.id), "Put in the stash", "item", "icon/pack", item=item.id)
            for item in world.party.stash:
                yield Choice(Stow(item.id), "Take from the stash", "item", "icon/pack", item=item.id)
