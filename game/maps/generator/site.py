"""A level under construction. What is put down through it never cuts off a way."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from game.core.grid import Square
from game.defs.level import Fixture
from game.engine.ecs.object_kind import Footprint
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.generator.addresses import Address
from game.maps.generator.floor_plan.designs import catalogue
from game.maps.generator.floor_plan.geometry import SIDES, bounds, gap, joined_to, moved
from game.maps.generator.floor_plan.layout import Layout
from game.maps.generator.floor_plan.rooms import Room
from game.maps.generator.tables import ACT, LAST_DEPTH, rung_at, together
from game.maps.generator.ways import Way
from game.maps.writing.own_tiles import RING, looks

SURFACES = ("oil", "dry grass", "ice", "web", "rubble", "gas")  # their brushes


@dataclass(frozen=True, slots=True)
class Piece:
    """A map object. Its id is its place in the site's list, from 1."""

    fixture: str
    square: Square
    properties: dict[str, object]
    picture: int
    area: tuple[int, int] = (1, 1)  # a trigger's width and height, from its square


class Site:
    def __init__(self, layout: Layout, address: Address, way: Way, random: Random) -> None:
        self.layout, self.address, self.way, self.random = layout, address, way, random
        self.depth, self.rung, self.challenge = address.depth, rung_at(address.depth), together(address.challenges)
        self.act = min(address.depth - 1, LAST_DEPTH - 1) // ACT  # from 0
        self.theme = catalogue().themes[layout.theme]
        words = catalogue().words  # keys are carried downstairs, so each depth has its own
        self.key = f"{words.metals[self.depth % len(words.metals)]} {words.emblems[self.depth % len(words.emblems)]}"
        self.floor: set[Square] = set()  # all that is not rock
        self.open: set[Square] = set()  # what anyone can walk on
        self.kept: set[Square] = set()  # where nothing more may stand
        self.covers: dict[str, set[Square]] = defaultdict(set)
        self.dressing: dict[Square, int] = {}
        self.pieces: list[Piece] = []

    def add(self, fixture: str, square: Square, picture: int = 0, **properties: object) -> int:
        self.pieces.append(Piece(fixture, square, properties, picture))
        self.kept.add(square)
        if fixture != Fixture.DOOR and OBJECT_KINDS[fixture].footprint in (Footprint.FURNITURE, Footprint.GIVES_WAY):
            self.open.discard(square)
            if fixture not in (Fixture.LIGHT, Fixture.BARREL, Fixture.BRAZIER):  # it is used from beside it
                self.kept.update(moved(square, step) for step in SIDES)
        return len(self.pieces)

    def add_trigger(self, squares: Iterable[Square], **properties: object) -> int:
        """It covers the box round those squares."""
        left, top, width, height = bounds(squares)
        self.pieces.append(Piece(Fixture.TRIGGER, (left, top), properties, 0, (width, height)))
        return len(self.pieces)

    def add_light(self, square: Square, picture: int = 0, radius: int = 6) -> None:
        unlit = {"lit": False} if self.challenge.dark else {}
        self.add(Fixture.LIGHT, square, 0 if unlit else picture, radius=radius, color=self.theme.colour, **unlit)

    def dress(self, look: str, square: Square) -> None:
        for step, tile in looks()[look].parts.items():
            self.dressing[moved(square, step)] = tile
            if looks()[look].solid:
                self.open.discard(moved(square, step))

    def words(self, topic: str, **blanks: str) -> str:
        text = self.random.choice(catalogue().words.texts[topic])
        return text.format(depth=self.depth, key=self.key, **blanks)

    def lies_under(self, square: Square, covers: Iterable[str]) -> bool:
        return any(square in self.covers[cover] for cover in covers)

    def is_bare(self, square: Square) -> bool:
        return square not in self.kept and square not in self.dressing

    def can_block(self, square: Square) -> bool:
        """Whether the open squares round it stay in one piece without it."""
        ring = [moved(square, step) in self.open for step in RING]
        arcs = sum(ring[index] and not ring[index - 1] for index in range(len(ring)))
        return square in self.open and self.is_bare(square) and arcs <= 1 and any(ring[::2])

    def is_by_a_wall(self, square: Square) -> bool:
        return any(moved(square, step) not in self.floor for step in SIDES)

    def ground_of(self, room: Room) -> list[Square]:
        """The free squares that take no climb or flight to reach, in a random order."""
        inside = self.open.intersection(room.cells)
        squares = [square for square in joined_to(room.thresholds()[0], inside) if square not in self.kept]
        return self.random.sample(squares, len(squares))

    def far_side(self, room: Room) -> list[Square]:
        """Its free squares, roughly from the farthest from any way in to the nearest."""
        doors = room.thresholds()
        return sorted(self.ground_of(room), key=lambda square: -(min(gap(square, door) for door in doors) // 3))

    def nook(self, room: Room) -> Square | None:
        """Somewhere for a chest."""
        dry = (square for square in self.far_side(room) if square not in self.covers["water"])
        return next((square for square in dry if self.is_by_a_wall(square) and self.can_block(square)), None)

    def faces(self, room: Room) -> list[Square]:
        """The bare squares of wall that look south into a room."""
        above = ((x, y - 1) for x, y in room.cells)
        return [square for square in above if square not in self.floor and self.is_bare(square)]
