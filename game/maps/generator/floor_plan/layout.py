"""Lays out the rooms that a level's shape asks for, each opening off an earlier one, and joins them in loops."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, count, product
from random import Random
from typing import NamedTuple

from game.core.grid import Square
from game.maps.generator.floor_plan.designs import Design, Place, Role, Shape, designs_for
from game.maps.generator.floor_plan.geometry import SIDES, bounds, gap, moved
from game.maps.generator.floor_plan.rooms import Passage, Room, steps_from
from game.maps.generator.floor_plan.sketches import Port, Sketch, sketch

_BOUNDS = ((76, 26), (64, 36), (52, 52), (34, 60))  # within which a level of its own size grows
_SQUARES_A_FIGHT, _SQUARES_A_PIECE = 490, 2000  # of a map whose size is given
_TRIES = 70  # places tried for one room
_MISSES = 7  # rooms that found no place, before the map counts as full
_LENGTHS = (0, 0, 0, 1, 1, 2, 3, 5)
_LONGEST = 16
_PORTS_APART = 5
_NEIGHBOURS = 28  # the most squares between the centres of rooms that a passage may join
_SHORTEST_LOOP = 3  # rooms
_PATIENCE = 12  # layouts tried for one whose loops close
_ROOM_TO_FIGHT = 58  # squares
_OWN, _BORROWED = 5, 0.03  # how often a theme's designs and other themes' come up, against those for any
_THOROUGHFARES = ("entrance", "landing", "fight", "room")
_ROLES = {"entrance": Role.ENTRANCE, "stairs": Role.STAIRS, "secret": Role.SECRET}


class Wanted(NamedTuple):
    theme: str
    shape: Shape
    designs: Mapping[str, Sequence[Design]]  # for the kinds of place that aren't free to have any


def lay_out(wanted: Wanted, size: tuple[int, int] | None, random: Random) -> "Layout":
    """A map whose size is given is filled with more rooms."""
    for attempt in count():
        layout = Layout(wanted, size or random.choice(_BOUNDS), random, is_cropped=size is None)
        if layout.grow() and (layout.close_its_loops() or attempt >= _PATIENCE):
            break
    if size:
        layout.fill()
    return layout


class Layout:
    def __init__(self, wanted: Wanted, size: tuple[int, int], random: Random, is_cropped: bool) -> None:
        self.theme, self.shape, self._designs = wanted
        self.random, self.is_cropped = random, is_cropped
        self.width, self.height = size
        self.rooms: list[Room] = []
        self.passages: list[Passage] = []
        self._by_place: dict[int, Room] = {}
        # Sets of squares are the bits of an integer, so that an overlap is one test.
        self._built = self._dug = self._lined = 0  # rooms with their walls; passages; passages with their walls
        self._uses: Counter[str] = Counter()

    def those_for(self, *places: str) -> list[Room]:
        return [room for room in self.rooms if room.place in places]

    def grow(self) -> bool:
        """False if the rooms fell badly."""
        first, *others = self.shape.places
        drawn = self._sketch(first.kind)
        spare_x, spare_y = self.width - drawn.width - 2, self.height - drawn.height - 2
        corner = 1 + self.random.randint(0, spare_x), 1 + self.random.randint(0, spare_y)
        self._by_place[0] = self._add_room(Room(drawn, corner, first.kind))
        for number, place in enumerate(others, 1):
            if self._designs.get(place.kind, True):
                room = self._attach(place.kind, [self._by_place[place.joins]])
                if room is None:
                    return False
                self._by_place[number] = room
        return True

    def close_its_loops(self) -> bool:
        """Those that its shape asks for."""
        places: list[tuple[int, Place]] = [pair for pair in enumerate(self.shape.places) if pair[1].and_joins >= 0]
        return all(self._join(self._by_place[number], self._by_place[place.and_joins]) for number, place in places)

    def fill(self) -> None:
        area, misses = self.width * self.height, 0
        sets = max(1, area // _SQUARES_A_PIECE)
        while misses < _MISSES * sets:
            hosts = [room for room in self.those_for(*_THOROUGHFARES) if len(room.passages) < 4]
            wants_a_fight = len(self.those_for("fight", "landing", "arena")) < area // _SQUARES_A_FIGHT
            place = "fight" if wants_a_fight and self.rooms[-1].place != "fight" else "room"
            misses += not (hosts and self._attach(place, hosts))
        self._close_loops()
        for _ in range(sets):
            self._attach("secret", self.those_for(*_THOROUGHFARES))

    def _sketch(self, place: str) -> Sketch:
        """The theme's own designs come up most, and none twice while another is unused."""
        if place in self._designs:
            return sketch(self.random.choice(self._designs[place]), self.random)
        is_for_a_fight = place in ("fight", "landing")
        designs = designs_for(self.theme, _ROLES[place]) if place in _ROLES else designs_for("", Role.ROOM)
        designs = [one for one in designs if not (is_for_a_fight and one.quiet)]
        weights = [_OWN if self.theme in one.themes else _BORROWED if one.themes else 1 for one in designs]
        weights = [weight / 20 ** self._uses[one.name] for one, weight in zip(designs, weights, strict=True)]
        while True:
            drawn = sketch(self.random.choices(designs, weights)[0], self.random, roomy=is_for_a_fight)
            if place in _ROLES or (len(drawn.cells) >= _ROOM_TO_FIGHT) == is_for_a_fight:
                return drawn

    def _attach(self, place: str, hosts: list[Room]) -> Room | None:
        drawn, random = self._sketch(place), self.random
        facing = {(x, y): [own for own in drawn.ports if own.outward == (-x, -y)] for x, y in SIDES}
        for _ in range(_TRIES):
            host = random.choice(hosts)
            port, length = random.choice(host.ports), random.choice(_LENGTHS)
            if not facing[port.outward] or not _is_spare(host, port):
                continue
            own, meeting = random.choice(facing[port.outward]), moved(port.square, port.outward, length + 1)
            if self._has_space(drawn, corner := moved(meeting, own.square, -1)):
                room = Room(drawn, corner, place)
                passage = Passage({host: port, room: own._replace(square=meeting)}, _line(port.square, meeting))
                if self._can_dig(passage):
                    self._add_room(room)
                    self._add_passage(passage)
                    return room
        return None

    def _close_loops(self) -> None:
        pairs = combinations(self.those_for(*_THOROUGHFARES), 2)
        near = [pair for pair in pairs if gap(pair[0].centre, pair[1].centre) < _NEIGHBOURS]
        for one, other in sorted(near, key=lambda pair: gap(pair[0].centre, pair[1].centre)):
            if steps_from(one)[other] >= _SHORTEST_LOOP:
                self._join(one, other)

    def _join(self, one: Room, other: Room) -> bool:
        ways = (Passage({one: port, other: far}, path) for _, port, far, path in sorted(_routes(one, other)))
        if passage := next(filter(self._can_dig, ways), None):
            self._add_passage(passage)
        return passage is not None

    def _mask(self, left: int, top: int, width: int, height: int) -> int:
        column = ((1 << self.width * height) - 1) // ((1 << self.width) - 1)
        return ((1 << width) - 1) * column << top * self.width + left

    def _has_space(self, drawn: Sketch, corner: Square) -> bool:
        inside = 0 < corner[0] < self.width - drawn.width and 0 < corner[1] < self.height - drawn.height
        return inside and not self._mask(*corner, drawn.width, drawn.height) & (self._built | self._dug)

    def _can_dig(self, passage: Passage) -> bool:
        if not passage.path:
            return True
        left, top, width, height = bounds(passage.path)
        inside = 2 < left < self.width - width - 2 and 2 < top < self.height - height - 2
        return inside and not self._squares(passage.floor()) & (self._built | self._lined)

    def _squares(self, squares: list[Square]) -> int:
        return sum(1 << y * self.width + x for x, y in set(squares))

    def _add_room(self, room: Room) -> Room:
        self._built |= self._mask(*room.corner, room.sketch.width, room.sketch.height)
        self._uses[room.design.name] += 1
        self.rooms.append(room)
        return room

    def _add_passage(self, passage: Passage) -> None:
        self.passages.append(passage)
        for room in passage.ends:
            room.passages.append(passage)
        self._dug |= self._squares(passage.floor())
        for x, y in passage.floor():
            self._lined |= self._mask(x - 1, y - 1, 3, 3)


