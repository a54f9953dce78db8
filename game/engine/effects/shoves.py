"""Effects that push, pull and work things from afar."""

from collections.abc import Sequence

from game.core.errors import GameError, refuse
from game.core.grid import Direction, Square
from game.defs.level import Fixture
from game.defs.traits import Effect
from game.engine.ecs.components.common import Pack
from game.engine.ecs.components.things import Heap, Thing, Weight
from game.engine.ecs.creature import Creature
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of, target_of
from game.engine.ecs.outcomes import Moves, Outcome, Works
from game.engine.ecs.work import PendingEffect, Shoved
from game.engine.ecs.world import World
from game.engine.items.inventory import take_loot
from game.engine.messages.descriptions import Blank, Option
from game.engine.messages.events import Noted
from game.engine.objects.locks import is_locked
from game.engine.objects.masks import unmask
from game.engine.objects.mechanisms import open_up, pull
from game.engine.senses.perception import party_knows_of
from game.engine.space.walkability import is_ground, known_occupant

POUNDS_A_LEVEL = 100
SHOVE = 3  # squares
HEAVIEST_SHOVED = 1500  # lb


class Telekinesis(EffectKind):
    def check(self, world: World, pending: PendingEffect) -> None:
        entity, most = pending.target or 0, POUNDS_A_LEVEL * pending.level
        if creature := world.creatures.get(entity):
            if creature.mind is None or creature.form is None:
                raise GameError("Aim it at a monster or a thing.")
            pounds = creature.form.weight
        else:
            thing, weight = world.get(entity, Thing), world.find(entity, Weight)
            lid = thing.fixture in (Fixture.DOOR, Fixture.CHEST) and not thing.used and not is_locked(world, entity)
            if not (lid or weight or thing.fixture == Fixture.LEVER or world.find(entity, Heap)):
                raise GameError("That won't move.")
            if world.find(entity, Pack):
                refuse(world.rules.living.why_not_carry(source_of(world, pending)))
            pounds = weight.pounds if weight else 0
        if pounds > most:
            raise GameError(f"It weighs {pounds:,.10g} lb, and at level {pending.level} the spell moves {most:,}.")

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        tip = f"A creature or a boulder goes up to {SHOVE} squares. Levers, lids and loot work either way."
        return [Blank("option", "Direction", (Option("push", "Push away", tip), Option("pull", "Pull closer", tip)))]

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        entity = pending.target or 0
        if creature := world.creatures.get(entity):
            caster, squares = source_of(world, pending), SHOVE if pending.option == "push" else -SHOVE
            return [Moves(creature, _seeming_end(world, caster, creature, caster.square, squares))]
        return [Works(entity)] if world.find(entity, Weight) is None else []

    def apply(self, world: World, pending: PendingEffect) -> None:
        caster, entity = source_of(world, pending), pending.target or 0
        if unmask(world, entity, caster):
            return
        if entity in world.creatures or world.find(entity, Weight) is not None:
            squares = SHOVE if pending.option == "push" else -SHOVE
            _shove(world, entity, caster.square, squares, staggers=False)
        elif world.find(entity, Heap):
            take_loot(world, caster, entity)
        elif world.get(entity, Thing).fixture == Fixture.LEVER:
            pull(world, caster, entity)
        else:
            open_up(world, caster, entity)


def _shove(world: World, entity: int, origin: Square, squares: int, staggers: bool) -> None:
    """So many squares away from the origin, or towards it if negative."""
    world.shove(Shoved(entity, _direction(origin, world.square_of(entity), squares), abs(squares), staggers))


def _direction(origin: Square, start: Square, squares: int) -> Direction:
    across, down = start[0] - origin[0], start[1] - origin[1]
    longer, sense = max(abs(across), abs(down), 1), 1 if squares > 0 else -1
    return sense * round(across / longer), sense * round(down / longer)


def _seeming_end(world: World, shover: Creature, shoved: Creature, origin: Square, squares: int) -> Square:
    """Where it would stop, if nothing unseen is in the way."""
    here = shoved.square
    dx, dy = _direction(origin, here, squares)
    for _ in range(abs(squares)):
        beyond = (here[0] + dx, here[1] + dy)
        taken = beyond == shover.square or known_occupant(world, shover, beyond)
        if taken or not (world.knows(shover, beyond) and is_ground(world, beyond)):
            break
        if world.grid.cuts_corner(here, beyond):
            break
        here = beyond
    return here


def _is_too_heavy(target: Creature) -> bool:
    return target.mind is not None and target.mind.kind.weight > HEAVIEST_SHOVED


class Shove(EffectKind):
    """`count` squares away from its source, or towards it if negative. One that shoves itself recoils from its foe."""

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        source, target = source_of(world, pending), target_of(world, pending)
        if not target.up or _is_too_heavy(target):
            return []
        origin = square_of(world, pending) if target is source else source.square
        end = _seeming_end(world, source, target, origin, pending.effect.count)
        return [Moves(target, end, staggers=end != target.square)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        source, target, count = source_of(world, pending), target_of(world, pending), pending.effect.count
        if not target.up:
            return
        if not _is_too_heavy(target):
            origin = square_of(world, pending) if target is source else source.square
            _shove(world, target.id, origin, count, staggers=True)
        elif party_knows_of(world, target):
            world.events.append(Noted("too-heavy", target.id))
