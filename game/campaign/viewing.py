"""The level as the party knows it."""

from collections.abc import Iterator

from game.campaign.creature_views import creature_view, item_view
from game.campaign.quest_views import quest_views
from game.campaign.recollection import recollection_of
from game.campaign.views import LightView, ThingView, View
from game.engine.components import Condition, Exit, Identity, Lock, Pack, Prize, Thing, Vein, Weight
from game.engine.descriptions import Option
from game.engine.fixtures import is_locked, is_portal
from game.engine.grid import ROCK, bearing, distance
from game.engine.handlers.things import verb_for, why_locked
from game.engine.inventory import icon_of, key_name
from game.engine.level import Fixture, Service, Square, Terrain
from game.engine.perception import party_knows_of
from game.engine.town.people import Person, funds, is_town
from game.engine.town.talk import quests_to_give, quests_to_pay
from game.engine.world import World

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


def view_of(world: World) -> View:
    outlook, actor = world.outlook, world.actor
    known = [creature for creature in world.creatures.values() if creature.present and party_knows_of(world, creature)]
    creatures = {creature.id: creature_view(world, creature) for creature in known}
    heroes = tuple(creatures.get(hero) or creature_view(world, world.creatures[hero]) for hero in world.party.heroes)
    seated = (world.creatures[entity] for entity in world.fight.order)
    return View(
        rules=world.rules.id,
        title=world.level.title,
        source=world.level.source,
        rows=_rows(world),
        scenery=world.level.scenery,
        lighting=world.level.light,
        outcome=world.progress.outcome,
        seconds=world.progress.seconds,
        round=world.fight.round if world.fighting else 0,
        order=tuple(
            one.id
            for one in seated
            if one.present and (one.mind is None or (one.up and one.mind.met and one.mind.engaged))
        ),
        actor=actor.id if actor.mind is None else world.party.leader,
        turn=world.rules.turn_left(actor) if world.fighting else "",
        following=world.party.following,
        heroes=heroes,
        creatures=tuple(creatures.values()),
        things=tuple(_things(world)),
        keys=tuple(map(key_name, world.party.keys)),
        stash=tuple(item_view(world, item) for item in world.party.stash),
        visible=outlook.visible,
        sensed=outlook.sensed,
        known=recollection_of(world).known,
        lights=tuple(LightView(one.square, one.radius, one.color, one.squares, one.carrier) for one in outlook.lights),
        smoke=tuple(sorted(square for square in world.smoke if square in world.fog.known)),
        threatened=tuple(square for one in known if one.mind for square in one.mind.aimed_at),
        exit_bearing=_exit_bearing(world),
        tally=dict(world.party.tally),
        music=world.level.music,
        funds=world.rules.money(funds(world)),
        quests=tuple(quest_views(world)),
        fallen=tuple(world.party.fallen),
        ending=world.progress.ending,
        deepest=world.party.deepest,
    )


def _news(world: World, person: Person) -> str:
    return "pay" if quests_to_pay(world, person) else "give" if quests_to_give(world, person) else ""


def _rows(world: World) -> tuple[str, ...]:
    """Secret doors pass for wall, and so does ore."""
    rows = [row[:-1].replace(Terrain.ORE, Terrain.WALL) for row in world.grid.rows[:-1]]
    for x, y in world.shut:
        if world.get(world.barriers[x, y], Thing).concealed:
            rows[y] = rows[y][:x] + Terrain.WALL + rows[y][x + 1 :]
    return tuple(rows)


def _exit_bearing(world: World) -> str:
    if not any(hero.up and world.rules.senses(hero).bearings for hero in world.heroes):
        return ""
    here, behind = world.actor.square, world.levels_behind()
    exits = [
        (way.to in behind or is_portal(world, one), distance(here, world.square_of(one)), world.square_of(one))
        for one, way in world.every(Exit)
    ]
    return bearing(here, min(exits)[2]) if exits else ""


def _things(world: World) -> Iterator[ThingView]:
    past, in_sight = recollection_of(world), world.outlook.visible
    for entity, thing in world.every(Thing):
        if thing.fixture is Fixture.START and is_town(world):
            continue  # nobody comes to a town by a staircase
        if old := past.unchanged(entity, thing, in_sight):
            yield old
            continue
        square = world.square_of(entity)
        if thing.seen and not thing.concealed:
            identity = world.get(entity, Identity)
            visit = _VISITS.get(thing.fixture) or world.rules.workplaces.get(thing.fixture)
            text = _text(world, entity, thing) or (
                "" if thing.fixture in _READ_ALOUD else identity.text or (visit.tip if visit else "")
            )
            sprite, person = _sprite(world, entity, thing, square), world.find(entity, Person)
            past.things[entity] = ThingView(
                entity,
                thing.fixture,
                identity.name,
                text,
                square,
                sprite,
                identity.map_id,
                thing.used,
                verb_for(world, entity, thing),
                visit,
                (person and person.service) or "",
                _news(world, person) if person else "",
            )
            yield past.things[entity]
        elif (
            thing.fixture is Fixture.DOOR
            and square in world.fog.known
            and world.level.rows[square[1]][square[0]] not in ROCK
        ):
            yield ThingView(entity, "wall", "Wall", "", square, "thing/secret-door")
    for creature in world.occupant.values():
        disguise = creature.statuses.get(Condition.DISGUISED)
        if disguise and creature.square in world.fog.known and not party_knows_of(world, creature):
            yield ThingView(
                creature.id, disguise.detail, disguise.detail.title(), "", creature.square, f"thing/{disguise.detail}"
            )


def _text(world: World, entity: int, thing: Thing) -> str:
    if weight := world.find(entity, Weight):
        return f"It weighs {weight.pounds:,.10g} lb."
    if (person := world.find(entity, Person)) and person.service:
        return _TRADES[person.service]
    if thing.fixture is Fixture.TRAP:
        return "It is harmless now." if thing.used else "It is armed."
    if thing.fixture is Fixture.CHEST and thing.used:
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
        case Fixture.EXIT if world.get(entity, Exit).back or is_portal(world, entity):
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
