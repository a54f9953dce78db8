"""A cache of what follows from a creature's gear, statuses and shape."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mypy_extensions import mypyc_attr

from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.monsters import Monster
from game.defs.responses import responses_of
from game.defs.spells import Spell
from game.defs.traits import Hook, Trait
from game.engine.messages.action import Action


@mypyc_attr(serializable=True)
class Stats:
    """`Creature.stats` makes a new one when the creature's revision has moved on, so nobody need clear it."""

    __slots__ = (
        "hooks",
        "openings",
        "plans",
        "responses",
        "revision",
        "speed",
        "spells",
        "traits",
        "weapons",
        "with_trait",
    )

    def __init__(self, revision: int, traits: Iterable[Trait] = (), form: Monster | None = None) -> None:
        self.revision = revision
        self.traits = tuple(traits)  # a weapon's are left out: they count only for attacks with it
        self.responses = responses_of(form, self.traits)
        self.hooks: dict[str, tuple[Hook, ...]] = {}  # by moment
        for trait in self.traits:
            for hook in trait.hooks:
                self.hooks[hook.when] = (*self.hooks.get(hook.when, ()), hook)

        # Each of these is filled in when it is first asked for.
        self.weapons: Sequence[Gear] = ()
        self.speed = 0
        self.with_trait: dict[str, Stats] = {}  # as it is with one more, by that trait's id
        self.spells: list[tuple[Action, Spell]] | None = None  # a monster's, each with the action that casts it
        self.plans: dict[tuple[int, str, bool], tuple[Stats, Plan]] = {}  # by target, weapon and flanking
        self.openings: dict[tuple[object, ...], Action] = {}  # the simple bot's first moves, by everyone's position


NOT_YET = Stats(-1)
