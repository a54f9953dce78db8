"""Where a shove takes a creature or a thing."""

from typing import Final, NamedTuple

from game.core.grid import Square

# What a course may end in, besides a surface or a class of map object, which go by their own ids.
IN_A_PIT: Final = "pit"
ON_THE_BRINK: Final = "brink"  # of a pit, for one that is too big to go in
OFF_A_LEDGE: Final = "ledge"
AT_A_WALL: Final = "wall"
AT_A_CREATURE: Final = "creature"
ON_THE_FLOOR: Final = "floor"  # of one that was thrown
OUT_OF_SIGHT: Final = "unknown"  # only in a forecast


class Course(NamedTuple):
    who: int
    start: Square
    path: tuple[Square, ...] = ()  # each square that it comes to, a pit included
    ends_in: str = ""
    struck: int | None = None  # the creature or the thing that stops it
    by: int | None = None
    thrown: bool = False  # it goes through the air, and lands prone

    @property
    def end(self) -> Square:
        return self.path[-1] if self.path else self.start

    @property
    def crashes(self) -> bool:
        """It ends with a bump or a fall."""
        return self.struck is not None or self.ends_in in (AT_A_WALL, OFF_A_LEDGE)
