"""What every action has. Each kind is in `engine/actions`, `engine/town` or a ruleset, beside its handler."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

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