def _is_spare(room: Room, port: Port) -> bool:
    return all(gap(port.square, passage.ends[room].square) >= _PORTS_APART for passage in room.passages)


def _line(start: Square, end: Square) -> list[Square]:
    """The squares between two in a row or a column."""
    length = gap(start, end)
    step = (end[0] - start[0]) // length, (end[1] - start[1]) // length
    return [moved(start, step, times) for times in range(1, length)]


def _routes(one: Room, other: Room) -> Iterator[tuple[int, Port, Port, list[Square]]]:
    """Straight passages, and those with one bend, each with its cost."""
    spare = ([port for port in room.ports if _is_spare(room, port)] for room in (one, other))
    for port, far in product(*spare):
        dx, dy = far.square[0] - port.square[0], far.square[1] - port.square[1]
        out, back = dx * port.outward[0] + dy * port.outward[1], -dx * far.outward[0] - dy * far.outward[1]
        length = abs(dx) + abs(dy)
        if length > _LONGEST or out < 1 or back < 1:
            continue
        if out == back == length:
            yield length + port.dug + far.dug, port, far, _line(port.square, far.square)
        elif out + back == length and min(out, back) > 1 and bool(port.outward[0]) != bool(far.outward[0]):
            bend = moved(port.square, port.outward, out)
            yield length + _PORTS_APART, port, far, [*_line(port.square, bend), bend, *_line(bend, far.square)]
