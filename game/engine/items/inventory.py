"""Items: making, naming, wearing, dropping and sharing them out."""

from collections.abc import Iterable

from game.core.errors import GameError
from game.core.grid import Square
from game.defs.gear import Gear, Slot
from game.defs.level import Fixture
from game.engine.ecs.components.common import Identity, Item, Pack, Position
from game.engine.ecs.components.things import Heap, Prize, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.identification import guise_of, identify, is_known
from game.engine.messages.events import Gained, Noted, Spent, ThingChanged, Told
from game.engine.space.landing import land, landing_for_loot

GOLD_FOR_STRANGE_GEAR = 3  # what gear from another rulebook is worth, in a map's gold
_ONE_AT_A_TIME = (Slot.WEAPON, Slot.BODY, Slot.SHIELD, Slot.OUTFIT)


def gear_of(world: World, item: Item) -> Gear:
    return world.rules.book.gear[item.gear]


def may_be_needed(world: World, item: Item) -> bool:
    """An adventure's own gear is kept from being lost as keys are, since its story may turn on it."""
    adventure = world.rules.catalog.adventure
    return adventure is not None and item.gear in adventure.own_gear


def take_what_is_needed(world: World, pack: Pack) -> Pack:
    """Its keys, and whatever else the party may be unable to win without."""
    needed = Pack([item for item in pack.items if may_be_needed(world, item)], keys=pack.keys)
    pack.keys = []
    for item in needed.items:
        pack.remove(item)
    return needed


def item_of(item_id: int, gear: Gear) -> Item:
    return Item(item_id, gear.id, False, True, gear.spell, gear.level, gear.potency, gear.charges, gear.enchantment)


def new_item(world: World, gear: Gear) -> Item:
    return item_of(world.new_id(), gear)


def pack_of(world: World, entries: Iterable[str], gold: int = 0, exact: bool = False) -> Pack:
    """From a map's words: gear ids, "key:NAME" and "gold:N". An `exact` sum is the same for a party of any size."""
    book, pack = world.rules.book, Pack()
    for entry in entries:
        kind, _, detail = entry.partition(":")
        if kind == "key":
            pack.keys.append(detail)
        elif kind == "gold":
            gold += int(detail)
        elif gear := book.gear.get(entry) or book.gear.get(book.stand_ins.get(entry, "")):
            item = new_item(world, gear)
            item.identified = is_known(world, gear)
            pack.add(item)
        else:
            gold += GOLD_FOR_STRANGE_GEAR
    pack.coins = gold * world.rules.living.coins_per_gold if exact else world.rules.living.treasure(world, gold)
    return pack


def item_name(world: World, item: Item) -> str:
    book, gear = world.rules.book, gear_of(world, item)
    if not (item.identified or is_known(world, gear)):
        return guise_of(world, gear)
    if item.spell and not gear.spell:
        return f"{gear.name} of {book.spells[item.spell].name if item.spell in book.spells else item.spell}"
    return f"{gear.name} +{item.bonus}" if item.bonus else gear.name


def apparent_kind(world: World, item: Item) -> str:
    """An id that is shared by all the items that the party takes to be alike."""
    gear = gear_of(world, item)
    if item.identified or is_known(world, gear):
        return gear.id
    has_guise = gear.base in world.rules.book.guises
    return guise_of(world, gear).lower().replace(" ", "-") if has_guise else gear.base


def icon_of(world: World, item: Item) -> str:
    return f"item/{apparent_kind(world, item)}"


def cost_of_using(world: World, item: Item) -> str:
    if (gear := gear_of(world, item)).recharges:
        return f"{item.charges} of {gear.charges}"
    return f"{item.charges} charges" if item.charges > 1 else "Uses it up"


def spend_charge(world: World, user: Creature, item: Item) -> None:
    item.charges -= 1
    world.events.append(Spent(user.id, gear_of(world, item).base or item.gear))
    if not (item.charges or gear_of(world, item).recharges):
        user.pack.remove(item)
        world.events.append(Noted("used-up", user.id, detail=item_name(world, item)))


def require_charge(world: World, item: Item) -> None:
    if not item.charges and gear_of(world, item).recharges:
        raise GameError(f"{item_name(world, item)} has no charge left. Rest with it in hand.")


def regain_charge(world: World, hero: Creature, every_one: bool = False) -> None:
    item = in_slot(world, hero, Slot.WEAPON)
    if item and (gear := gear_of(world, item)).recharges and item.charges < gear.charges:
        item.charges = gear.charges if every_one else item.charges + 1
        regained = "every charge" if every_one else "a charge"
        world.events.append(Noted("regains", hero.id, detail=f"{regained} in the {item_name(world, item)}"))


def key_name(key: str) -> str:
    return key if key.endswith("key") else f"{key} key"


def contents(world: World, pack: Pack) -> tuple[str, ...]:
    money = [world.rules.wording.money(pack.coins)] if pack.coins else []
    return (*(item_name(world, item) for item in pack.items), *(f"the {key_name(key)}" for key in pack.keys), *money)


