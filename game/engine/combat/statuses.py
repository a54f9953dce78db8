"""Statuses that come and go, and the clock that ends them."""

import esper

from game.engine.ecs.components.creatures import MONSTERS, Condition, Mind, State, Status
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.work import Expires
from game.engine.ecs.world import World
from game.engine.items.identification import apparent_gear
from game.engine.items.inventory import leave_heap
from game.engine.messages.events import Left, Noted, StatusChanged
from game.engine.senses.alarm import alert
from game.engine.space.landing import land
from game.engine.space.surfaces import flies


def add_status(world: World, creature: Creature, name: str, status: Status) -> None:
    creature.set_status(name, status)
    if name in (Condition.CHARMED, Condition.POLYMORPHED):
        creature.intent.set()
    world.events.append(StatusChanged(creature.id, name, True, status.detail))
    world.board.stale = True
    if status.until is not None:
        world.expire_at(creature.id, status.until)


def end_status(world: World, creature: Creature, name: str) -> None:
    status = creature.pop_status(name)
    if status is None:
        return
    world.board.stale = True
    if name in (Condition.SUMMONED, Condition.DECOY):
        vanish(world, creature)
        return
    world.events.append(StatusChanged(creature.id, name, False, status.detail))
    if name in (Condition.CHARMED, Condition.POLYMORPHED):
        creature.intent.set()
    if name == Condition.CHARMED and creature.mind:
        world.set_body(creature, side=MONSTERS)
        creature.mind.alert = creature.mind.bored = creature.mind.engaged = False
        if world.fighting:
            alert(world, creature, world.creatures[world.party.leader].square)
        elif world.rules.catalog.options.full_reward_for_cunning and creature.up and creature.mind.outwitted:
            _slink_away(world, creature, creature.mind)
    was_a_bird = name == Condition.POLYMORPHED and flies(world, creature)
    world.rules.health.status_ended(creature, name)
    if name == Condition.POLYMORPHED:
        world.set_shape(creature, None)
    land(world, creature, anywhere=was_a_bird and creature.mind is not None)


def _slink_away(world: World, monster: Creature, mind: Mind) -> None:
    """The party has had all that beating it would bring, so a second fight would be a chore."""
    mind.beaten = True
    world.events.append(Noted("escapes", monster.id))
    leave_heap(world, monster.square, monster.pack, Heap())
    vanish(world, monster)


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
        world.backlog.someone_left = world.fighting
        if watched:
            world.events.append(Left(creature.id))
        world.stir()


def pass_time(world: World, seconds: int) -> None:
    """Moves the clock on, and ends whatever `Expires` by then."""
    world.progress.seconds += seconds
    now = world.progress.seconds
    if not world.backlog.expiries:
        return
    for entity in sorted(expires.entity for _, expires in esper.get_component(Expires) if expires.at <= now):
        world.backlog.expiries -= 1
        if creature := world.creatures.get(entity):
            world.detach(entity, Expires)
            _wear_off(world, creature, now)
            world.expect_expiries(creature)
        else:
            world.remove_thing(entity)


def _wear_off(world: World, creature: Creature, now: int) -> None:
    for name, status in list(creature.statuses.items()):
        if status.until is not None and status.until <= now:
            end_status(world, creature, name)
    for item in creature.pack.items:
        if item.blessing and item.blessed_until <= now:
            creature.pack.bless(item, 0)
            name = apparent_gear(world.rules.book, item).name
            world.events.append(Noted("enchantment-fades", creature.id, detail=name))
