"""The effects that stunts brought with them. Spells and traits may use them too."""

from collections.abc import Sequence

from game.core.clock import ROUND_SECONDS
from game.core.errors import GameError, refuse
from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.combat.footing import knock_down, why_not_prone
from game.engine.ecs.components.creatures import Condition
from game.engine.ecs.components.things import Lock
from game.engine.ecs.effect_kind import EffectKind, source_of, square_of, target_of
from game.engine.ecs.outcomes import Alters, Bars, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.objects.locks import ONLY_BY_LEVER
from game.engine.objects.mechanisms import can_close, is_doorway_clear, shut_door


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
