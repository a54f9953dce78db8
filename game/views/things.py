"""Doors, chests, people and the other things on a level, as the party knows them."""

from collections.abc import Iterator

from game.core.grid import ROCK, Square
from game.defs.level import Fixture, Service
from game.engine.ecs.components.common import Identity, Pack
from game.engine.ecs.components.things import Exit, Lock, Mask, Person, Prize, Thing, Vein, Weight
from game.engine.ecs.world import World
from game.engine.items.inventory import icon_of
from game.engine.messages.descriptions import Option
from game.engine.objects.interactions import verb_for
from game.engine.objects.masks import model_for
from game.engine.objects.mechanisms import is_locked, why_locked
from game.engine.story.quests import quests_to_give, quests_to_pay
from game.views.records import ThingView
from game.views.view_cache import recollection_of

_READ_ALOUD = (Fixture.SIGN, Fixture.PLANT, Fixture.GOAL, Fixture.PERSON, Fixture.EXIT)  # not on show from afar
_VISITS = {
    Fixture.CAMP: Option("rest", "Rest", "A safe place to rest."),
    Fixture.STASH: Option("stash", "Store or fetch gear", "What the party leaves here is safe."),
    Fixture.PERSON: Option("talk", "Talk to"),
    Fixture.SHORTCUT: Option("shortcut", "Take the shortcut", "It leads to the others that the party has found."),
}
_TRADES = {
    Service.SHOP: "Buys and sells.",
    Service.INN: "Lets rooms.",
    Service.TEMPLE: "Heals, names strange magic and raises the dead.",
    Service.TRAINER: "Gives lessons.",
    Service.RECRUITS: "Finds new companions.",
}


def thing_views(world: World) -> Iterator[ThingView]:
    past, in_sight = recollection_of(world), world.outlook.visible
    for entity, thing in world.every(Thing):
        if thing.fixture == Fixture.START and world.facts.is_town:
            continue  # nobody comes to a town by a staircase
        if old := past.unchanged(entity, thing, in_sight):
            yield old
            continue
        square = world.square_of(entity)
        if thing.seen and not thing.concealed:
            past.things[entity] = _view(world, entity, thing, square)
            yield past.things[entity]
        elif (
            thing.fixture == Fixture.DOOR
            and square in world.fog.known
            and world.level.rows[square[1]][square[0]] not in ROCK
        ):
            yield ThingView(entity, "wall", "Wall", "", square, "thing/secret-door")


def _view(world: World, entity: int, thing: Thing, square: Square) -> ThingView:
    identity, person = world.get(entity, Identity), world.find(entity, Person)
    if thing.fixture == Fixture.MONSTER:
        prop = world.get(entity, Mask).looks_like
        return ThingView(entity, prop, identity.name, "", square, f"thing/{prop}")
    visit = _VISITS.get(thing.fixture) or world.rules.living.workplaces.get(thing.fixture)
    on_show = "" if thing.fixture in _READ_ALOUD else identity.text or (visit.tip if visit else "")
    return ThingView(
        entity,
        thing.fixture,
        identity.name,
        _text(world, entity, thing) or on_show,
        square,
        _sprite(world, entity, thing, square),
        _picture_of(world, entity, square),
        changed=thing.used,
        verb=verb_for(world, entity, thing),
        visit=visit,
        service=(person and person.service) or "",
        news=_news(world, person) if person else "",
        locked=_is_locked_shut(world, entity, thing),
    )


def _is_locked_shut(world: World, entity: int, thing: Thing) -> bool:
    lock = world.find(entity, Lock)
    if lock is None or thing.used or thing.fixture not in (Fixture.DOOR, Fixture.CHEST):
        return False
    return lock.locked or (lock.gate and thing.fixture == Fixture.DOOR)


def _picture_of(world: World, entity: int, square: Square) -> int:
    """The map object whose own picture it has, if any."""
    mask = world.find(entity, Mask)
    model = mask and model_for(world, mask.looks_like, square)
    return model.id if model else world.get(entity, Identity).map_id


def _news(world: World, person: Person) -> str:
    return "pay" if quests_to_pay(world, person) else "give" if quests_to_give(world, person) else ""


def _text(world: World, entity: int, thing: Thing) -> str:
    if weight := world.find(entity, Weight):
        return f"It weighs {weight.pounds:,.10g} lb."
    if (person := world.find(entity, Person)) and person.service:
        return _TRADES[person.service]
    if thing.fixture == Fixture.TRAP:
        return "It is harmless now." if thing.used else "It is armed."
    if thing.fixture == Fixture.CHEST and thing.used:
        return "It is empty."
    return why_locked(world, entity) or ("The party has its key." if is_locked(world, entity) else "")


def _sprite(world: World, entity: int, thing: Thing, square: Square) -> str:
    state = "-open" if thing.used else "-locked" if is_locked(world, entity) else ""
    match thing.fixture:
        case Fixture.DOOR if (lock := world.find(entity, Lock)) and lock.gate:
            return "thing/gate" + "-open" * thing.used
        case Fixture.DOOR:
            x, y = square
            in_side_wall = world.grid.terrain((x, y - 1)) in ROCK or world.grid.terrain((x, y + 1)) in ROCK
            return "thing/door" + "-side" * in_side_wall + state
        case Fixture.CHEST:
            return "thing/hoard" if not state and world.get(entity, Prize).hoard else f"thing/chest{state}"
        case Fixture.TRAP:
            return "thing/trap" + "-spent" * thing.used
        case Fixture.LEVER:
            return "thing/lever" + "-pulled" * thing.used
        case Fixture.LIGHT:
            return "thing/light" + "-wall" * (world.grid.terrain(square) in ROCK) + "-out" * thing.used
        case Fixture.EXIT if world.get(entity, Exit).portal:
            return "thing/portal"
        case Fixture.PERSON:
            return f"folk/{world.get(entity, Person).sprite or 'generic'}"
        case Fixture.KEY:
            return "item/key"
        case Fixture.ITEM:
            if world.find(entity, Vein):
                return "thing/vein"
            items = world.get(entity, Pack).items
            return icon_of(world, items[0]) if items else "item/gold"
    return f"thing/{thing.fixture}"
