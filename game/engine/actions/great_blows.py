"""Great blows and charges: the two attacks that are fixed to squares, which are marked a turn ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from game.core.errors import GameError
from game.core.grid import Square
from game.core.plans import Plan
from game.defs.traits import Effect
from game.engine.actions.checks import require_action, spend_action
from game.engine.combat.damage import provoke
from game.engine.combat.elements import as_taken_by
from game.engine.combat.intents import signal, spoil
from game.engine.combat.rolling import resolve_area
from game.engine.combat.statuses import give_away
from game.engine.ecs.components.creatures import CHARGES
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import HARM
from game.engine.ecs.handler import Handler
from game.engine.ecs.work import PendingEffect, Shoved
from game.engine.ecs.world import World
from game.engine.messages.action import Action
from game.engine.messages.events import AreaStruck, Noted
from game.engine.senses.perception import party_knows_of
from game.engine.space.courses import course_of, direction_from

BOWLED_BACK: Final = Effect("shove", count=2)  # whoever takes a charge in full


@dataclass(frozen=True, slots=True)
class WindUp(Action):
    """Mark the squares that a great blow will strike next turn. It costs nothing."""

    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Unleash(Action):
    """The great blow lands, or the charge is run. It uses the turn's action only if it meets something."""


@dataclass(frozen=True, slots=True)
class Falter(Action):
    """The great blow is spoilt."""


def plan_great_blow(world: World, monster: Creature, victim: Creature, after_a_run: bool = False) -> Plan:
    plan = world.rules.contests.plan_great_blow(world, monster, victim)
    name = "Charge" if after_a_run or is_charging(monster) else "Great blow"
    return as_taken_by(plan._replace(name=name, signalled=True), victim)


def is_charging(monster: Creature) -> bool:
    return monster.mind is not None and bool(monster.mind.aimed_at) and CHARGES in monster.mind.memory


def course_of_charge(world: World, monster: Creature) -> Course | None:
    """It can't stop or turn, and so fares as if it were shoved."""
    if monster.mind is None or not is_charging(monster):
        return None
    direction = direction_from(monster.square, monster.mind.aimed_at[0])
    return course_of(world, monster.id, direction, monster.mind.memory[CHARGES])


def victims_of(world: World, monster: Creature) -> list[Creature]:
    """A great blow spares its own side. A charge meets whoever is first in its way."""
    if course := course_of_charge(world, monster):
        struck = world.creatures.get(course.struck or 0)
        return [struck] if struck and struck.up else []
    there = (world.board.occupant.get(square) for square in (monster.mind.aimed_at if monster.mind else ()))
    return [one for one in there if one and one.up and one.body.side != monster.body.side]


class WindUpHandler(Handler[WindUp]):
    def check(self, world: World, actor: Creature, action: WindUp) -> None:
        if actor.mind is None:
            raise GameError("Only a monster can do that.")

    def run(self, world: World, actor: Creature, action: WindUp) -> None:
        give_away(world, actor)
        signal(world, actor, action.squares)


class UnleashHandler(Handler[Unleash]):
    def check(self, world: World, actor: Creature, action: Unleash) -> None:
        if actor.mind is None or not actor.mind.aimed_at:
            raise GameError(f"{actor.name} has not wound up.")
        require_action(world, actor)

    def area(self, world: World, actor: Creature, action: Unleash) -> tuple[Square, ...]:
        return tuple(actor.mind.aimed_at) if actor.mind else ()

    def plans(self, world: World, actor: Creature, action: Unleash) -> Sequence[Plan]:
        return [plan_great_blow(world, actor, victim) for victim in victims_of(world, actor)]

    def run(self, world: World, actor: Creature, action: Unleash) -> None:
        squares, victims = self.area(world, actor, action), victims_of(world, actor)
        course, length = course_of_charge(world, actor), 0
        if actor.mind:
            actor.mind.aimed_at, length = [], actor.mind.memory.pop(CHARGES, 0)
        give_away(world, actor)
        if party_knows_of(world, actor):
            world.events.append(Noted("charges" if course else "unleashes" if victims else "strikes-floor", actor.id))
        if course is None:
            world.events.append(AreaStruck(actor.id, world.rules.contests.weapons(actor)[0].look or "force", squares))
        elif not victims:
            world.shove(Shoved(actor.id, direction_from(actor.square, squares[0]), length))
        elif course.path:
            world.board.move(world, actor, course.end, "shove")

        def plans() -> list[Plan]:
            return [plan_great_blow(world, actor, victim, course is not None) for victim in victims]

        for result in resolve_area(world, plans, only_harms=course is None):
            victim = world.creatures[result.plan.target or 0]
            world.queue(PendingEffect(HARM, actor.id, victim.id, result.dealt, element=result.plan.element))
            if course and result.success:
                world.queue(PendingEffect(BOWLED_BACK, actor.id, victim.id))
            if victim.body.side != actor.body.side:
                provoke(world, victim, actor)
        if victims or (course and course.ends_in):
            spend_action(world, actor)
            actor.turn.over = True


class FalterHandler(Handler[Falter]):
    def check(self, world: World, actor: Creature, action: Falter) -> None:
        if actor.mind is None:
            raise GameError("Only a monster can do that.")

    def run(self, world: World, actor: Creature, action: Falter) -> None:
        spoil(world, actor)


GREAT_BLOW_HANDLERS: dict[type[Action], Handler[Any]] = {
    WindUp: WindUpHandler(),
    Unleash: UnleashHandler(),
    Falter: FalterHandler(),
}
