"""Effects that carry a creature, or the whole party, somewhere else."""

from collections.abc import Container, Sequence
from pathlib import Path
from typing import ClassVar

from game.core.errors import GameError
from game.core.grid import Square, around, distance
from game.defs.level import Fixture
from game.defs.traits import Effect
from game.engine.ecs.components.game import Place
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of, target_of
from game.engine.ecs.outcomes import Moves, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.effects.on_the_map import OntoGround
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Noted
from game.engine.senses.perception import in_line_of_sight
from game.engine.space.landing import free_square_near, stranded, within_a_walk
from game.engine.space.surfaces import harms
from game.engine.space.walkability import is_free, is_trapped
from game.engine.space.wards import barred_to


def _send(world: World, creature: Creature, near: Square, barred: Container[Square]) -> None:
    if creature.square != near and (square := free_square_near(world, near, barred)):
        world.board.move(world, creature, square, "teleport")


def _refuse_in_a_fight(world: World) -> None:
    if world.fighting:
        raise GameError("It takes too long to cast in a fight.")


class _PastNoWard(OntoGround):
    def check(self, world: World, pending: PendingEffect) -> None:
        super().check(world, pending)
        if square_of(world, pending) in barred_to(world, source_of(world, pending)):
            raise GameError("A ward bars teleporting into that room.")


class Blink(_PastNoWard):
    needs_a_creature = False

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Moves(source_of(world, pending), square_of(world, pending))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        caster, square = source_of(world, pending), square_of(world, pending)
        if not caster.present:
            return
        if is_free(world, square):
            world.board.move(world, caster, square, "teleport")
        else:
            _send(world, caster, square, barred_to(world, caster))
        _warn_if_stranded(world, caster)


def _warn_if_stranded(world: World, caster: Creature) -> None:
    if caster.mind is None and caster in stranded(world):
        world.events.append(Noted("stranded", caster.id))


def _gather_party_at(world: World, caster: Creature, square: Square, heeds_wards: bool) -> None:
    for hero in [caster, *(hero for hero in world.heroes if hero is not caster)]:
        _send(world, hero, square, barred_to(world, hero) if heeds_wards else ())


class Teleport(_PastNoWard):
    needs_a_creature = False

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Moves(hero, square_of(world, pending)) for hero in world.heroes]

    def apply(self, world: World, pending: PendingEffect) -> None:
        _gather_party_at(world, source_of(world, pending), square_of(world, pending), heeds_wards=True)
        _warn_if_stranded(world, source_of(world, pending))


class Recall(EffectKind):
    needs_a_creature = False
    needs_a_choice: ClassVar[bool] = True

    def check(self, world: World, pending: PendingEffect) -> None:
        _refuse_in_a_fight(world)
        if not world.party.places:
            raise GameError("The party knows of nowhere to go.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        places = tuple(Option(str(index), known.name) for index, known in enumerate(world.party.places))
        return [Blank("option", "Place", places)] if places else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        known = world.party.places[int(pending.option)]
        if known.source == world.level.source and known.square:
            _gather_party_at(world, source_of(world, pending), known.square, heeds_wards=False)
        else:
            world.departure = known


class Portal(EffectKind):
    needs_a_creature = False
    needs_a_choice = True  # nobody is sent away unasked

    def check(self, world: World, pending: PendingEffect) -> None:
        if world.terms.one_fight or Path(world.level.source).stem == pending.effect.detail:
            raise GameError("No portal opens from here.")
        if world.party.vault:
            raise GameError("The endless vault lets no portal open.")
        _refuse_in_a_fight(world)

    def apply(self, world: World, pending: PendingEffect) -> None:
        world.departure = Place(pending.effect.detail)


class _Jump(EffectKind):
    """One creature blinks to a square that the effect picks."""

    def jump(self, world: World, pending: PendingEffect) -> Moves | None:
        raise NotImplementedError

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        jump = self.jump(world, pending)
        return [jump] if jump else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        if (jump := self.jump(world, pending)) and jump.who.present:
            world.board.move(world, jump.who, jump.to, "teleport")


class Pounce(_Jump):
    """Its source blinks to the far side of the target."""

    def jump(self, world: World, pending: PendingEffect) -> Moves | None:
        source, there = source_of(world, pending), target_of(world, pending).square
        barred = barred_to(world, source)
        beside = (near for near in around(there) if near not in barred and world.grid.adjacent(near, there))
        places = [near for near in beside if is_free(world, near)]
        return Moves(source, max(places, key=lambda near: distance(near, source.square))) if places else None


def _is_safe(world: World, hero: Creature, square: Square) -> bool:
    """From all that the party knows of: harmful ground, a trap, a great blow, or stairs that would take it away."""
    if harms(world, hero, square) or is_trapped(world, hero, square):
        return False
    if any(foe.mind and square in foe.mind.aimed_at for foe in world.foes_of(hero)):
        return False
    return all(thing.fixture != Fixture.EXIT for _, thing in world.board.things_on(square))


class Flit(_Jump):
    """The target blinks up to `count` squares, as far from its foes as it can get while staying in sight."""

    def jump(self, world: World, pending: PendingEffect) -> Moves | None:
        target = target_of(world, pending)
        here, foes = target.square, [foe.square for foe in world.foes_of(target)]
        barred = barred_to(world, target)
        near = [one for one in within_a_walk(world, here, pending.effect.count) if one not in barred]
        places = [one for one in near if is_free(world, one) and in_line_of_sight(world, here, one)]
        if target.mind is None:
            places = [one for one in places if _is_safe(world, target, one)]
        if not (places and foes):
            return None
        return Moves(target, max(places, key=lambda one: min(distance(one, foe) for foe in foes)))
