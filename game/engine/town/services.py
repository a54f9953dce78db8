"""What an inn, a temple, a trainer and a recruiter do for money."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.core.errors import GameError, refuse, unknown
from game.defs.difficulty import DIFFICULTIES
from game.defs.heroes import MOST_HEROES, HeroEntry
from game.defs.level import Service
from game.engine.actions.resting import make_whole, sleep_the_night
from game.engine.combat.mercy import bring_back
from game.engine.combat.spawning import room_near, spawn_hero
from game.engine.combat.talents import known_talents, price_of
from game.engine.ecs.components.common import Item
from game.engine.ecs.components.creatures import Never, Talents
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.identification import identify, take_stock, unknown_items
from game.engine.items.inventory import item_name
from game.engine.items.money import funds, pay, why_too_dear
from game.engine.items.relics import relics_held
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice, Option
from game.engine.messages.events import Arrived, Noted
from game.engine.town.counters import server, servers

# In a map's gold. The last two are for each depth that the party has reached.
BED, TENDING, READING, RAISING, SIGNING_ON = 2, 3, 5, 50, 10
RETRAINING = 3  # for each talent
RECRUITS_ON_OFFER = 4
RETRAIN = "retrain"


@dataclass(frozen=True, slots=True)
class Hire(Action):
    """Pay for one of the things that an inn, a temple, a trainer or a recruiter offers."""

    target: int | None = None
    option: str = ""


class Offer(NamedTuple):
    option: Option
    price: int
    icon: str
    deliver: Callable[[], None]
    why_not: str = ""
    about: Creature | Item | None = None


def _inn(world: World, hero: Creature) -> Iterator[Offer]:
    price = min(funds(world), BED * len(world.heroes) * world.rules.living.coins_per_gold)
    text = "A day passes, and everyone wakes whole. A party that can't pay in full pays what it has."
    yield Offer(Option("stay", "Stay the night", text), price, "icon/bed", partial(_stay, world))


def _stay(world: World) -> None:
    world.events.append(Noted("lodges"))
    sleep_the_night(world)


def _temple(world: World, hero: Creature) -> Iterator[Offer]:
    gold = world.rules.living.coins_per_gold
    for other in (world.creatures[entity] for entity in world.party.heroes):
        if other.present and world.rules.catalog.options.temples_heal:
            text = "Made whole at once, and rid of every spell and ailment."
            option = Option(f"tend:{other.id}", f"Tend {other.name}", text)
            well = "" if world.rules.health.endurance(other)[2] or other.statuses else f"{other.name} is well."
            yield Offer(option, TENDING * gold, "icon/pray", partial(make_whole, world, other), well, other)
        elif not other.present:
            option = Option(f"raise:{other.id}", f"Raise {other.name}", "Back from the dead, whole but empty-handed.")
            price = RAISING * DIFFICULTIES[world.party.difficulty].raising * world.party.deepest * gold
            yield Offer(option, price, "icon/pray", partial(bring_back, world, other), about=other)
    for owner in world.heroes:
        for item in unknown_items(world, owner):
            option = Option(f"identify:{item.id}", f"Identify {owner.name}'s {item_name(world, item).lower()}")
            yield Offer(option, READING * gold, "icon/search", partial(_read, world, owner, item), about=item)


def _read(world: World, owner: Creature, item: Item) -> None:
    identify(world, item)
    world.events.append(Noted("has-read", owner.id, detail=item_name(world, item)))


def _trainer(world: World, hero: Creature) -> Iterator[Offer]:
    tired = world.party.lessons.get(hero.id, 0) >= world.party.deepest
    wait = f"{hero.name} has had a lesson for each depth reached. Go deeper first." if tired else ""
    for option, price, why_not in world.rules.town.lessons(hero):
        yield Offer(option, price, "icon/train", partial(_teach, world, hero, option.value), wait or why_not)
    if hero.talents.ids:
        paid = world.rules.wording.money(_paid_for_talents(world, hero))
        back = "every pick" if world.rules.making.classes else paid
        option = Option(RETRAIN, "Choose talents again", f"{hero.name} forgets all talents, and gets {back} back.")
        price = RETRAINING * len(hero.talents.ids) * world.rules.living.coins_per_gold
        yield Offer(option, price, "icon/undo", partial(_retrain, world, hero))


def _paid_for_talents(world: World, hero: Creature) -> int:
    return sum(price_of(world.rules, talent) for talent in known_talents(world.rules.book, hero))


def _retrain(world: World, hero: Creature) -> None:
    hero.pack.coins += _paid_for_talents(world, hero)
    world.set_talents(hero, Talents())
    world.events.append(Noted("unlearns", hero.id))


def _teach(world: World, hero: Creature, lesson: str) -> None:
    world.party.lessons[hero.id] = world.party.lessons.get(hero.id, 0) + 1
    world.rules.town.teach(world, hero, lesson)


def candidates(world: World) -> list[HeroEntry]:
    """The first few who have not been in the party."""
    known = {*world.party.fallen, *map(world.name_of, world.party.heroes)}
    tables = [table for table in world.rules.book.tables["recruits"]["hero"] if table["name"] not in known]
    return [world.rules.making.hero_entry.read(table) for table in tables[:RECRUITS_ON_OFFER]]


def _recruits(world: World, hero: Creature) -> Iterator[Offer]:
    price = SIGNING_ON * world.party.deepest * world.rules.living.coins_per_gold
    full = "The party is full." if len(world.heroes) >= MOST_HEROES else ""
    for entry in candidates(world):
        gear = ", ".join(world.rules.book.gear[one].name.lower() for one in dict.fromkeys(entry.gear))
        text = f"Nearly as seasoned as the party. Gear: {gear}."
        yield Offer(Option(entry.name, entry.name, text), price, "icon/recruit", partial(_enlist, world, entry), full)


def replaced_by_recruit(world: World) -> Creature | None:
    return next((hero for entity in world.party.heroes if not (hero := world.creatures[entity]).present), None)


def _enlist(world: World, entry: HeroEntry) -> None:
    """The recruit takes the place of a dead hero, if there is one, who can then no longer be raised."""
    party, veterans = world.party, world.heroes
    leader = party.leader
    dead = replaced_by_recruit(world)
    entry = entry.model_copy(update={"relics": relics_held(world)})
    if never := world.find(dead.id if dead else leader, Never):  # so that a simulation's `never` holds to its end
        entry = entry.model_copy(update={"never": never.ids})
    if dead:
        party.fallen.append(dead.name)
        party.heroes.remove(dead.id)
        world.remove_creature(dead.id)
    recruit = spawn_hero(world, entry, entry.name, room_near(world, world.actor.square))
    party.leader = leader
    world.rules.town.season(recruit, veterans)
    take_stock(world)
    world.events += [Arrived(recruit.id, recruit.square), Noted("joins", recruit.id)]


_MENUS: Mapping[Service, Callable[[World, Creature], Iterator[Offer]]] = {
    Service.INN: _inn,
    Service.TEMPLE: _temple,
    Service.TRAINER: _trainer,
    Service.RECRUITS: _recruits,
}


def menu(world: World, hero: Creature, service: Service | None) -> dict[str, Offer]:
    offers = _MENUS[service](world, hero) if service else ()
    return {offer.option.value: offer for offer in offers}


class HireHandler(Handler[Hire]):
    def check(self, world: World, actor: Creature, action: Hire) -> None:
        offer = self._offer(world, actor, action)
        refuse(offer.why_not or why_too_dear(world, offer.price))

    def run(self, world: World, actor: Creature, action: Hire) -> None:
        offer = self._offer(world, actor, action)
        pay(world, actor, offer.price)
        offer.deliver()
        world.elapsed, world.board.stale = world.elapsed + 1, True

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, person in servers(world, actor, _MENUS).items():
            for option, price, icon, *_ in menu(world, actor, person.service).values():
                cost, family = world.rules.wording.money(price), person.service or ""
                yield Choice(Hire(entity, option.value), option.label, "town", icon, option.tip, cost, family=family)

    def _offer(self, world: World, actor: Creature, action: Hire) -> Offer:
        offers = menu(world, actor, server(world, actor, action.target, _MENUS).service)
        if action.option not in offers:
            raise GameError(unknown("service", action.option, offers))
        return offers[action.option]
