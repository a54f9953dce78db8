"""Puts heroes, monsters and a level's objects into a world."""

from dataclasses import astuple, replace
from functools import lru_cache
from typing import Any

from game.engine.components import (
    HEROES,
    MONSTERS,
    Body,
    Condition,
    Exit,
    Heap,
    Identity,
    Item,
    Lamp,
    Lever,
    Lock,
    Mind,
    Pack,
    Position,
    Prize,
    Status,
    Statuses,
    Thing,
    Trap,
    Turn,
    Vein,
    Weight,
)
from game.engine.creature import Creature
from game.engine.errors import InputError
from game.engine.fixtures import USUAL_DC
from game.engine.forms import HeroEntry
from game.engine.inventory import can_be_equipped, contents, item_of, pack_of
from game.engine.kinds import Monster, Slot
from game.engine.landing import free_square_near
from game.engine.level import NO_THINGS, WALKED_OVER, Fixture, MapObject, Quest, Square, Terrain
from game.engine.ruleset import Ruleset
from game.engine.town.people import Person
from game.engine.world import World

_SHARE_OF_WEIGHT = {1: 0.5, 2: 0.75}  # by the size of the party
_HEAVY, _SHARE_IF_HEAVY = 1600, {1: 1 / 3, 2: 0.6}  # above this, less weight hardly means fewer dice
_LIGHTEST = 0.1  # lb
_STARLIGHT = 3, (150, 180, 255)


def room_near(world: World, square: Square) -> Square:
    found = free_square_near(world, square)
    if found is None:
        raise InputError(f"{world.level.source}: there is no room for everyone near square {square}. Add more floor.")
    return found


@lru_cache(maxsize=256)
def _kit(rules: Ruleset, gear_ids: tuple[str, ...]) -> list[tuple[Any, ...]]:
    """Each item's fields but its id. The hero wears the first weapon, and the best armour and shield."""
    gears = [rules.book.gear[gear] for gear in gear_ids]
    items, filled = [item_of(0, gear) for gear in gears], set()
    for gear, item in sorted(zip(gears, items, strict=True), key=lambda pair: -pair[0].protection):
        place = gear.id if gear.slot in (Slot.KNACK, Slot.PACK) else gear.slot
        item.identified, item.equipped = True, can_be_equipped(gear) and place not in filled
        filled.add(place)
    return [astuple(item)[1:] for item in items]


def spawn_hero(world: World, entry: HeroEntry, name: str, square: Square) -> Creature:
    items = [Item(world.new_id(), *fields) for fields in _kit(world.rules, entry.gear)]
    pack = Pack(items, entry.gold * world.rules.coins_per_piece)
    sheet = world.rules.hero_sheet(entry, world.dice)
    identity = Identity(world.new_id(), name, entry.description)
    hero = world.creatures[world.add(identity, Position(square), Body(HEROES), Turn(), pack, Statuses(), sheet)]
    world.party.heroes.append(hero.id)
    world.party.leader = world.party.heroes[0]
    return hero


def spawn_monster(
    world: World, kind: Monster, square: Square, side: int = MONSTERS, name: str = "", map_id: int = 0
) -> Creature:
    mind = Mind(kind, square, asleep=kind.asleep or kind.behaviour == "sleeper", inert=kind.behaviour == "inert")
    statuses = Statuses()
    if kind.invisible:
        statuses.active[Condition.INVISIBLE] = Status()
    if kind.disguise and not world.staged:
        statuses.active[Condition.DISGUISED] = Status(detail=kind.disguise)
    elif kind.lurks and side == MONSTERS and not (world.staged or mind.asleep):
        statuses.active[Condition.HIDDEN] = Status()
    identity = Identity(world.new_id(), name or kind.name, kind.text, map_id)
    parts = (Position(square), Body(side), Turn(), pack_of(world, kind.drops), statuses, mind)
    return world.creatures[world.add(identity, *parts, world.rules.monster_sheet(kind))]


def furnish(world: World) -> None:
    """Everything on the level but its creatures."""
    worked = {target for placed in world.level.objects for target in placed.works}
    for placed in world.level.objects:
        if placed.fixture not in NO_THINGS:
            _spawn_thing(world, placed, placed.id in worked)
    for y, row in enumerate(world.level.rows):
        for x in [x for x, terrain in enumerate(row) if terrain == Terrain.ORE] if Terrain.ORE in row else ():
            vein = Thing(Fixture.ITEM, concealed=True, dc=USUAL_DC + 3)
            world.add(Identity(world.new_id(), "Ore vein"), Position((x, y)), vein, Vein())


