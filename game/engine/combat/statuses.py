"""Statuses that come and go, and the clock that ends them."""

import math

from game.engine.ecs.components.creatures import MONSTERS, Condition, State, Status
from game.engine.ecs.components.things import Smoke
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.items.identification import apparent_gear
from game.engine.messages.events import Left, Noted, StatusChanged
from game.engine.senses.alarm import alert
from game.engine.space.landing import land
from game.engine.space.walkability import flies


def add_status(world: World, creature: Creature, name: str, status: Status) -> None:
    creature.statuses[name], creature.memo = status, None
    world.events.append(StatusChanged(creature.id, name, True, status.detail))
    world.board.stale = True
    if status.until is not None:
        expect_expiry(world, status.until)


def end_status(world: World, creature: Creature, name: str) -> None:
    status = creature.statuses.pop(name, None)
    if status is None:
        return
    world.board.stale = True
    if name in (Condition.SUMMONED, Condition.DECOY):
        vanish(world, creature)
        return
    world.events.append(StatusChanged(creature.id, name, False, status.detail))
    if name == Condition.CHARMED and creature.mind:
        world.set_body(creature, side=MONSTERS)
        creature.mind.alert = creature.mind.bored = creature.mind.engaged = False
        if world.fighting:
            alert(world, creature, world.creatures[world.party.leader].square)
    was_a_bird = name == Condition.POLYMORPHED and flies(world, creature)
    world.rules.status_ended(creature, name)
    land(world, creature, anywhere=was_a_bird and creature.mind is not None)


def give_away(world: World, creature: Creature) -> None:
    """An attack ends hiding and invisibility. What is invisible by nature only betrays its square."""
    if creature.statuses:
        end_status(world, creature, Condition.HIDDEN)
        end_status(world, creature, Condition.DISGUISED)
        if (veil := creature.statuses.get(Condition.INVISIBLE)) and veil.potency:
            end_status(world, creature, Condition.INVISIBLE)
    if creature.mind:
        creature.mind.exposed = True
        world.stir()


def vanish(world: World, creature: Creature, watched: bool = True) -> None:
    if creature.present:
        world.board.lift(creature)
        world.set_body(creature, State.GONE)
        if watched:
            world.events.append(Left(creature.id))
        world.stir()


def expect_expiry(world: World, when: int) -> None:
    world.next_expiry = min(world.next_expiry, when)


def pass_time(world: World, seconds: int) -> None:
    world.progress.seconds += seconds
    now = world.progress.seconds
    if now < world.next_expiry:
        return
    world.next_expiry = math.inf

    def is_due(when: int | None) -> bool:
        if when is not None and when > now:
            expect_expiry(world, when)
        return when is not None and when <= now

    for creature in world.creatures.values():
        for name in [name for name, status in creature.statuses.items() if is_due(status.until)]:
            end_status(world, creature, name)
        for item in creature.pack.items:
            if item.blessing and is_due(item.blessed_until):
                item.blessing = 0
                name = apparent_gear(world.rules.book, item).name
                world.events.append(Noted("enchantment-fades", creature.id, detail=name))
    if world.board.smoke:
        for entity, smoke in world.every(Smoke):
            if is_due(smoke.until):
                world.remove_thing(entity)
