"""Typical moments of a fight, in which `tools.measure_spells` sets each mix against the others.

`1` is the Spellcaster and `2` a Fighter. The letters are the monsters of FOES.
"""

from typing import Any, NamedTuple

FOES: dict[str, dict[str, Any]] = {
    "o": {"name": "Orc", "weight": 500, "ac": 13, "die": 8},
    "b": {"name": "Brute", "weight": 1000, "ac": 15, "die": 8},
    "s": {"name": "Slug", "weight": 3000, "ac": 6, "die": 6},
    "k": {"name": "Knight", "weight": 1600, "ac": 18, "die": 10},
    "z": {"name": "Shambler", "weight": 1600, "ac": 9, "die": 10, "move": 4},
}


class Moment(NamedTuple):
    name: str
    floor: str  # without its walls
    level: int = 5

    @property
    def drawing(self) -> str:
        rows = self.floor.split()
        wall = "#" * (len(rows[0]) + 2)
        return "\n".join([wall, *(f"#{row}#" for row in rows), wall])


def _moment(name: str, *rows: str) -> Moment:
    return Moment(name, " ".join(rows))


MOMENTS = (
    _moment(
        "A crowd, far off",
        "..............o.o",
        "...............o.",
        "1.............o.o",
        "2..............o.",
    ),
    _moment(
        "A file in a passage",
        "2################",
        "1..o..o..o..o.o..",
    ),
    _moment(
        "Foes all round a friend",
        ".......o...",
        "1.....o2o..",
        ".......o...",
    ),
    _moment(
        "Surrounded",
        ".o..o",
        "..oo.",
        "oo1o.",
        ".ooo.",
        "o...o",
    ),
    _moment(
        "A wedge between two friends",
        "....o",
        "...o.",
        "_2o..",
        "1_o.o",
        "_3o..",
        "...o.",
        "....o",
    ),
    _moment(
        "A pit behind them",
        "......b_",
        "1.....b_",
        "2.....b_",
    ),
    _moment(
        "A pit in front of them",
        "......_b",
        "1....._b",
        "2....._b",
    ),
    _moment(
        "A brute on a friend",
        "1....2s.",
        "......3.",
    ),
    _moment(
        "A knight on a friend",
        "1....2k.",
        "......3.",
    ),
    _moment(
        "Knights about to charge",
        "......k.",
        "12....k.",
        "......k.",
    ),
    _moment(
        "Shamblers about to close",
        "......z.",
        "12....z.",
        "......z.",
    ),
    _moment(
        "A rank across a hall",
        *["..........", "......k..."] * 2,
        "12.....k..",
        *["......k...", ".........."] * 2,
    ),
    _moment(
        "One lone monster, far off",
        "1...........s",
    ),
)
