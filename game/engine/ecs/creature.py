"""A handle on one creature's components, so that the hot path needs no query."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.traits import Trait
from game.engine.ecs.components.common import Identity, Item, Pack, Position
from game.engine.ecs.components.creatures import MONSTERS, Body, Condition, Mind, State, Status, Turn
from game.engine.messages.action import Action

UP: Final = State.UP
DOWN: Final = State.DOWN


@dataclass(slots=True)
class Memo:
    """What has been worked out from a creature's starting gear. Every run of an encounter shares it."""

    weapons: Sequence[Gear] = ()
    speed: int = 0
    traits: tuple[Trait, ...] | None = None
    plans: dict[tuple[int, str], Plan] = field(default_factory=dict)  # by target and weapon
    choices: dict[tuple[object, ...], Action] = field(default_factory=dict)  # the simple bot's, by position


@dataclass(slots=True, eq=False)
class Creature:
    id: int
    identity: Identity
    position: Position
    body: Body
    turn: Turn
    pack: Pack
    statuses: dict[str, Status]
    mind: Mind | None
    sheet: Any  # the ruleset's own component
    memo: Memo | None = None  # only in an encounter, and only until its gear or its shape changes

    @property
    def plain(self) -> bool:
        """Known to have no traits. It spares an encounter the slower questions."""
        return self.memo is not None and self.memo.traits == ()

    @property
    def name(self) -> str:
        return self.identity.name

    @property
    def square(self) -> tuple[int, int]:
        return self.position.square

    @property
    def up(self) -> bool:
        return self.body.state is UP

    @property
    def present(self) -> bool:
        """On the map, standing or not."""
        return self.body.state is UP or self.body.state is DOWN

    @property
    def hostile(self) -> bool:
        """An enemy of the party that no charm holds back."""
        return self.body.side == MONSTERS and not (self.statuses and Condition.CHARMED in self.statuses)

    def item(self, item_id: int | None) -> Item | None:
        return next((item for item in self.pack.items if item.id == item_id), None)

    def best_of(self, gear: str) -> Item | None:
        """Its finest item of one kind, the one in use winning a tie."""
        best = None
        for item in self.pack.items:
            if item.gear == gear and (best is None or (item.bonus, item.equipped) > (best.bonus, best.equipped)):
                best = item
        return best
