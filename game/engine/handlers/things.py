"""Doing the obvious with a thing."""

from collections.abc import Iterable, Sequence

from game.engine.actions import Interact
from game.engine.alarm import SHOUT, alert, make_noise
from game.engine.components import Heap, Identity, Lock, Pack, Thing, Vein, Weight
from game.engine.creature import Creature
from game.engine.descriptions import Choice, Dial
from game.engine.errors import GameError, refuse
from game.engine.events import ThingChanged, Told
from game.engine.fixtures import (
    can_close,
    change,
    guards_of,
    known_guards,
    open_up,
    pull,
    slide,
    toggle_light,
    why_locked,
)
from game.engine.footing import is_free
from game.engine.grid import distance
from game.engine.handlers.base import Handler, can_handle, known_thing, require_action, spend_action, things_at_hand
from game.engine.inventory import pack_of, share_out, take_loot
from game.engine.level import Fixture
from game.engine.plans import Plan, Task
from game.engine.rolling import resolve
from game.engine.stepping import place, tread
from game.engine.town.talk import talk
from game.engine.world import World

VEIN_GOLD = 12
MINING_SECONDS = 600
_VERBS = {
    Fixture.KEY: "Take",
    Fixture.ITEM: "Take",
    Fixture.LEVER: "Pull",
    Fixture.BOULDER: "Push",
    Fixture.SIGN: "Read",
    Fixture.PLANT: "Speak with",
    Fixture.PERSON: "Talk to",
}
_TAKES_THE_ACTION = (Fixture.CHEST, Fixture.LEVER, Fixture.BOULDER, Fixture.LIGHT)


def verb_for(world: World, entity: int, thing: Thing) -> str:
    """Empty if there is nothing to do with it."""
    if world.find(entity, Vein):
        return "Mine"
    match thing.fixture:
        case Fixture.DOOR:
            return "Close" if thing.used else "Open"
        case Fixture.CHEST:
            return "" if thing.used else "Open"
        case Fixture.LIGHT:
            return "Light" if thing.used else "Put out"
    return _VERBS.get(thing.fixture, "")


class InteractHandler(Handler[Interact]):
    def check(self, world: World, actor: Creature, action: Interact) -> None:
        thing, entity = known_thing(world, action.target), action.target or 0
        verb = verb_for(world, entity, thing)
        if not verb:
            raise GameError("There is nothing to do with that.")
        if not can_handle(world, actor, world.square_of(entity)):
            raise GameError(f"{actor.name} must stand next to it.")
        if thing.fixture in _TAKES_THE_ACTION:
            require_action(world, actor)
        if verb == "Open":
            refuse(why_locked(world, entity))
        if verb == "Close" and (lock := world.find(entity, Lock)) and lock.gate:
            raise GameError("It won't move. Something elsewhere must work it.")
        if verb == "Close" and not can_close(world, entity):
            raise GameError("Something is in the doorway.")
        if verb in ("Mine", "Talk to") and world.fighting:
            raise GameError("Finish the fight first.")
        if world.find(entity, Pack):
            refuse(world.rules.why_not_carry(actor))
        if thing.fixture is Fixture.PLANT and not _listener(world, actor):
            raise GameError("It only rustles. Nobody here speaks with plants.")

    def run(self, world: World, actor: Creature, action: Interact) -> None:
        entity = action.target or 0
        thing, identity = world.get(entity, Thing), world.get(entity, Identity)
        plans = self.plans(world, actor, action)
        if thing.fixture in _TAKES_THE_ACTION or not world.fighting:
            spend_action(world, actor, MINING_SECONDS if world.find(entity, Vein) else 1)
        for guard in guards_of(world, entity) if world.find(entity, Pack) else ():
            alert(world, guard, actor.square)
        match thing.fixture:
            case Fixture.DOOR if thing.used:
                change(world, entity, "closed", actor, used=False)
            case Fixture.DOOR | Fixture.CHEST:
                open_up(world, actor, entity)
            case Fixture.LEVER:
                pull(world, actor, entity)
            case Fixture.LIGHT:
                toggle_light(world, actor, entity)
            case Fixture.BOULDER:
                if resolve(world, plans)[0].success:
                    _push(world, actor, entity)
            case Fixture.SIGN | Fixture.PLANT:
                world.events.append(Told(identity.name, identity.text or "It has nothing to say."))
            case Fixture.PERSON:
                talk(world, actor, entity)
            case _ if world.find(entity, Heap):
                take_loot(world, actor, entity)
            case _:
                _mine(world, actor, entity)

    def plans(self, world: World, actor: Creature, action: Interact) -> Sequence[Plan]:
        weight = world.find(action.target, Weight)
        if weight is None:
            return ()
        return [world.rules.plan_task(actor, Task.FORCE, _difficulty(weight.pounds), action.target, action.dials)]

    def dials(self, world: World, actor: Creature, action: Interact) -> Iterable[Dial]:
        return world.rules.task_dials(actor) if world.find(action.target, Weight) else ()

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, thing in things_at_hand(world, actor):
            if verb := verb_for(world, entity, thing):
                guarded = "A guard will notice." if world.find(entity, Pack) and known_guards(world, entity) else ""
                yield Choice(Interact(entity), f"{verb}: {world.name_of(entity)}", "thing", "icon/interact", guarded)


def _difficulty(pounds: float) -> int:
    """Never past what anyone can roll, so that no boulder seals a level."""
    return min(20, 8 + int(pounds // 50))


def _listener(world: World, actor: Creature) -> bool:
    company = world.heroes if world.party.following and not world.fighting else [actor]
    return any(hero.up and world.rules.senses(hero).plants for hero in company)


def _push(world: World, actor: Creature, boulder: int) -> None:
    """It rolls on if there is room. If not, the pusher works round it, so that it never blocks a way for good."""
    square = world.square_of(boulder)
    pusher = actor if distance(actor.square, square) == 1 else world.actor
    here = pusher.square
    beyond = (2 * square[0] - here[0], 2 * square[1] - here[1])
    world.events.append(ThingChanged(boulder, "pushed", actor.id))
    if is_free(world, beyond) and beyond not in world.things_at and not world.grid.cuts_corner(square, beyond):
        slide(world, boulder, beyond)
    else:
        slide(world, boulder, here)
        place(world, pusher, square, "walk")
        tread(world, pusher, square)


def _mine(world: World, actor: Creature, vein: int) -> None:
    world.events.append(ThingChanged(vein, "mined", actor.id))
    world.remove_thing(vein)
    share_out(world, actor, pack_of(world, (), VEIN_GOLD))
    make_noise(world, actor.square, 2 * SHOUT)
