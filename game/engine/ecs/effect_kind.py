"""The shape of whatever carries an effect out."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.core.grid import Square
from game.defs.catalog import Catalog
from game.defs.surfaces import LAY
from game.defs.traits import Effect
from game.engine.ecs.course import Course
from game.engine.ecs.creature import Creature
from game.engine.ecs.outcomes import Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.messages.descriptions import Blank

HARM = Effect("harm")


class EffectKind:
    needs_a_choice: ClassVar[bool] = False  # its user picks an option or a thing, which a trait can't do
    needs_a_creature: ClassVar[bool] = True  # or else a square or a thing will do as its target
    pushes: ClassVar[bool] = False  # where its target goes depends on where its user stands
    carries: ClassVar[bool] = False  # it takes its target to a square that its user picks
    moves_things: ClassVar[bool] = False  # its target may be a boulder or the like

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        """Raises InputError if a content file has left out or misspelt something that this kind needs."""

    def check(self, world: World, pending: PendingEffect) -> None:
        """Raises GameError if it could do nothing, before anything is rolled or spent."""

    def blanks(self, world: World, caster: Creature, effect: Effect, level: int) -> Sequence[Blank]:
        """What its user must decide. The first blank is the `option`."""
        return ()

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        """What `apply` would come to, as far as the party can tell. The bots make no use of one that has none."""
        return ()

    def squares(self, world: World, pending: PendingEffect) -> int:
        """That it would push its target from its source, or pull it if negative."""
        return 0

    def course(self, world: World, pending: PendingEffect) -> Course | None:
        """Where it would shove its target, as far as its source can tell."""
        return None

    def apply(self, world: World, pending: PendingEffect) -> None:
        raise NotImplementedError


def source_of(world: World, pending: PendingEffect) -> Creature:
    return world.creatures[pending.source or 0]


def target_of(world: World, pending: PendingEffect) -> Creature:
    return world.creatures[pending.target or 0]


def square_of(world: World, pending: PendingEffect) -> Square:
    return pending.square or world.square_of(pending.target or pending.source or 0)


def until(world: World, pending: PendingEffect) -> int:
    return world.progress.seconds + pending.seconds


def only_harm(effects: Iterable[Effect]) -> bool:
    """A hit does nothing but harm. Ground is laid hit or miss."""
    return all(effect.do in (HARM.do, LAY) for effect in effects)
