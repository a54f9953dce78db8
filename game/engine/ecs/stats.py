"""A cache of what follows from a creature's gear, statuses and shape."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.plans import Plan
from game.defs.gear import Gear
from game.defs.traits import Trait
from game.engine.messages.action import Action


class Stats:
    """Each entry is filled in when first asked for. `Creature.stats` starts afresh once the revision has moved on."""

    __slots__ = ("openings", "plans", "revision", "speed", "traits", "weapons")

    def __init__(self, revision: int) -> None:
        self.revision = revision
        self.weapons: Sequence[Gear] = ()
        self.speed = 0
        self.traits: tuple[Trait, ...] | None = None
        self.plans: dict[tuple[int, str], tuple[Stats, Plan]] = {}  # by target and weapon, with the target's stats
        self.openings: dict[tuple[object, ...], Action] = {}  # the simple bot's first moves, by everyone's position
