"""Buying and selling."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.core.errors import GameError, refuse, unknown
from game.defs.gear import Gear
from game.defs.level import Service
from game.engine.actions.checks import own_item
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.things import Person
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.identification import identify
from game.engine.items.inventory import gear_of, icon_of, item_name, item_of, part_with, receive
from game.engine.items.money import pay, why_too_dear
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice
from game.engine.messages.events import Noted
from game.engine.town.counters import server, servers

SHOP = (Service.SHOP,)
KEPT_TO_BUY_BACK = 6
FORGED_GOLD = 40  # for each point: even the best roll resells for less than a forging costs
UNKNOWN_GOLD = 5  # what a shop risks on something that nobody can name


@dataclass(frozen=True, slots=True)
class Buy(Action):
    """`option` is a gear id or, to buy back what was sold, the item's id."""

    target: int | None = None
    option: str = ""


@dataclass(frozen=True, slots=True)
class Sell(Action):
    target: int | None = None
    item: int | None = None


def resale_price(world: World, item: Item) -> int:
    gear, rules = gear_of(world, item), world.rules
    if not item.identified:
        return UNKNOWN_GOLD * rules.living.coins_per_gold
    forged = max(0, item.enchantment - gear.enchantment) * FORGED_GOLD * rules.living.coins_per_gold
    return gear.price if gear.valuable else int((gear.price + forged) * rules.town.resale)


def _own_prices(world: World, person: Person) -> dict[str, int]:
    """Those that the map gives, in coins."""
    priced = [ware.partition("=") for ware in person.wares if "=" in ware]
    return {gear: int(price) * world.rules.living.coins_per_gold for gear, _, price in priced}


def in_stock(world: World, person: Person) -> dict[str, Gear]:
    """Finer wares arrive as the party goes deeper. An adventure's own, and any with a price, are always there."""
    prices, adventure = _own_prices(world, person), world.rules.catalog.adventure
    stock = {}
    for ware in person.wares:
        gear = world.rules.book.gear.get(ware.partition("=")[0])
        if gear and gear.id in prices:
            stock[gear.id] = replace(gear, price=prices[gear.id])
        elif gear and (
            (adventure and gear.id in adventure.own_gear) or (gear.price and gear.depth <= world.party.deepest)
        ):
            stock[gear.id] = gear
    return stock


def offer_for(world: World, person: Person, item: Item) -> int:
    """A shop never pays more for a thing than it sells it for."""
    worth = resale_price(world, item)
    return min(worth, _own_prices(world, person).get(item.gear, worth))


def shelf(world: World, person: Person) -> dict[str, tuple[Item, int]]:
    """Each item with its price. A new one has no id yet."""
    new = {gear.id: (item_of(0, gear), gear.price) for gear in in_stock(world, person).values()}
    for item, _ in new.values():
        item.identified = True
    return new | {str(item.id): (item, offer_for(world, person, item)) for item in reversed(person.bought)}


class BuyHandler(Handler[Buy]):
    def check(self, world: World, actor: Creature, action: Buy) -> None:
        wares = shelf(world, server(world, actor, action.target, SHOP))
        if action.option not in wares:
            raise GameError(unknown("ware", action.option, wares))
        item, price = wares[action.option]
        if gear_of(world, item).learnt and any(own.gear == item.gear for own in actor.pack.items):
            raise GameError(f"{actor.name} has learnt that already.")
        refuse(why_too_dear(world, price))

    def run(self, world: World, actor: Creature, action: Buy) -> None:
        person = server(world, actor, action.target, SHOP)
        item, price = shelf(world, person)[action.option]
        pay(world, actor, price)
        is_new = not item.id
        if is_new:
            item.id = world.new_id()
        else:
            person.bought.remove(item)
        receive(world, actor, item)
        if is_new:
            identify(world, item)
        world.events.append(Noted("buys", actor.id, detail=item_name(world, item)))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, person in servers(world, actor, SHOP).items():
            for option, (item, price) in shelf(world, person).items():
                yield _choice(world, Buy(entity, option), item, price, "buy-back" if item.id else "buy")


class SellHandler(Handler[Sell]):
    def check(self, world: World, actor: Creature, action: Sell) -> None:
        person = server(world, actor, action.target, SHOP)
        item = own_item(actor, action.item)
        if gear_of(world, item).learnt:
            raise GameError("What is learnt can't be sold.")
        if not offer_for(world, person, item):
            raise GameError("Nobody would pay for that.")

    def run(self, world: World, actor: Creature, action: Sell) -> None:
        person, item = server(world, actor, action.target, SHOP), own_item(actor, action.item)
        part_with(world, actor, item)
        actor.pack.coins += offer_for(world, person, item)
        item.blessing = 0
        person.bought = [*person.bought, item][-KEPT_TO_BUY_BACK:]
        world.events.append(Noted("sells", actor.id, detail=item_name(world, item)))

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, person in servers(world, actor, SHOP).items():
            for item in actor.pack.items:
                if not gear_of(world, item).learnt:
                    yield _choice(world, Sell(entity, item.id), item, offer_for(world, person, item), "sell")


def _choice(world: World, action: Buy | Sell, item: Item, price: int, family: str) -> Choice:
    cost = world.rules.wording.money(price)
    return Choice(action, item_name(world, item), "town", icon_of(world, item), cost=cost, family=family)
