"""Locks, traps and searching. Anyone may try; the ruleset says who is good at it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from game.core.errors import GameError
from game.core.grid import around
from game.core.plans import USUAL_DC, Plan, Task
from game.defs.level import Fixture
from game.engine.actions.checks import (
    can_handle,
    known_thing,
    require_action,
    require_task,
    spend_action,
    things_at_hand,
)
from game.engine.combat.ambushes import AMBUSH_DC, ambusher_at, uncover
from game.engine.combat.rolling import resolve, roll_openly
from game.engine.ecs.components.things import Lock, Thing
from game.engine.ecs.creature import Creature
from game.engine.ecs.handler import Handler
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Choice, Dial
from game.engine.messages.events import Noted
from game.engine.objects.locks import is_locked, is_shut_fast, why_locked
from game.engine.objects.mechanisms import change, reveal, spring
from game.engine.senses.alarm import SHOUT, make_noise

A = TypeVar("A", bound=Action)
SEARCH_RANGE = 3
FIDDLING_SECONDS = 60
BOTCH = 5  # a disarming that fails by this much springs the trap


@dataclass(frozen=True, slots=True)
class Unlock(Action):
    """Open a lock without its key."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class Disarm(Action):
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Search(Action):
    """Look for traps and secret doors nearby."""


class Skill(Handler[A]):
    task: ClassVar[Task]

    def check(self, world: World, actor: Creature, action: A) -> None:
        require_task(world, self.task)
        require_action(world, actor)

    def dials(self, world: World, actor: Creature, action: A) -> Iterable[Dial]:
        return world.rules.contests.task_dials(actor)

    def _plan(self, world: World, actor: Creature, action: A, dc: int, target: int | None, note: str = "") -> Plan:
        plan = world.rules.contests.plan_task(actor, self.task, dc, target, action.dials)
        return plan._replace(notes=(note,)) if note else plan

    def _thing(self, world: World, actor: Creature, target: int | None) -> Thing:
        thing = known_thing(world, target)
        if not can_handle(world, actor, world.square_of(target or 0)):
            raise GameError(f"{actor.name} must stand next to it.")
        return thing


class UnlockHandler(Skill[Unlock]):
    task = Task.UNLOCK

    def check(self, world: World, actor: Creature, action: Unlock) -> None:
        super().check(world, actor, action)
        thing = self._thing(world, actor, action.target)
        if not is_locked(world, action.target or 0):
            raise GameError("It isn't locked.")
        if thing.dc is None or is_shut_fast(world, action.target or 0):
            raise GameError(why_locked(world, action.target or 0) or "Only its key opens it, and the party has that.")

    def plans(self, world: World, actor: Creature, action: Unlock) -> Sequence[Plan]:
        dc = known_thing(world, action.target).dc or 0
        return [self._plan(world, actor, action, dc, action.target, "A failure makes a noise.")]

    def run(self, world: World, actor: Creature, action: Unlock) -> None:
        entity = action.target or 0
        if resolve(world, self.plans(world, actor, action))[0].success:
            world.get(entity, Lock).locked = False
            change(world, entity, "unlocked", actor, used=False)
        else:
            make_noise(world, actor.square, SHOUT)
        spend_action(world, actor, FIDDLING_SECONDS)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, _ in things_at_hand(world, actor):
            if is_locked(world, entity):
                label = f"{world.rules.contests.tasks[self.task]}: {world.name_of(entity)}"
                yield Choice(Unlock(entity), label, "thing", "icon/lock", "Open it without the key.")


class DisarmHandler(Skill[Disarm]):
    task = Task.DISARM

    def check(self, world: World, actor: Creature, action: Disarm) -> None:
        super().check(world, actor, action)
        thing = self._thing(world, actor, action.target)
        if thing.fixture != Fixture.TRAP or thing.used:
            raise GameError("That is no armed trap.")

    def plans(self, world: World, actor: Creature, action: Disarm) -> Sequence[Plan]:
        dc = known_thing(world, action.target).dc or USUAL_DC
        return [self._plan(world, actor, action, dc, action.target, f"Failing by {BOTCH} or more springs it.")]

    def run(self, world: World, actor: Creature, action: Disarm) -> None:
        result = resolve(world, self.plans(world, actor, action))[0]
        if result.success:
            change(world, action.target or 0, "disarmed", actor, used=True)
        elif result.roll and result.against and result.against.total - result.roll.total >= BOTCH:
            spring(world, action.target or 0, actor)
        spend_action(world, actor, FIDDLING_SECONDS)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        for entity, thing in things_at_hand(world, actor):
            if thing.fixture == Fixture.TRAP and not thing.used:
                yield Choice(
                    Disarm(entity), world.rules.contests.tasks[self.task], "thing", "icon/disarm", "Make it safe."
                )


class SearchHandler(Skill[Search]):
    task = Task.SPOT

    def plans(self, world: World, actor: Creature, action: Search) -> Sequence[Plan]:
        return [self._plan(world, actor, action, USUAL_DC, None, "The odds are for a secret of ordinary difficulty.")]

    def run(self, world: World, actor: Creature, action: Search) -> None:
        usual = self.plans(world, actor, action)[0]
        total = roll_openly(world, actor, usual.roll._replace(name="the search")).total if usual.roll else 0
        squares = {*around(actor.square, SEARCH_RANGE), *around(world.actor.square, SEARCH_RANGE)}
        found = False
        for square in sorted(squares & world.outlook.visible):
            for entity, thing in world.board.things_on(square):
                needed = self._plan(world, actor, action.but(dials=()), thing.dc or USUAL_DC, entity).against
                if thing.concealed and needed and usual.succeeds(total, needed.bonus):
                    reveal(world, entity)
                    found = True
            needed = self._plan(world, actor, action.but(dials=()), AMBUSH_DC, None).against
            if (ambusher := ambusher_at(world, square)) and needed and usual.succeeds(total, needed.bonus):
                uncover(world, ambusher, actor)
                found = True
        if not found:
            world.events.append(Noted("finds-nothing", actor.id))
        spend_action(world, actor, FIDDLING_SECONDS)

    def offers(self, world: World, actor: Creature) -> Iterable[Choice]:
        text = f"Look for traps, secret doors and ambushes within {SEARCH_RANGE} squares."
        yield Choice(Search(), "Search", "skill", "icon/search", text)