def scaled_for(monster: Monster, party_size: int) -> Monster:
    shares = _SHARE_IF_HEAVY if monster.weight > _HEAVY else _SHARE_OF_WEIGHT
    if not monster.scales or party_size not in shares:
        return monster
    return replace(monster, weight=max(_LIGHTEST, round(monster.weight * shares[party_size], 1)), scales=False)


def populate(world: World, party_size: int) -> None:
    """The level's own monsters, less those that are kept for a larger party."""
    waypoints = {placed.id: placed for placed in world.level.objects if placed.fixture is Fixture.WAYPOINT}
    for placed in world.level.objects:
        if placed.monster is None or placed.monster.party > party_size:
            continue
        fits = placed.square not in world.occupant and placed.square not in world.barriers
        square = placed.square if fits else room_near(world, placed.square)
        mind = spawn_monster(world, scaled_for(placed.monster, party_size), square, map_id=placed.id).mind
        stops: dict[int, Square] = {}
        following = placed.target
        while following in waypoints and following not in stops:
            stops[following] = waypoints[following].square
            following = waypoints[following].target
        if mind and stops:
            mind.route = [*stops.values()] if following in stops else [*stops.values(), square]


def _spawn_thing(world: World, placed: MapObject, has_lever: bool) -> None:
    fixture = placed.fixture
    thing = Thing(fixture, blocks=fixture not in WALKED_OVER and not placed.passable, seen=world.staged, dc=placed.dc)
    name = placed.name if placed.name.casefold() not in ("", fixture) else fixture.capitalize()
    parts: list[object] = []
    match fixture:
        case Fixture.DOOR | Fixture.CHEST:
            thing.concealed = placed.secret
            if placed.locked:
                bare = placed.dc is None and not placed.key
                parts.append(Lock(placed.key, gate=bare and has_lever))
                thing.dc = USUAL_DC if bare and not has_lever else placed.dc
            if fixture is Fixture.CHEST:
                parts += [pack_of(world, placed.items, placed.gold), Prize(placed.hoard)]
            elif name == "Door" and (placed.secret or (placed.locked and thing.dc is None and not placed.key)):
                name = "Secret door" if placed.secret else "Gate"
        case Fixture.KEY | Fixture.ITEM:
            entries = [f"key:{placed.key or 'plain'}"] if fixture is Fixture.KEY else placed.items
            pack = pack_of(world, entries, placed.gold)
            name = ", ".join(contents(world, pack)).capitalize() or name
            parts += [pack, Heap()]
        case Fixture.TRAP:
            thing.concealed = True
            parts.append(Trap(placed.damage))
        case Fixture.LEVER:
            parts.append(Lever(placed.works))
        case Fixture.BOULDER:
            parts.append(Weight(placed.weight))
        case Fixture.LIGHT:
            thing.used = not placed.lit
            parts.append(Lamp(placed.radius, placed.color))
        case Fixture.CAMP:
            parts.append(Lamp(placed.radius, placed.color))
        case Fixture.EXIT:
            parts.append(Exit(placed.to, placed.back, placed.portal))
        case Fixture.GOAL:
            parts.append(Prize(xp=placed.xp))
        case Fixture.PERSON:
            parts.append(Person(placed.sprite, placed.service, placed.items, _quests_of(world, placed.id, name)))
        case Fixture.SHORTCUT:
            parts.append(Lamp(*_STARLIGHT))
        case Fixture.START:
            name = "Entrance"
    world.add(Identity(world.new_id(), name, _text(world, placed), placed.id), Position(placed.square), thing, *parts)


def _text(world: World, placed: MapObject) -> str:
    return dict(placed.texts).get(world.rules.id, placed.text)


def _quests_of(world: World, person: int, name: str) -> tuple[Quest, ...]:
    return tuple(
        Quest(
            one.name or one.deed, name, one.deed, _text(world, one), one.thanks, one.after, one.xp, one.gold, one.items
        )
        for one in world.level.objects
        if one.fixture is Fixture.QUEST and one.target == person
    )
