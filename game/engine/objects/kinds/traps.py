"""Traps."""

from typing import ClassVar

from game.defs.level import Fixture, MapObject
from game.defs.properties import DC, Property, ValueType
from game.engine.combat.footing import can_be_snared, knock_down
from game.engine.ecs.components.things import Thing, Trap
from game.engine.ecs.creature import Creature
from game.engine.ecs.object_kind import Footprint, NewThing, ObjectKind, Words
from game.engine.ecs.world import World
from game.engine.ground.perils import plan_of_trap, roll_against
from game.engine.messages.events import Noted, ThingChanged
from game.engine.objects.mechanisms import change, spring
from game.engine.senses.perception import party_knows_of
from game.engine.space.surfaces import flies
from game.engine.space.walkability import is_snare, spares


class TrapKind(ObjectKind):
    id = Fixture.TRAP
    properties = (DC, Property("damage", ValueType.DICE, "1d6", field="damage"))
    footprint = Footprint.WALKED_OVER
    may_be_out_of_reach = True
    worked_by_levers = True
    sprite = "thing/trap"
    does: ClassVar[Words] = {
        "set": ("{subject} sets a snare.", "good"),
        "sprung": ("{subject} springs a trap!", "bad"),
        "disarmed": ("{subject} makes the trap safe.", "good"),
    }
    happens: ClassVar[Words] = {
        "armed": ("The trap resets.", "note"),
        "disarmed": ("The trap goes slack.", "note"),
    }

    def spawn(self, world: World, placed: MapObject, new: NewThing) -> None:
        new.thing.concealed = True
        new.components.append(Trap(placed.damage))

    def entered(self, world: World, mover: Creature, entity: int, stays: bool) -> None:
        is_armed = not world.get(entity, Thing).used
        if not is_armed or not mover.up or flies(world, mover) or spares(world, entity, mover):
            return
        if is_snare(world, entity):
            _spring_snare(world, entity, mover)
        else:
            spring(world, entity, mover)

    def worked(self, world: World, puller: Creature, entity: int) -> None:
        was_spent = world.get(entity, Thing).used
        change(world, entity, "armed" if was_spent else "disarmed", None, used=not was_spent)

    def sprite_of(self, world: World, entity: int, thing: Thing) -> str:
        if thing.used:
            return "thing/trap-spent"
        return "thing/snare" if is_snare(world, entity) else self.sprite

    def describe(self, world: World, entity: int, thing: Thing) -> str:
        if is_snare(world, entity) and not thing.used:
            return "The party steps over it, and monsters don't know that it is there."
        return "It is harmless now." if thing.used else "It is armed."


def _spring_snare(world: World, snare: int, victim: Creature) -> None:
    """Whoever fails to dodge it is tripped, and loses the rest of its turn. It is good for one try."""
    change(world, snare, "sprung", victim if party_knows_of(world, victim) else None, used=True)
    if roll_against(world, plan_of_trap(world, snare, victim), victim) and can_be_snared(world, victim):
        knock_down(world, victim)
        if world.backlog.walker == victim.id:
            world.stop_walking()
            victim.turn.over = True
            if party_knows_of(world, victim):
                world.events.append(Noted("spoiled-snared", victim.id))
    world.events.append(ThingChanged(snare, "lost", fixture=Fixture.TRAP))
    world.remove_thing(snare)
