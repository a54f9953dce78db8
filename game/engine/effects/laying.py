"""The effect that puts a surface down."""

from collections.abc import Sequence

from game.core.errors import InputError, require_known
from game.defs.catalog import Catalog
from game.defs.traits import Effect
from game.engine.ecs.effect_kind import EffectKind, square_of
from game.engine.ecs.outcomes import Lays, Outcome
from game.engine.ecs.work import PendingEffect
from game.engine.ecs.world import World
from game.engine.ground.changes import lay
from game.engine.senses.spreading import within_steps

WIDEST = 8


class Lay(EffectKind):
    """A spell or a power lays its surface once, hit or miss, as part of its Upshot. Anything else queues this."""

    needs_a_creature = False

    def check_entry(self, effect: Effect, catalog: Catalog) -> None:
        require_known("surface", effect.detail, catalog.surfaces)
        if catalog.surfaces[effect.detail].deadly:
            raise InputError(f'laying "{effect.detail}" could shut a way for good. Lay another surface.')
        if not 0 <= effect.radius <= WIDEST:
            raise InputError(f"radius is {effect.radius}. Give one from 0 to {WIDEST}.")

    def outcomes(self, world: World, pending: PendingEffect) -> Sequence[Outcome]:
        squares = within_steps(world, square_of(world, pending), pending.effect.radius)
        return [Lays(tuple(squares), pending.effect.detail)]

    def apply(self, world: World, pending: PendingEffect) -> None:
        squares = within_steps(world, square_of(world, pending), pending.effect.radius)
        lay(world, squares, pending.effect.detail, world.creatures.get(pending.source or 0))
