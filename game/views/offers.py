"""What a person or a shortcut offers a hero, with all that a player needs to choose."""

from dataclasses import replace

from game.defs.gear import Slot
from game.defs.heroes import HeroEntry
from game.defs.level import Fixture, Service
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.things import Person
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.inventory import gear_of, in_slot
from game.engine.messages.descriptions import Choice
from game.engine.story.journey import Journey
from game.engine.systems.new_game import begin
from game.engine.town.services import Hire, candidates, menu, replaced_by_recruit
from game.engine.town.shops import Buy, Sell, shelf
from game.engine.town.shortcuts import TakeShortcut, destinations
from game.views.creatures import creature_view, item_view
from game.views.records import CreatureView, OfferView

_COMPARED = (Slot.WEAPON, Slot.BODY, Slot.SHIELD, Slot.OUTFIT)


def offers_at(journey: Journey, place: int, hero: Creature, choices: tuple[Choice, ...]) -> tuple[OfferView, ...]:
    world = journey.world
    person = world.find(place, Person)
    found = []
    for choice in choices:
        match choice.action:
            case TakeShortcut(option=option) if person is None:
                level = journey.visited[destinations(world)[option].source].level
                found.append(OfferView(choice, depth=level.depth))
            case Buy(target=target, option=option) if person and target == place:
                found.append(_purchase(world, hero, choice, shelf(world, person)[option][0]))
            case Sell(target=target, item=sold) if target == place and (item := hero.item(sold)):
                warning = f"{hero.name} is using this." * item.equipped
                heading = "In use" if item.equipped else "Carried"
                found.append(OfferView(choice, heading, item_view(world, item), warning=warning))
            case Hire(target=target, option=option) if person and target == place:
                found.append(_service(world, hero, choice, person, option))
    return tuple(found)


def _purchase(world: World, hero: Creature, choice: Choice, item: Item) -> OfferView:
    gear, rules = gear_of(world, item), world.rules
    worn = in_slot(world, hero, gear.slot) if gear.slot in _COMPARED else None
    unfit = rules.living.why_not_equip(hero, gear) if gear.slot is not Slot.PACK else ""
    excess = round(gear.weight - rules.living.spare_load(hero), 1) if gear.weight else 0
    overload = f"{hero.name} would be overloaded by {excess:g} lb." if excess > 0 else ""
    return OfferView(
        choice,
        gear.shelf,
        item_view(world, item),
        worn=item_view(world, worn) if worn else None,
        usable=not unfit,
        owned=sum(own.gear == item.gear and own.identified for own in hero.pack.items),
        warning=f"{unfit} {overload}".strip(),
    )


def _service(world: World, hero: Creature, choice: Choice, person: Person, option: str) -> OfferView:
    if person.service is Service.RECRUITS:
        entry, dead = next(one for one in candidates(world) if one.name == option), replaced_by_recruit(world)
        warning = f"{option} takes the place of {dead.name}, who can then never be raised." if dead else ""
        return OfferView(choice, creature=_as_enlisted(world, entry), warning=warning, confirm=bool(dead))
    about = menu(world, hero, person.service)[option].about
    if isinstance(about, Item):
        return OfferView(choice, "Strange magic", item_view(world, about))
    return OfferView(choice, creature=creature_view(world, about or hero))


def _as_enlisted(world: World, entry: HeroEntry) -> CreatureView:
    """Made in a world apart, with a copy of the dice, so that looking changes nothing."""
    start = tuple(placed for placed in world.level.objects if placed.fixture == Fixture.START)
    with begin(
        replace(world.level, objects=start), world.rules, world.brain, world.dice.seeded_copy(), [entry]
    ) as apart:
        world.rules.town.season(apart.actor, world.heroes)
        return creature_view(apart, apart.actor)
