"""Puts a level's objects into a world."""

from game.core.grid import Terrain
from game.core.plans import USUAL_DC
from game.defs.level import Fixture, MapObject
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.story import Presence, Speaker, Trigger
from game.engine.ecs.components.things import OwnState, Thing, Vein
from game.engine.ecs.object_kind import Footprint, NewThing, ObjectKind
from game.engine.ecs.world import World
from game.engine.story.texts import text_of


def furnish(world: World) -> None:
    """Everything on the level but its creatures."""
    worked = {target for placed in world.level.objects for target in placed.works}
    for placed in world.level.objects:
        kind = world.object_kinds[placed.fixture]
        is_only_a_place = placed.fixture == Fixture.START and world.is_puzzle  # a puzzle has no way in or out
        if kind.footprint is not Footprint.NO_THING and not is_only_a_place:
            spawn_thing(world, kind, placed, has_lever=placed.id in worked)
        elif placed.fixture == Fixture.TRIGGER:
            _spawn_trigger(world, placed)
    for y, row in enumerate(world.level.rows):
        if Terrain.ORE in row:
            _spawn_veins(world, row, y)


def spawn_thing(world: World, kind: ObjectKind, placed: MapObject, has_lever: bool) -> None:
    blocks = kind.footprint is not Footprint.WALKED_OVER and not placed.passable
    thing = Thing(kind.id, blocks=blocks, seen=not world.terms.fog, dc=placed.dc)
    is_named = placed.name.casefold() not in ("", kind.id)
    new = NewThing(placed.name if is_named else kind.id.capitalize(), is_named, has_lever, thing)
    if state := {**kind.initial_state, **dict(placed.settings)}:
        new.components.append(OwnState(state))
    kind.spawn(world, placed, new)
    identity = Identity(world.new_id(), new.name, text_of(world, placed), placed.id)
    if placed.dialogue or placed.band:
        new.components.append(Speaker(placed.dialogue, placed.band))
    if not (placed.after or placed.until):
        new.components.append(thing)
    elif placed.fixture == Fixture.DOOR:
        new.components += [thing, Presence(placed.after, placed.until)]
    else:  # the story brings it on, once the party is there to be judged
        new.components.append(Presence(placed.after, placed.until, away=True, thing=thing))
    world.add(identity, Position(placed.square), *new.components)


def _spawn_trigger(world: World, placed: MapObject) -> None:
    name = placed.name if placed.name.casefold() not in ("", Fixture.TRIGGER) else world.level.title
    identity = Identity(world.new_id(), name, "", placed.id)
    world.add(identity, Position(placed.square), Trigger(), Speaker(placed.dialogue, placed.band))


def _spawn_veins(world: World, row: str, y: int) -> None:
    for x, terrain in enumerate(row):
        if terrain == Terrain.ORE:
            vein = Thing(Fixture.ITEM, concealed=True, dc=USUAL_DC + 3)
            world.add(Identity(world.new_id(), "Ore vein"), Position((x, y)), vein, Vein())
