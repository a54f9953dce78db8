"""Thefts, great blows, cries and flight."""

import math
from typing import Any, TypeVar

from game.engine import monster_actions as actions
from game.engine.actions import Action
from game.engine.alarm import SHOUT, alert, disengage, lies_in_wait
from game.engine.components import Heap, Item, Mind, Pack
from game.engine.creature import Creature
from game.engine.effects.base import HARM, Pending
from game.engine.errors import GameError
from game.engine.events import AreaStruck, Noted
from game.engine.footing import within_steps
from game.engine.handlers.base import Handler, creature_at_hand, require_action, spend_action
from game.engine.inventory import contents, gear_of, leave_heap
from game.engine.perception import party_knows_of
from game.engine.plans import Plan, Task
from game.engine.rolling import resolve
from game.engine.statuses import give_away
from game.engine.vitals import escape, provoke
from game.engine.world import World

A = TypeVar("A", bound=Action)


def mind_of(monster: Creature) -> Mind:
    if monster.mind is None:
        raise GameError("Only a monster can do that.")
    return monster.mind


def loose_item(world: World, victim: Creature) -> Item | None:
    """The dearest thing that is neither worn nor in hand."""
    loose = (item for item in victim.pack.items if not item.equipped and not gear_of(world, item).learnt)
    return max(loose, key=lambda item: gear_of(world, item).price, default=None)


def plan_great_blow(world: World, monster: Creature, victim: Creature) -> Plan:
    """It can't miss, but a save that would halve the ordinary blow still halves this one."""
    plan = world.rules.plan_attack(world, monster, world.rules.weapons(monster)[0], victim, ())
    plan = plan._replace(name="Great blow", notes=())
    return plan if plan.half_on_failure else plan._replace(roll=None, against=None)


def _note(world: World, key: str, monster: Creature) -> None:
    if party_knows_of(world, monster):
        world.events.append(Noted(key, monster.id))


class _ForMonsters(Handler[A]):
    def check(self, world: World, actor: Creature, action: A) -> None:
        mind_of(actor)


class SnatchHandler(_ForMonsters[actions.Snatch]):
    def check(self, world: World, actor: Creature, action: actions.Snatch) -> None:
        super().check(world, actor, action)
        require_action(world, actor)
        victim = creature_at_hand(world, actor, action.target)
        if not world.grid.adjacent(actor.square, victim.square):
            raise GameError(f"{victim.name} is out of reach.")
        if not victim.pack.coins and not loose_item(world, victim):
            raise GameError(f"{victim.name} has nothing to steal.")

    def run(self, world: World, actor: Creature, action: actions.Snatch) -> None:
        """The book's bare dice against the victim's Awareness: neither size nor armour comes into it."""
        victim = world.creatures[action.target]
        plan = world.rules.plan_task(actor, Task.SNEAK, world.rules.awareness(victim), victim.id, ())
        plan = plan._replace(name="Snatch", roll=plan.roll and plan.roll._replace(modifiers=()))
        spend_action(world, actor)
        give_away(world, actor)
        if not resolve(world, [plan])[0].success:
            return
        taken = Pack(coins=math.ceil(victim.pack.coins * action.share))
        if not taken.coins and (item := loose_item(world, victim)):
            victim.pack.items.remove(item)
            taken.items.append(item)
        victim.pack.coins -= taken.coins
        actor.pack.coins += taken.coins
        actor.pack.items += taken.items
        mind_of(actor).memory[actions.LOOT] = 1
        world.events.append(Noted("steals", actor.id, victim.id, ", ".join(contents(world, taken))))


class WindUpHandler(_ForMonsters[actions.WindUp]):
    def run(self, world: World, actor: Creature, action: actions.WindUp) -> None:
        mind_of(actor).aimed_at = list(action.squares)
        give_away(world, actor)
        _note(world, "winds-up", actor)


class UnleashHandler(_ForMonsters[actions.Unleash]):
    def check(self, world: World, actor: Creature, action: actions.Unleash) -> None:
        if not mind_of(actor).aimed_at:
            raise GameError(f"{actor.name} has not wound up.")
        require_action(world, actor)

    def run(self, world: World, actor: Creature, action: actions.Unleash) -> None:
        mind, weapon = mind_of(actor), world.rules.weapons(actor)[0]
        squares, mind.aimed_at = tuple(mind.aimed_at), []
        there = (world.occupant[square] for square in squares if square in world.occupant)
        caught = [one for one in there if one.up and one.body.side != actor.body.side]
        give_away(world, actor)
        _note(world, "unleashes" if caught else "strikes-floor", actor)
        world.events.append(AreaStruck(actor.id, weapon.look or "force", squares))
        plans = [plan_great_blow(world, actor, one) for one in caught]
        for victim, result in zip(caught, resolve(world, plans), strict=True):
            world.effects.append(Pending(HARM, actor.id, victim.id, result.dealt))
            provoke(world, victim, actor)
        if caught:
            spend_action(world, actor)
            actor.turn.over = True


class FalterHandler(_ForMonsters[actions.Falter]):
    def run(self, world: World, actor: Creature, action: actions.Falter) -> None:
        mind_of(actor).aimed_at = []
        _note(world, "falters", actor)


class CryHandler(_ForMonsters[actions.Cry]):
    def run(self, world: World, actor: Creature, action: actions.Cry) -> None:
        mind = mind_of(actor)
        mind.memory[actions.CALLED] = 1
        world.events.append(Noted(action.note, actor.id))
        for square in within_steps(world, actor.square, SHOUT):
            friend = world.occupant.get(square)
            if friend and friend.mind and friend.hostile and not lies_in_wait(friend):
                # Those who answer don't pass the cry on, or one sentry would bring the whole level.
                friend.mind.memory[actions.CALLED] = 1
                alert(world, friend, mind.last_seen or actor.square)


class RoutHandler(_ForMonsters[actions.Rout]):
    def run(self, world: World, actor: Creature, action: actions.Rout) -> None:
        mind = mind_of(actor)
        mind.memory[actions.FLEEING], mind.aimed_at = 1, []
        _note(world, "makes-off" if actions.LOOT in mind.memory else "flees", actor)
        if actions.LOOT not in mind.memory and not world.staged:
            leave_heap(world, actor.square, actor.pack, Heap())


class EscapeHandler(_ForMonsters[actions.Escape]):
    def run(self, world: World, actor: Creature, action: actions.Escape) -> None:
        world.events.append(
            Noted("escapes-with-loot" if actions.LOOT in mind_of(actor).memory else "escapes", actor.id)
        )
        escape(world, actor)


class StandDownHandler(_ForMonsters[actions.StandDown]):
    def run(self, world: World, actor: Creature, action: actions.StandDown) -> None:
        mind = mind_of(actor)
        disengage(world, actor, mind, action.bored)
        mind.errand, actor.turn.over = None, True


MONSTER_HANDLERS: dict[type[Action], Handler[Any]] = {
    actions.Snatch: SnatchHandler(),
    actions.WindUp: WindUpHandler(),
    actions.Unleash: UnleashHandler(),
    actions.Falter: FalterHandler(),
    actions.Cry: CryHandler(),
    actions.Rout: RoutHandler(),
    actions.Escape: EscapeHandler(),
    actions.StandDown: StandDownHandler(),
}
