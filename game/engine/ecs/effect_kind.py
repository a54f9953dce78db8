"""An effect on its way to a target, and the shape of whatever carries it out."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.grid import Square
from game.defs.traits import Effect
from game.engine.ecs.creature import Creature
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Blank

HARM = Effect("harm")


@dataclass(slots=True)
class Pending:
    effect: Effect
    source: int | None
    target: int | None
    amount: int = 0  # what its dice came to
    square: Square | None = None
    level: int = 1
    potency: int = 0
    seconds: int = 0
    option: str = ""
    more: tuple[str, ...] = ()  # further options, for an effect that takes several


class EffectKind:
    def check(self, world: World, pending: Pending) -> None:
        """Raises GameError if it could do nothing, before anything is rolled or spent."""

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        """What its user must decide. The first blank is the `option`."""
        return ()

    def apply(self, world: World, pending: Pending) -> None:
        raise NotImplementedError


def source_of(world: World, pending: Pending) -> Creature:
    return world.creatures[pending.source or 0]


def target_of(world: World, pending: Pending) -> Creature:
    return world.creatures[pending.target or 0]


def square_of(world: World, pending: Pending) -> Square:
    return pending.square or world.square_of(pending.target or pending.source or 0)


def until(world: World, pending: Pending) -> int:
    return world.progress.seconds + pending.seconds
