"""How a level's surfaces differ from those that its map paints."""

from game.core.records import Record


class GroundRecord(Record):
    """A row is its number and its runs. Each run is a mark and then how many squares have it, as in "#1,20.3#1"."""

    floor: list[tuple[int, str]]  # only the rows that have changed
    timers: list[tuple[int, int, int]]  # x, y and the rounds left
    air: list[tuple[int, int, str, int]]  # x, y, a mark and the rounds left
    seen_floor: list[tuple[int, str]]  # as the party last saw it
    seen_air: list[tuple[int, int, str]]
