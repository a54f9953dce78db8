"""The locks of doors and chests."""

from game.core.plans import USUAL_DC
from game.defs.level import Fixture, MapObject
from game.engine.ecs.components.story import Presence
from game.engine.ecs.components.things import Lock, Thing
from game.engine.ecs.object_kind import NewThing
from game.engine.ecs.world import World
from game.engine.items.inventory import key_name

ONLY_BY_LEVER = "It won't move. Something elsewhere must work it."


def fit_lock(placed: MapObject, new: NewThing) -> Lock | None:
    """A lock with neither a key nor a DC yields only to its lever or, if it has none, to the usual DC."""
    if not placed.locked:
        return None
    is_bare = placed.dc is None and not placed.key
    lock = Lock(placed.key, gate=is_bare and new.has_lever)
    if is_bare and not new.has_lever:
        new.thing.dc = USUAL_DC
    new.components.append(lock)
    return lock


def is_locked(world: World, entity: int) -> bool:
    lock = world.find(entity, Lock)
    return lock is not None and lock.locked


def is_shut_fast(world: World, entity: int) -> bool:
    """It is a door that waits for the story."""
    presence, thing = world.find(entity, Presence), world.find(entity, Thing)
    return presence is not None and bool(presence.after) and thing is not None and thing.fixture == Fixture.DOOR


def why_locked(world: World, entity: int) -> str:
    if not is_locked(world, entity):
        return ""
    lock = world.get(entity, Lock)
    if is_shut_fast(world, entity):
        return "It is shut fast. No key, force or spell will open it before its time."
    if lock.gate:
        return ONLY_BY_LEVER
    if not lock.key:
        return "It is locked."
    return "" if lock.key in world.party.keys else f"It is locked, and needs the {key_name(lock.key)}."


def describe_lock(world: World, entity: int) -> str:
    if not is_locked(world, entity):
        return ""
    return why_locked(world, entity) or "The party has its key."