def in_slot(world: World, creature: Creature, slot: Slot) -> Item | None:
    gear = world.rules.book.gear
    for item in creature.pack.items:
        if item.equipped and gear[item.gear].slot is slot:
            return item
    return None


def can_be_equipped(gear: Gear) -> bool:
    return gear.slot is not Slot.PACK or gear.light > 0


def equip(world: World, creature: Creature, item: Item) -> None:
    slot = gear_of(world, item).slot
    if slot in _ONE_AT_A_TIME and (worn := in_slot(world, creature, slot)):
        creature.pack.set_equipped(worn, False)
    creature.pack.set_equipped(item, True)


def receive(world: World, creature: Creature, item: Item) -> None:
    """It goes in the pack, and into use if the hero has nothing in its place."""
    gear = gear_of(world, item)
    item.equipped = False
    if item.identified or is_known(world, gear):
        identify(world, item)
    if gear.slot in _ONE_AT_A_TIME:
        wanted = in_slot(world, creature, gear.slot) is None and (gear.slot is Slot.WEAPON or not world.fighting)
    else:
        wanted = can_be_equipped(gear) and not any(own.equipped and own.gear == gear.id for own in creature.pack.items)
    creature.pack.add(item)
    creature.pack.set_equipped(item, wanted and not world.rules.living.why_not_equip(creature, gear))
    if item.blessing:
        world.expire_at(creature.id, item.blessed_until)
    world.board.stale |= gear.light > 0 or bool(gear.traits)


def leave_heap(world: World, square: Square, pack: Pack, heap: Heap) -> None:
    """Moves all that the pack holds to the nearest ground that the party can walk to."""
    names = contents(world, pack)
    if not names:
        return
    pack = pack.take_all()
    for item in pack.items:
        pack.set_equipped(item, False)
    is_precious = bool(pack.keys) or any(may_be_needed(world, item) for item in pack.items)
    name = ", ".join(names[:3]) + (" and more" if len(names) > 3 else "")
    world.add(
        Identity(world.new_id(), name[0].upper() + name[1:]),
        Position(landing_for_loot(world, square, is_precious)),
        Thing(Fixture.KEY if pack.keys else Fixture.ITEM, seen=not world.terms.fog or heap.owner is not None),
        pack,
        heap,
    )


def share_out(world: World, finder: Creature, pack: Pack) -> None:
    """Coins are split, keys are the party's, and an item goes to the finder unless it is too much to carry."""
    heroes = world.heroes
    world.events.append(Gained(finder.id, contents(world, pack), pack.coins))
    each, over = divmod(pack.coins, len(heroes))
    for hero in heroes:
        hero.pack.coins += each
    finder.pack.coins += over
    world.party.keys += [key for key in dict.fromkeys(pack.keys) if key not in world.party.keys]
    nearby = [finder] if world.fighting or not world.party.following else [finder, *heroes]
    bearers = [hero for hero in nearby if not world.rules.living.why_not_carry(hero)] or [finder]
    for item in pack.items:
        weight = gear_of(world, item).weight
        bearer = next((hero for hero in bearers if world.rules.living.spare_load(hero) >= weight), bearers[0])
        receive(world, bearer, item)
        if bearer is not finder:
            world.events.append(Noted("gives", finder.id, bearer.id, item_name(world, item)))
    pack.take_all()


def take_loot(world: World, finder: Creature, entity: int) -> None:
    """Empties a chest, or picks up a heap. What a hero threw or shed goes back to that hero."""
    heap = world.find(entity, Heap)
    owner = world.creatures.get(heap.owner) if heap and heap.owner else None
    if owner and owner.present and not world.fighting and not world.rules.living.why_not_carry(owner):
        finder = owner
    share_out(world, finder, world.get(entity, Pack))
    if (prize := world.find(entity, Prize)) and prize.hoard:
        world.count("Hoards found")
        world.rules.living.reward_find(world, f"{prize.hoard} hoard", prize.hoard, 0)
        prize.hoard = ""
    if heap:
        world.events.append(ThingChanged(entity, "removed", finder.id))
        world.remove_thing(entity)


def has_rope(world: World) -> bool:
    return any(gear_of(world, item).rope for hero in world.heroes for item in hero.pack.items)


def identify_aloud(world: World, item: Item, speaker: str) -> None:
    before = item_name(world, item)
    identify(world, item)
    world.events.append(Told(speaker, f"The {before.lower()} is {item_name(world, item)}."))


def fetch_from_stash(world: World, hero: Creature, item_id: int) -> None:
    item = next(item for item in world.party.stash if item.id == item_id)
    world.party.stash.remove(item)
    receive(world, hero, item)
    world.events.append(Noted("fetches", hero.id, detail=item_name(world, item)))


def part_with(world: World, owner: Creature, item: Item) -> None:
    owner.pack.remove(item)
    item.equipped = False
    world.board.stale = True
    land(world, owner)
