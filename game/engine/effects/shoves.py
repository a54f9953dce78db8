"""Effects that push, pull and work things from afar."""

from collections.abc import Sequence
from typing import ClassVar

from game.core.errors import GameError, refuse
from game.defs.level import Fixture
from game.defs.traits import Effect
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Heap, Thing, Weight
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of, target_of
from game.engine.ecs.outcomes import Moves, Outcome, Slides, Works
from game.engine.ecs.upshot import Upshot
from game.engine.ecs.work import PendingEffect, Shoved
from game.engine.ecs.world import World
from game.engine.effects.impacts import course_taken, floored_by, plans_at_end, pounds_of, upshot_at_end
from game.engine.items.inventory import take_loot
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Noted
from game.engine.objects.locks import is_locked
from game.engine.objects.masks import unmask
from game.engine.objects.mechanisms import open_up, pull
from game.engine.senses.perception import party_knows_of
from game.engine.space.courses import direction_from

POUNDS_A_LEVEL = 100
SWEEP = "sweep"
POUNDS_SWEPT_A_LEVEL = 200
SHOVE = 3  # squares
HEAVIEST_SHOVED = 1500  # lb


def outcome_of_course(world: World, course: Course) -> Outcome:
    creature = world.creatures.get(course.who)
    harms, floors = tuple(plans_at_end(world, course)), tuple(floored_by(world, course))
    upshot = upshot_at_end(world, course) if world.board.barriers else None
    if creature is None:
        return Slides(course.who, harms, upshot or Upshot())
    return Moves(creature, course.end, bool(course.path or floors), course.ends_in, harms, floors, upshot)


class _Pushing(EffectKind):
    """An effect that may send its target sliding."""

    pushes: ClassVar[bool] = True

    def _shoved(self, world: World, pending: PendingEffect) -> Shoved | None:
        source, entity, squares = source_of(world, pending), pending.target or 0, self.squares(world, pending)
        if not squares:
            return None
        origin = square_of(world, pending) if entity == source.id else source.square
        return Shoved(entity, direction_from(origin, world.square_of(entity), squares), abs(squares), source.id)

    def course(self, world: World, pending: PendingEffect) -> Course | None:
        shoved, source = self._shoved(world, pending), source_of(world, pending)
        return course_taken(world, shoved, known_to=source) if shoved else None

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        course = self.course(world, pending)
        return [outcome_of_course(world, course)] if course else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        if shoved := self._shoved(world, pending):
            world.shove(shoved)


class Telekinesis(_Pushing):
    needs_a_creature = False

    def check(self, world: World, pending: PendingEffect) -> None:
        entity, most = pending.target or 0, POUNDS_A_LEVEL * pending.level
        if creature := world.creatures.get(entity):
            if creature.mind is None or creature.form is None:
                raise GameError("Aim it at a monster or a thing.")
            pounds = creature.form.weight
        else:
            thing, weight = world.get(entity, Thing), world.find(entity, Weight)
            lid = thing.fixture in (Fixture.DOOR, Fixture.CHEST) and not thing.used and not is_locked(world, entity)
            if not (lid or (weight and thing.blocks) or thing.fixture == Fixture.LEVER or world.find(entity, Heap)):
                raise GameError("That won't move.")
            if world.find(entity, Pack):
                refuse(world.rules.living.why_not_carry(source_of(world, pending)))
            pounds = weight.pounds if weight else 0
        if pounds > most:
            raise GameError(f"It weighs {pounds:,.10g} lb, and at level {pending.level} the spell moves {most:,}.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        tip = f"A creature or a boulder goes up to {SHOVE} squares. Levers, lids and loot work either way."
        return [Blank("option", "Direction", (Option("push", "Push away", tip), Option("pull", "Pull closer", tip)))]

    def squares(self, world: World, pending: PendingEffect) -> int:
        if not pounds_of(world, pending.target or 0):
            return 0
        return SHOVE if pending.option == "push" else -SHOVE

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return super().outcomes(world, pending) if self.squares(world, pending) else [Works(pending.target or 0)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        caster, entity = source_of(world, pending), pending.target or 0
        if unmask(world, entity, caster):
            return
        if self.squares(world, pending):
            super().apply(world, pending)
        elif world.find(entity, Heap):
            take_loot(world, caster, entity)
        elif world.get(entity, Thing).fixture == Fixture.LEVER:
            pull(world, caster, entity)
        else:
            open_up(world, caster, entity)


class Shove(_Pushing):
    """`count` squares away from its source, or towards it if negative. One that shoves itself recoils from its foe."""

    def _most_pounds(self, pending: PendingEffect) -> float:
        return HEAVIEST_SHOVED

    def _is_too_heavy(self, world: World, pending: PendingEffect) -> bool:
        return pounds_of(world, pending.target or 0) > self._most_pounds(pending)

    def squares(self, world: World, pending: PendingEffect) -> int:
        target = target_of(world, pending)
        return pending.effect.count if target.up and not self._is_too_heavy(world, pending) else 0

    def apply(self, world: World, pending: PendingEffect) -> None:
        target = target_of(world, pending)
        if target.up and self._is_too_heavy(world, pending) and party_knows_of(world, target):
            world.events.append(Noted("too-heavy", target.id))
        super().apply(world, pending)


class Sweep(Shove):
    """A spell's shove. It moves more weight at each level, and never its own caster."""

    def _most_pounds(self, pending: PendingEffect) -> float:
        return POUNDS_SWEPT_A_LEVEL * pending.level

    def squares(self, world: World, pending: PendingEffect) -> int:
        return 0 if pending.target == pending.source else super().squares(world, pending)


def might_of(world: World, creature: Creature) -> int:
    """In lb. Its traits may take it past the ruleset's limit."""
    return int(world.rules.stunts.might(creature) * creature.stats.leverage)


def squares_heaved(world: World, heaver: Creature, entity: int, most: int) -> int:
    """One at the limit of the heaver's might, and another each time that the weight is halved."""
    might, pounds, squares = might_of(world, heaver), pounds_of(world, entity), 0
    while squares < most and pounds * 2**squares <= might:
        squares += 1
    return squares


class Heave(_Pushing):
    """A shove by main strength: up to `count` squares, as the target's weight and its source's might allow."""

    moves_things: ClassVar[bool] = True

    def squares(self, world: World, pending: PendingEffect) -> int:
        entity, count = pending.target or 0, pending.effect.count
        squares = squares_heaved(world, source_of(world, pending), entity, abs(count))
        return max(1, squares + pending.further) * (1 if count > 0 else -1) if squares else 0
