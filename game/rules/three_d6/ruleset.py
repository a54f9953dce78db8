"""The 3d6 rulebook's parts, joined."""

from collections.abc import Mapping
from typing import Any, ClassVar

from game.core.dice import Dice
from game.engine.ecs.effect_kind import EffectKind
from game.engine.ecs.handler import Handler
from game.engine.effects.table import SHARED_EFFECTS
from game.engine.messages.action import Action
from game.engine.messages.descriptions import Draft
from game.rules.shared.handlers import SHARED_HANDLERS
from game.rules.three_d6.draft import ThreeD6Draft
from game.rules.three_d6.harm import MendAttributes
from game.rules.three_d6.living import Living
from game.rules.three_d6.turns import Turns


class ThreeD6(Living, Turns):
    id: ClassVar[str] = "3d6"
    name: ClassVar[str] = "3d6"
    blurb: ClassVar[str] = "Three numbers and three dice. Quick to learn, for short sittings and young players."
    handlers: Mapping[type[Action], Handler[Any]] = SHARED_HANDLERS
    effects: Mapping[str, EffectKind] = {**SHARED_EFFECTS, "mend": MendAttributes()}

    def draft(self, dice: Dice) -> Draft:
        return ThreeD6Draft(self, dice)
