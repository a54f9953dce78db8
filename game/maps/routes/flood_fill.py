"""Spreads over a map's squares as a walker would."""

from collections.abc import Iterator, Sequence

from game.core.grid import Square, Terrain

# A wall also stops a diagonal step past its corner. An obstacle, such as a pit or a chest, does not.
WALL, OBSTACLE, OPEN, REACHED = range(4)
UNWALKABLE = {Terrain.WALL: WALL, Terrain.ORE: WALL, Terrain.PIT: OBSTACLE, Terrain.LAVA: OBSTACLE}
_STATES = bytes.maketrans("".join(Terrain).encode(), bytes(UNWALKABLE.get(terrain, OPEN) for terrain in Terrain))


class FloodFill:
    """Squares are indices into a grid with a border of wall, so that no step needs a bounds check."""

    def __init__(self, rows: Sequence[str]) -> None:
        self._stride = stride = len(rows[0]) + 2
        border = Terrain.WALL * stride
        self.states = bytearray((border + "".join(f"#{row}#" for row in rows) + border).encode().translate(_STATES))
        self.steps = (-stride, -1, 1, stride, -stride - 1, -stride + 1, stride - 1, stride + 1)

    def index(self, square: Square) -> int:
        return (square[1] + 1) * self._stride + square[0] + 1

    def square(self, index: int) -> Square:
        y, x = divmod(index, self._stride)
        return x - 1, y - 1

    def spread(self, start: int) -> list[int]:
        """Marks and lists the open squares that connect with this one, nearest first."""
        states, stride = self.states, self._stride
        states[start] = REACHED
        reached = [start]
        for here in reached:
            for there in (here - stride, here - 1, here + 1, here + stride):
                if states[there] == OPEN:
                    states[there] = REACHED
                    reached.append(there)
                elif states[there] == OBSTACLE:
                    # Only here can a diagonal go where two straight steps can't.
                    for side in (-1, 1) if abs(there - here) == stride else (-stride, stride):
                        if states[there + side] == OPEN and states[here + side] != WALL:
                            states[there + side] = REACHED
                            reached.append(there + side)
        return reached

    def can_enter(self, index: int) -> bool:
        """Whether one step leads here from a square already reached."""
        states, stride = self.states, self._stride
        return any(states[index + step] == REACHED for step in self.steps[:4]) or any(
            states[index + across + down] == REACHED and WALL not in (states[index + across], states[index + down])
            for across in (-1, 1)
            for down in (-stride, stride)
        )

    def areas(self) -> Iterator[list[int]]:
        start = self.states.find(OPEN)
        while start >= 0:
            yield self.spread(start)
            start = self.states.find(OPEN, start)
