"""Puts a level's objects into a world."""

from game.core.grid import Terrain
from game.defs.level import NO_THINGS, WALKED_OVER, Fixture, MapObject, Quest
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.things import Exit, Heap, Lamp, Lever, Lock, Person, Prize, Thing, Trap, Vein, Weight
from game.engine.ecs.world import World
from game.engine.items.inventory import contents, pack_of
from game.engine.objects.mechanisms import USUAL_DC

_STARLIGHT = 3, (150, 180, 255)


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


def _spawn_thing(world: World, placed: MapObject, has_lever: bool) -> None:
    fixture = placed.fixture
    thing = Thing(
        fixture, blocks=fixture not in WALKED_OVER and not placed.passable, seen=not world.terms.fog, dc=placed.dc
    )
    name = placed.name if placed.name.casefold() not in ("", fixture) else fixture.capitalize()
    parts: list[object] = []
    match fixture:
        case Fixture.DOOR | Fixture.CHEST:
            thing.concealed = placed.secret
            if placed.locked:
                bare = placed.dc is None and not placed.key
                parts.append(Lock(placed.key, gate=bare and has_lever))
                thing.dc = USUAL_DC if bare and not has_lever else placed.dc
            if fixture == Fixture.CHEST:
                parts += [pack_of(world, placed.items, placed.gold), Prize(placed.hoard)]
            elif name == "Door" and (placed.secret or (placed.locked and thing.dc is None and not placed.key)):
                name = "Secret door" if placed.secret else "Gate"
        case Fixture.KEY | Fixture.ITEM:
            entries = [f"key:{placed.key or 'plain'}"] if fixture == Fixture.KEY else placed.items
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
        if one.fixture == Fixture.QUEST and one.target == person
    )
