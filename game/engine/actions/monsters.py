"""What only a monster does: thefts, second thoughts, cries and flight."""

import math
from dataclasses import dataclass
from typing import Any, TypeVar

from game.core.errors import GameError
from game.core.plans import Task
from game.engine.actions.checks import creature_at_hand, require_action, spend_action
from game.engine.actions.great_blows import GREAT_BLOW_HANDLERS
from game.engine.actions.powers import UsePower, UsePowerHandler
from game.engine.combat.cunning import ROUTED, TRICKED, outwit
from game.engine.combat.damage import escape
from game.engine.combat.phases import ENRAGES, begin_phase, phases_to_come
from game.engine.combat.rolling import resolve
from game.engine.combat.statuses import give_away
from game.engine.ecs.components.common import Item, Pack
from game.engine.ecs.components.creatures import CALLED, FLEEING, LOOT, Aims, Condition, Mind
from game.engine.ecs.components.things import Heap
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.items.inventory import contents, gear_of, leave_heap
from game.engine.messages.action import Action
from game.engine.messages.events import Noted
from game.engine.senses.alarm import SHOUT, alert, disengage, lies_in_wait
from game.engine.senses.perception import party_knows_of
from game.engine.senses.spreading import within_steps

A = TypeVar("A", bound=Action)


@dataclass(frozen=True, slots=True)
class Snatch(Action):
    """Grab a share of an adjacent hero's coins or, failing those, something loose."""

    target: int
    share: float


@dataclass(frozen=True, slots=True)
class Rethink(Action):
    """Its intent is spoilt. `why` is a key of the phrase book. It goes for the `target`, if one is given."""

    why: str
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Cry(Action):
    """Rouse the friends within earshot. `note` is a key of the phrase book, and ENRAGES begins a phase."""

    note: str


@dataclass(frozen=True, slots=True)
class Rout(Action):
    """Turn to run. All but a thief with its prize drop what they carry."""


@dataclass(frozen=True, slots=True)
class Escape(Action):
    """Leave the level for good."""


@dataclass(frozen=True, slots=True)
class StandDown(Action):
    """Leave the fight. A `bored` monster ignores the foes that it can see until one comes close."""

    bored: bool = False


def mind_of(monster: Creature) -> Mind:
    if monster.mind is None:
        raise GameError("Only a monster can do that.")
    return monster.mind


def loose_item(world: World, victim: Creature) -> Item | None:
    """The dearest thing that is neither worn nor in hand."""
    loose = (item for item in victim.pack.items if not item.equipped and not gear_of(world, item).learnt)
    return max(loose, key=lambda item: gear_of(world, item).price, default=None)


def _note(world: World, key: str, monster: Creature) -> None:
    if party_knows_of(world, monster):
        world.events.append(Noted(key, monster.id))


class _ForMonsters(Handler[A]):
    def check(self, world: World, actor: Creature, action: A) -> None:
        mind_of(actor)


class SnatchHandler(_ForMonsters[Snatch]):
    def check(self, world: World, actor: Creature, action: Snatch) -> None:
        super().check(world, actor, action)
        require_action(world, actor)
        victim = creature_at_hand(world, actor, action.target)
        if not world.grid.adjacent(actor.square, victim.square):
            raise GameError(f"{victim.name} is out of reach.")
        if not victim.pack.coins and not loose_item(world, victim):
            raise GameError(f"{victim.name} has nothing to steal.")

    def run(self, world: World, actor: Creature, action: Snatch) -> None:
        """The book's bare dice against the victim's Awareness: neither size nor armour comes into it."""
        victim = world.creatures[action.target]
        plan = world.rules.contests.plan_task(actor, Task.SNEAK, world.rules.living.awareness(victim), victim.id, ())
        plan = plan._replace(name="Snatch", roll=plan.roll and plan.roll._replace(modifiers=()))
        spend_action(world, actor)
        give_away(world, actor)
        if not resolve(world, [plan])[0].success:
            return
        taken = Pack(coins=math.ceil(victim.pack.coins * action.share))
        if not taken.coins and (item := loose_item(world, victim)):
            victim.pack.remove(item)
            actor.pack.add(item)
            taken.add(item)
            world.expect_expiries(actor)
        victim.pack.coins -= taken.coins
        actor.pack.coins += taken.coins
        mind_of(actor).memory[LOOT] = 1
        world.events.append(Noted("steals", actor.id, victim.id, ", ".join(contents(world, taken))))


class RethinkHandler(_ForMonsters[Rethink]):
    def run(self, world: World, actor: Creature, action: Rethink) -> None:
        if party_knows_of(world, actor):
            world.events.append(Noted(action.why, actor.id, action.target or actor.intent.target))
        lure = world.creatures.get(action.target or 0)
        if lure and Condition.DECOY in lure.statuses and actor.hostile:
            outwit(world, actor, TRICKED)
        if action.target is None:
            actor.intent.set(Aims.WAIT)
        else:
            actor.intent.set(Aims.CLOSE, action.target)


class CryHandler(_ForMonsters[Cry]):
    def run(self, world: World, actor: Creature, action: Cry) -> None:
        mind = mind_of(actor)
        mind.memory[CALLED] = 1
        if action.note == ENRAGES and phases_to_come(world.rules.catalog, mind):
            begin_phase(world, actor, mind)
        else:
            world.events.append(Noted(action.note, actor.id))
        for square in within_steps(world, actor.square, SHOUT):
            friend = world.board.occupant.get(square)
            if friend and friend.mind and friend.hostile and not lies_in_wait(friend):
                # Those who answer don't pass the cry on, or one sentry would bring the whole level.
                friend.mind.memory[CALLED] = 1
                alert(world, friend, mind.last_seen or actor.square)


class RoutHandler(_ForMonsters[Rout]):
    def run(self, world: World, actor: Creature, action: Rout) -> None:
        mind = mind_of(actor)
        mind.memory[FLEEING], mind.aimed_at = 1, []
        _note(world, "makes-off" if LOOT in mind.memory else "flees", actor)
        if LOOT not in mind.memory and world.terms.spoils:
            outwit(world, actor, ROUTED)
            leave_heap(world, actor.square, actor.pack, Heap())


class EscapeHandler(_ForMonsters[Escape]):
    def run(self, world: World, actor: Creature, action: Escape) -> None:
        world.events.append(Noted("escapes-with-loot" if LOOT in mind_of(actor).memory else "escapes", actor.id))
        escape(world, actor)


class StandDownHandler(_ForMonsters[StandDown]):
    def run(self, world: World, actor: Creature, action: StandDown) -> None:
        mind = mind_of(actor)
        disengage(world, actor, mind, action.bored)
        mind.errand, actor.turn.over = None, True


MONSTER_HANDLERS: dict[type[Action], Handler[Any]] = {
    Snatch: SnatchHandler(),
    **GREAT_BLOW_HANDLERS,
    Rethink: RethinkHandler(),
    UsePower: UsePowerHandler(),
    Cry: CryHandler(),
    Rout: RoutHandler(),
    Escape: EscapeHandler(),
    StandDown: StandDownHandler(),
}
