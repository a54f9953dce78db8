"""Rooms in their places, and the passages that join them."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.core.grid import Square
from game.maps.generator.floor_plan.designs import Design, Role
from game.maps.generator.floor_plan.geometry import moved
from game.maps.generator.floor_plan.sketches import Cells, Port, Sketch


@dataclass(eq=False)
class Room:
    sketch: Sketch
    corner: Square
    place: str  # its kind of place in the level's shape, such as "fight"
    passages: list["Passage"] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.design: Design = self.sketch.design
        self.role: Role = self.design.role
        self.cells: Cells = {moved(square, self.corner): letters for square, letters in self.sketch.cells.items()}
        self.ports = [port._replace(square=moved(port.square, self.corner)) for port in self.sketch.ports]
        self.centre = moved(self.corner, (self.sketch.width // 2, self.sketch.height // 2))

    def marked(self, letter: str) -> list[Square]:
        return [square for square, letters in self.cells.items() if letters[0] == letter]

    def zone(self, letter: str) -> list[Square]:
        return [moved(square, self.corner) for square, its in self.sketch.zones.items() if its == letter]

    def thresholds(self) -> list[Square]:
        """The first square of floor inside each way in."""
        ports = (passage.ends[self] for passage in self.passages)
        return [moved(port.square, port.outward, -1 - port.dug) for port in ports]


@dataclass(eq=False)
class Passage:
    ends: dict[Room, Port]
    path: list[Square]  # its middle line, between the two rooms' walls

    def floor(self, lanes: Collection[int] = (-1, 0, 1)) -> list[Square]:
        """`lanes` count from the middle line. A bend is as wide as the rest."""
        squares = []
        for x, y in self.path:
            legs = [port.outward for port in self.ends.values() if port.lines_up_with((x, y))]
            across, down = (lanes if any(leg[axis] for leg in legs) else (0,) for axis in (1, 0))
            squares += [(x + dx, y + dy) for dx in across for dy in down]
        return squares

    def beyond(self, room: Room) -> Room:
        return next(other for other in self.ends if other is not room)


def steps_from(start: Room, shut: Collection[Passage] = ()) -> dict[Room, int]:
    """How many passages lie between this room and each that it leads to, nearest first."""
    steps, order = {start: 0}, [start]
    for room in order:
        for passage in room.passages:
            if passage not in shut and (other := passage.beyond(room)) not in steps:
                steps[other] = steps[room] + 1
                order.append(other)
    return steps
