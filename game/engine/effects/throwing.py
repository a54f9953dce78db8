"""The effect that picks a creature up and throws it."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.errors import GameError
from game.core.grid import Square, distance
from game.engine.ecs.course import Course
from game.engine.ecs.effect_kind import EffectKind, source_of, target_of
from game.engine.ecs.outcomes import Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.impacts import follow_course
from game.engine.effects.shoves import outcome_of_course
from game.engine.senses.perception import clear_shot
from game.engine.space.courses import course_through_the_air


def _aim(world: World, pending: PendingEffect) -> Square:
    """With no square of its own, it goes over the thrower's shoulder."""
    (x, y), there = source_of(world, pending).square, target_of(world, pending).square
    return pending.square if pending.square and pending.square != there else (2 * x - there[0], 2 * y - there[1])


class Hurl(EffectKind):
    """To any square within `count` of its source, over whatever lies between."""

    carries: ClassVar[bool] = True

    def check(self, world: World, pending: PendingEffect) -> None:
        thrower, square, most = source_of(world, pending), _aim(world, pending), pending.effect.count
        if not world.grid.holds(square) or not world.knows(thrower, square):
            raise GameError("The party hasn't seen that square.")
        if not 0 < distance(thrower.square, square) <= most or not clear_shot(world, square, thrower.square):
            raise GameError(f"Choose a square within {most} of {thrower.name}, in a clear line.")
        if self.course(world, pending) is None:
            raise GameError(f"{target_of(world, pending).name} can't be thrown there.")

    def course(self, world: World, pending: PendingEffect) -> Course | None:
        thrower = source_of(world, pending)
        return course_through_the_air(world, target_of(world, pending), _aim(world, pending), thrower, thrower)

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        course = self.course(world, pending) if world.grid.holds(_aim(world, pending)) else None
        return [outcome_of_course(world, course)] if course else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        thrown, square = target_of(world, pending), _aim(world, pending)
        can_fly = thrown.present and world.grid.holds(square)
        if can_fly and (course := course_through_the_air(world, thrown, square, source_of(world, pending))):
            follow_course(world, course)
