"""The three commonest actions. They stand apart from their handlers so that those can be compiled.

Compiling a class erases its annotations, by which the public API checks what a script has put in an action.
"""

from dataclasses import dataclass

from game.core.grid import Square
from game.engine.messages.action import Action


@dataclass(frozen=True, slots=True)
class Attack(Action):
    """`weapon` is a gear id; without one, the weapon in hand. An area weapon takes `squares` or a target."""

    target: int | None = None
    weapon: str = ""
    squares: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class Move(Action):
    """Walk to a square by the best known way, or through the squares of `via` first."""

    square: Square
    via: tuple[Square, ...] = ()


@dataclass(frozen=True, slots=True)
class EndTurn(Action):
    """Outside a fight, wait for a round."""
