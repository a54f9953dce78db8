"""Doors, chests, people and the other things on a level, as the party knows them."""

from collections.abc import Iterator

from game.core.grid import ROCK, Square
from game.defs.level import Fixture
from game.engine.ecs.components.common import Identity
from game.engine.ecs.components.story import Speaker
from game.engine.ecs.components.things import Lock, Mask, Person, Thing
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Option
from game.engine.objects.interactions import verb_for
from game.engine.objects.masks import model_for
from game.engine.story.quests import quests_to_give, quests_to_pay
from game.views.records import ThingView
from game.views.view_cache import recollection_of
from game.views.ways import way_view


def thing_views(world: World) -> Iterator[ThingView]:
    past = recollection_of(world)
    for entity, thing in world.every(Thing):
        if thing.fixture == Fixture.START and (world.facts.is_town or world.level.known):
            continue  # nobody comes to a town by a staircase
        if old := past.unchanged(entity, thing):
            yield old
            continue
        square = world.square_of(entity)
        if thing.seen and not thing.concealed:
            past.things[entity] = _view(world, entity, thing, square)
            yield past.things[entity]
        elif (
            thing.fixture == Fixture.DOOR
            and square in past.known
            and world.level.rows[square[1]][square[0]] not in ROCK
        ):
            yield ThingView(entity, "wall", "Wall", "", square, "thing/secret-door")


def _view(world: World, entity: int, thing: Thing, square: Square) -> ThingView:
    identity, person = world.get(entity, Identity), world.find(entity, Person)
    if thing.fixture == Fixture.MONSTER:
        prop = world.get(entity, Mask).looks_like
        return ThingView(entity, prop, identity.name, "", square, f"thing/{prop}")
    if way := way_view(world, entity, thing):
        text, ways = f"{way.danger}\nReward: {way.reward}", Option("ways", "Look at the ways on")
        sprite = "thing/portal" if way.kind == "out" else "thing/exit"
        return ThingView(entity, thing.fixture, identity.name, text, square, sprite, visit=ways)
    kind = world.object_kinds[thing.fixture]
    visit = None if thing.used and thing.fixture == Fixture.RELIQUARY else kind.visit
    visit = visit or world.rules.living.workplaces.get(thing.fixture)
    on_show = (identity.text or (visit.tip if visit else "")) if kind.shows_text else ""
    return ThingView(
        entity,
        thing.fixture,
        identity.name,
        kind.describe(world, entity, thing) or on_show,
        square,
        kind.sprite_of(world, entity, thing),
        _picture_of(world, entity, square),
        changed=thing.used,
        verb=verb_for(world, entity, thing),
        visit=visit,
        service=(person and person.service) or "",
        news=_news(world, person) if person else "",
        locked=_is_locked_shut(world, entity, thing),
        quests=tuple(quest.id for quest in person.quests) if person else (),
        talks=bool(person and world.find(entity, Speaker)),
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
