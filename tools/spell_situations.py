"""Typical moments of a fight, in which `tools.measure_spells` sets each mix against the others.

`1` is the Spellcaster and `2` a Fighter. The letters are the monsters of FOES.
"""

from typing import Any, NamedTuple

FOES: dict[str, dict[str, Any]] = {
    "o": {"name": "Orc", "weight": 500, "ac": 13, "die": 8},
    "b": {"name": "Brute", "weight": 1000, "ac": 15, "die": 8},
    "s": {"name": "Slug", "weight": 3000, "ac": 6, "die": 6},
    "k": {"name": "Knight", "weight": 1600, "ac": 18, "die": 10},
    "a": {"name": "Archer", "weight": 500, "ac": 13, "die": 6, "reach": 12},
    "m": {"name": "Marksman", "weight": 1000, "ac": 8, "die": 12, "reach": 12},
    "g": {"name": "Spitting slug", "weight": 3000, "ac": 6, "die": 6, "reach": 12},
}


class Moment(NamedTuple):
    name: str
    floor: str  # its rows, parted by spaces, without the walls round them
    level: int = 5
    depth: int = 5

    @property
    def drawing(self) -> str:
        rows = self.floor.split()
        wall = "#" * (len(rows[0]) + 2)
        return "\n".join([wall, *(f"#{row}#" for row in rows), wall])


MOMENTS = (
    Moment("Alone against a crowd of archers", "........a.a 1........a. ........a.a"),
    Moment("A file in a passage", "2############ 1..o..o..o..o"),
    Moment("A melee of friend and foe", ".......o3o 1.....o2o. .......4.."),
    Moment("Surrounded", ".o..o ..oo. oo1o. .ooo. o...o"),
    Moment("A pit behind them", ".......b_ 1......b_ 2......b_"),
    Moment("A pit in front of them", "........_b 1......._b 2......._b"),
    Moment("A slug on two friends", "1....2s. ......3."),
    Moment("A knight on two friends", "1....2k. ......3."),
    Moment("Knights about to charge", ".......k 12.....k .......k"),
    Moment("Knights at close quarters", "#..k 12.k #..k"),
    Moment("A slug that spits from afar", "1..........g"),
    Moment("A rank across a hall", ".....a ...... ...... .....a 21.... .....a ...... ...... .....a"),
    Moment("Archers in a knot, deep down", "1.......aa 2.......aa", level=3),
    Moment("A marksman on an armoured friend", "1....2.....m", level=3, depth=3),
    Moment("A long rank of archers", "........a ........a ........a 1.......a ........a ........a ........a"),
)
