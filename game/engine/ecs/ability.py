"""What a handler tells the bots about the things that it lets a hero do. None of it is display text."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.shapes import BLOCK
from game.defs.traits import Effect
from game.engine.ecs.components.common import Item
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Blank


class Ability(NamedTuple):
    """A spell, an item's power or a skill: an action that is aimed, may be rolled, and then has its effects."""

    action: Action  # not yet aimed
    ids: tuple[str, ...]  # all that `never` may know it by: its own id, its item's and its families
    effects: tuple[Effect, ...]  # with none, it is only good for what its handler's `upshot` says
    at: str  # as a spell's
    reach: int = 1
    level: int = 1
    boost: int = 0  # levels above its lowest, which make it last longer
    dice: int = 0  # pool dice that it costs
    item: Item | None = None  # of which it costs a charge
    options: tuple[str, ...] = ()  # for the action's `option`
    heaviest: float = math.inf  # target, in pounds
    hurts: bool = False  # it also does its user's impact
    shape: str = BLOCK  # of its area

    def seconds(self, effect: Effect) -> int:
        return effect.seconds[min(self.boost, len(effect.seconds) - 1)] if effect.seconds else 0


class Handiwork(NamedTuple):
    """Something that a hero has the skill and the dice to make, given the place and the money."""

    action: Action
    ids: tuple[str, ...]  # all that `never` may know it by
    place: str  # the class of map object that it needs
    price: int
    product: Item | None = None  # as it would be, but for its id and its roll
    improves: Item | None = None
    bonus: float = 0.0  # the enchantment that it would give, on average


def options_in(blanks: Sequence[Blank]) -> tuple[str, ...]:
    return tuple([option.value for option in blanks[0].options]) if blanks else ()
