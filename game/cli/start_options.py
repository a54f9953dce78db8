"""The options of `play` and `sim` that say how a game begins: how hard it is, and how far through."""

import re
from typing import Annotated

import typer

from game.core.errors import InputError
from game.core.grid import Square
from game.defs.difficulty import DIFFICULTIES

At = Annotated[str | None, typer.Option(metavar="X,Y", help="Begin on this square, numbered as check numbers it.")]
Deeds = Annotated[list[str] | None, typer.Option(metavar="DEED,...", help="Begin with these deeds done.")]
Give = Annotated[
    list[str] | None, typer.Option(metavar="ITEM,...", help="Begin with these items, key:NAME and gold:N.")
]
Level = Annotated[int | None, typer.Option(metavar="N", help="Raise the party to this level, under either ruleset.")]
Difficulty = Annotated[str, typer.Option(metavar="NAME", help=f"How hard the game is: {', '.join(DIFFICULTIES)}.")]
Relics = Annotated[
    list[str] | None, typer.Option(metavar="RELIC,...", help="The endless vault offers only these relics.")
]
Challenges = Annotated[list[str] | None, typer.Option(metavar="NAME,...", help="Challenges for the endless vault.")]


def read_square(typed: str | None) -> Square | None:
    """It may be pasted from a message, as "(12, 7)"."""
    if typed is None:
        return None
    if found := re.fullmatch(r"\s*[(\[]?\s*(-?\d{1,9})\s*[,; ]\s*(-?\d{1,9})\s*[)\]]?\s*", typed):
        return int(found[1]), int(found[2])
    raise InputError(f'at: "{typed[:100]}" is no square. Give its column and its row, with no space: --at 12,7.')
