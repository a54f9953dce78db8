"""What a player, a monster or a bot can do under any ruleset. Rulesets add actions of their own."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.engine.level import Square

Dials = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Action:
    by: int | None = field(default=None, kw_only=True)  # a hero other than the one whose move it is
    dials: Dials = field(default=(), kw_only=True)
    last: bool = field(default=False, kw_only=True)  # in a fight, end the turn afterwards

    def dialled(self, **settings: int) -> Self:
        """The same action with pool dice, effort or the like: `Attack(7).dialled(fury=2)`."""
        merged = {**dict(self.dials), **settings}
        return replace(self, dials=tuple(sorted((name, value) for name, value in merged.items() if value)))

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


@dataclass(frozen=True, slots=True)
class Move(Action):
    """Walk to a square by the best known way, or through the squares of `via` first."""

    square: Square
    via: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class Attack(Action):
    """`weapon` is a gear id; without one, the weapon in hand. An area weapon takes `squares` or a target."""

    target: int | None = None
    weapon: str = ""
    squares: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class EndTurn(Action):
    """Outside a fight, wait for a round."""


@dataclass(frozen=True, slots=True)
class Interact(Action):
    """Do the obvious with something adjacent: open, close, take, pull, push, read, light, mine or talk to it."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class Unlock(Action):
    """Open a lock without its key."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class Disarm(Action):
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Search(Action):
    """Look for traps and secret doors nearby."""


@dataclass(frozen=True, slots=True)
class Hide(Action):
    """Slip into the watchers' blind spots. It is part of moving."""


@dataclass(frozen=True, slots=True)
class PickPocket(Action):
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Palm(Action):
    """Take something from under a guard's nose."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class Equip(Action):
    """Put an item on or take it off; light or put out a torch."""

    item: int


@dataclass(frozen=True, slots=True)
class Drop(Action):
    item: int


@dataclass(frozen=True, slots=True)
class Give(Action):
    item: int
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Stow(Action):
    """At a stash, put an item in or take it out."""

    item: int


@dataclass(frozen=True, slots=True)
class Pay(Action):
    """Hand coins to another hero. The `coins` dial says how many; without it, all."""

    target: int | None = None


@dataclass(frozen=True, slots=True)
class Lead(Action):
    """The hero takes the front of the party."""


@dataclass(frozen=True, slots=True)
class Hold(Action):
    """The others wait while the leader scouts, or follow again."""


@dataclass(frozen=True, slots=True)
class FindWayBack(Action):
    """Heroes who can't walk back to the level's entrance climb or squeeze their way to where they can."""


@dataclass(frozen=True, slots=True)
class Rest(Action):
    """One spell of rest, as long as the ruleset makes it."""


@dataclass(frozen=True, slots=True)
class Advance(Action):
    """Spend what the hero has earned on one of the ruleset's ways to grow."""

    option: str


@dataclass(frozen=True, slots=True)
class SetOrder(Action):
    """A standing order, such as how many pool dice to add to a save."""

    order: str
    option: str = ""


@dataclass(frozen=True, slots=True)
class Use(Action):
    """Spend a charge of an item's power. A power for friends goes to its user if there is no `target`."""

    item: int
    target: int | None = None
    square: Square | None = None
    option: str = ""


@dataclass(frozen=True, slots=True)
class Try(Action):
    """Use an unknown potion, scroll or wand, and so learn what it is. It aims itself."""

    item: int
