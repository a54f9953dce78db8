"""What stands in for the dice while a forecast plays a round every way that it could go."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from game.core.dice import Formula, Roll
from game.core.plans import Plan
from game.engine.ecs.creature import Creature
from game.engine.messages.events import Resolved

if TYPE_CHECKING:
    from game.engine.ecs.world import World


class Fortune(Protocol):
    """In a forecast a creature's health is many values at once. Its sheet shows one of them."""

    def resolve(
        self,
        world: World,
        plans: Sequence[Plan],
        roll: Roll | None,
        make_plans: Callable[[], Sequence[Plan]] | None,
        only_harms: bool,
    ) -> list[Resolved]:
        """As `rolling.resolve` and `rolling.resolve_area`."""

    def roll_ahead(self, formula: Formula) -> Roll:
        """Its total stays open until something is set against it."""

    def cancels(self, plan: Plan) -> bool:
        """Whether the plan succeeds against the roll that was made ahead."""

    def narrow(self, creature: Creature, question: Callable[[], object]) -> None:
        """Call it before acting on a question about health, so that every value left gives the same answer."""
