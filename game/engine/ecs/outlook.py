"""What the party sees. It follows from the state, so it is not saved."""

from dataclasses import dataclass, field
from typing import Any

from game.core.grid import Square


@dataclass(frozen=True, slots=True)
class Glow:
    square: Square
    radius: int
    color: tuple[int, int, int]
    squares: frozenset[Square]
    carrier: int | None = None


@dataclass(frozen=True, slots=True)
class Lamplight:
    glows: tuple[Glow, ...]
    squares: frozenset[Square]


@dataclass(slots=True)
class Outlook:
    by_hero: dict[int, frozenset[Square]] = field(default_factory=dict)
    visible: frozenset[Square] = frozenset()
    sensed: frozenset[Square] = frozenset()
    lights: tuple[Glow, ...] = ()
    creatures: tuple[tuple[int, Square], ...] = ()
    basis: Any = None  # what it was worked out from
    lamplight: dict[object, Lamplight] = field(default_factory=dict)  # a cache, which each outlook hands on
    only: frozenset[int] | None = None  # while a move is rehearsed: the creatures known before it
