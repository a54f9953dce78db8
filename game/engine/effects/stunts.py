"""The effects that stunts brought with them. Spells and traits may use them too."""

from collections.abc import Sequence

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, refuse
from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.combat.footing import knock_down, why_not_prone
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import SNARE, Lock, OwnState, Thing, Trap
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of, target_of
from game.engine.ecs.outcomes import Alters, Bars, Outcome, Snares
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.messages.events import ThingChanged
from game.engine.objects.locks import ONLY_BY_LEVER
from game.engine.objects.mechanisms import can_close, is_doorway_clear, shut_door
from game.engine.space.walkability import is_ground, known_occupant

SNARE_DC = 14


class Topple(EffectKind):
    def check(self, world: World, pending: PendingEffect) -> None:
        refuse(why_not_prone(world, target_of(world, pending)))

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Alters(target_of(world, pending), ROUND_SECONDS, Condition.PRONE)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        knock_down(world, target_of(world, pending))


def _open_door_at(world: World, square: Square) -> int | None:
    doors = [entity for entity, thing in world.board.things_on(square) if thing.fixture == Fixture.DOOR and thing.used]
    return doors[0] if doors else None


class Shut(EffectKind):
    """Shuts the door in which its target stood, if an earlier effect has cleared the way."""

    needs_a_creature = False

    def check(self, world: World, pending: PendingEffect) -> None:
        door = _open_door_at(world, square_of(world, pending))
        if door is None:
            raise GameError("It isn't standing in a doorway.")
        if (lock := world.find(door, Lock)) and lock.gate:
            raise GameError(ONLY_BY_LEVER)
        if not is_doorway_clear(world, door):
            raise GameError("Something is lying in the doorway.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [Bars(square_of(world, pending))]

    def apply(self, world: World, pending: PendingEffect) -> None:
        door = _open_door_at(world, square_of(world, pending))
        lock = world.find(door, Lock)
        if door is not None and can_close(world, door) and not (lock and lock.gate):
            shut_door(world, source_of(world, pending), door)


class Snare(EffectKind):
    """Sets a trap that only monsters spring. It has `count` dice, and as many more as its setter's crash."""

    needs_a_creature = False

    def check(self, world: World, pending: PendingEffect) -> None:
        square, setter = square_of(world, pending), source_of(world, pending)
        if not (world.grid.holds(square) and is_ground(world, square)) or known_occupant(world, setter, square):
            raise GameError("Choose an empty square of floor.")
        if any(thing.fixture == Fixture.TRAP and not thing.concealed for _, thing in world.board.things_on(square)):
            raise GameError("There is a trap there already.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        return [_snare(world, pending)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        square, dc, damage = _snare(world, pending)
        thing, own = Thing(Fixture.TRAP, seen=True, dc=dc), OwnState({SNARE: True})
        snare = world.add(Identity(world.new_id(), "Snare"), Position(square), thing, Trap(damage), own)
        world.events.append(ThingChanged(snare, "set", pending.source, Fixture.TRAP))


def _snare(world: World, pending: PendingEffect) -> Snares:
    crash = world.rules.stunts.impact(source_of(world, pending))
    skill = sum([handful.number for handful in crash.dice]) or crash.bonus // 2
    return Snares(square_of(world, pending), SNARE_DC + skill, (skill + pending.effect.count, 6, 0))
