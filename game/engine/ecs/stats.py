"""A cache of what follows from a creature's gear, statuses and shape."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from game.core.plans import Plan
from game.defs.behaviours import Behaviour
from game.defs.gear import Gear
from game.defs.monsters import Monster
from game.defs.responses import responses_of
from game.defs.spells import Spell
from game.defs.traits import MISSED, Hook, Trait
from game.engine.messages.action import Action

MOST_PLANS: Final = 1024


@mypyc_attr(serializable=True)
class Stats:
    """A creature keeps one for each mix of talents and statuses, until its gear, its level or its shape changes.

    So what it holds may depend on a status's name, but not on its details.
    """

    __slots__ = (
        "bars", "behaviour", "has_seals", "hooks", "is_steady", "leverage", "might", "openings", "plans", "responses",
        "speed", "spells", "ties", "traits", "weapons", "with_trait",
    )  # fmt: skip

    def __init__(self, traits: Iterable[Trait], form: Monster | None, is_steady: bool) -> None:
        self.traits = tuple(traits)  # a weapon's are left out: they count only for attacks with it
        self.responses = responses_of(form, self.traits)
        self.hooks: dict[str, tuple[Hook, ...]] = {}  # by moment
        self.bars: tuple[str, ...] = ()
        self.has_seals = False
        self.ties: tuple[str, ...] = ()  # the ids of the traits that may bind it to another
        self.leverage = 1.0  # what its traits multiply its might by
        self.is_steady = is_steady  # what its traits and statuses do to a plan is the same whatever the circumstances
        for trait in self.traits:
            self.bars += trait.bars
            self.leverage *= trait.might
            if trait.tie or trait.draws:
                self.ties += (trait.id,)
            self.has_seals |= trait.seal is not None
            for hook in trait.hooks:
                self.hooks[hook.when] = (*self.hooks.get(hook.when, ()), hook)
                if hook.only or hook.cost or hook.uses or hook.every or hook.when == MISSED:
                    self.is_steady = False

        # Each of these is filled in when it is first asked for.
        self.weapons: Sequence[Gear] = ()
        self.speed = self.might = 0
        self.behaviour: Behaviour | None = None  # a monster's, until it is enraged
        self.with_trait: dict[str, Stats] = {}  # as it is with one more, by that trait's id
        self.spells: list[tuple[Action, Spell]] | None = None  # a monster's, each with the action that casts it
        self.plans: dict[object, tuple[object, Plan]] = {}  # each with the weapon or the stunt that it is for
        self.openings: dict[object, Action] = {}  # the simple bot's first moves, by everyone's position

    def remember(self, key: object, means: object, plan: Plan) -> None:
        """The key must hold the target's stats, and whatever else the plan depends on."""
        if len(self.plans) >= MOST_PLANS:
            self.plans.clear()
        self.plans[key] = means, plan


Variants = dict[tuple[object, ...], Stats]  # by the talents, and the names of the statuses
