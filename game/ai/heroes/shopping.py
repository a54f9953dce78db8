"""What the party wants of one person: the next thing to sell, buy or pay for."""

from collections.abc import Iterator

from game.ai.heroes.outfitting import gain_from, spares
from game.ai.heroes.upkeep import is_worn
from game.defs.gear import Slot
from game.defs.level import Service
from game.defs.traits import DEFENCE
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.things import Person
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of, may_be_needed
from game.engine.items.money import funds
from game.engine.messages.action import Action
from game.engine.town.services import RETRAIN, Hire, menu
from game.engine.town.shops import Buy, Sell, offer_for, shelf

CURES, RATIONS = 4, 3  # for the whole party


def sales(world: World, entity: int, person: Person) -> Iterator[Action]:
    for hero in world.heroes if person.service is Service.SHOP else ():
        valuables = [item for item in hero.pack.items if gear_of(world, item).valuable]
        for item in valuables + spares(world, hero):
            if item.identified and offer_for(world, person, item) and not may_be_needed(world, item):
                yield Sell(entity, item.id, by=hero.id)


def needs(world: World, entity: int, person: Person) -> Iterator[Action]:
    """Whole heroes and known magic come before any shopping."""
    hurt = any(world.rules.health.endurance(hero)[2] for hero in world.heroes) or is_worn(world)
    if person.service is Service.TEMPLE:
        yield from (hire for hire in _hires(world, world.actor, entity, person) if not hire.option.startswith("tend"))
    elif person.service is Service.INN and hurt:
        yield from _hires(world, world.actor, entity, person)


def replacements(world: World, entity: int, person: Person) -> Iterator[Action]:
    if person.service is Service.RECRUITS and len(world.party.heroes) > len(world.heroes):
        yield from _hires(world, world.actor, entity, person)


def purchases(world: World, entity: int, person: Person) -> Iterator[Action]:
    wares = shelf(world, person) if person.service is Service.SHOP else {}
    wanted = [
        (worth / max(1, price), Buy(entity, option, by=hero.id))
        for option, (item, price) in wares.items()
        if not item.id and price <= funds(world)
        for hero in world.heroes
        if (worth := _worth(world, hero, item)) > 0
    ]
    yield from (buy for _, buy in sorted(wanted, key=lambda pair: -pair[0]))


def lessons(world: World, entity: int, person: Person) -> Iterator[Action]:
    """Only a lesson with no rival: a choice between several is a trade, not a gain."""
    for hero in world.heroes if person.service is Service.TRAINER else ():
        if len(menu(world, hero, person.service).keys() - {RETRAIN}) == 1:
            yield from (hire for hire in _hires(world, hero, entity, person) if hire.option != RETRAIN)


def cost_of(world: World, person: Person, wish: Action) -> int:
    if isinstance(wish, Hire) and person.service:
        return menu(world, world.creatures[wish.by or world.actor.id], person.service)[wish.option].price
    return shelf(world, person)[wish.option][1] if isinstance(wish, Buy) else 0


def _hires(world: World, hero: Creature, entity: int, person: Person) -> Iterator[Hire]:
    for option, offer in menu(world, hero, person.service).items():
        if not offer.why_not and offer.price <= funds(world):
            yield Hire(entity, option, by=hero.id)


def _worth(world: World, hero: Creature, item: Item) -> float:
    gear = gear_of(world, item)
    if world.rules.living.spare_load(hero) < gear.weight:
        return 0
    own = [gear_of(world, one) for one in hero.pack.items]
    all_of_it = [gear_of(world, one) for other in world.heroes for one in other.pack.items]
    if does(world, item) == "heal":
        cures = sum(_cures_of(world, other) for other in world.heroes)
        return gear.price / 20 / (1 + _cures_of(world, hero)) if cures < CURES else 0
    if gear.shelter:
        return not any(one.shelter for one in all_of_it)
    if gear.food:
        return sum(one.food for one in all_of_it) < RATIONS
    if gear.rope or (gear.light and not gear.charges and not gear.die):
        return not any(one.rope if gear.rope else one.light for one in all_of_it)
    if gear.slot is Slot.TRINKET:
        return 0 if gear in own else sum(world.rules.book.traits[trait].adds_to(DEFENCE) for trait in gear.traits)
    return gain_from(world, hero, item)


def _cures_of(world: World, hero: Creature) -> int:
    return sum(does(world, item) == "heal" for item in hero.pack.items if item.identified)


def does(world: World, item: Item) -> str:
    """The kind of its first effect, if it has any."""
    magic = gear_of(world, item).power or world.rules.book.spells.get(item.spell)
    return magic.effects[0].do if magic else ""
