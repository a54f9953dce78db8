"""Grows rooms from an entrance and from a lair far away until they fill the map, and then joins them in loops."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from game.core.grid import Square
from game.maps.generator.floor_plan.designs import DEAD_ENDS, Role, catalogue, designs_for
from game.maps.generator.floor_plan.geometry import SIDES, bounds, gap, moved
from game.maps.generator.floor_plan.rooms import Passage, Room, steps_from
from game.maps.generator.floor_plan.sketches import Port, Sketch, sketch

_SQUARES_A_SIDE_ROOM = 2000  # for each of a secret, a strongroom and a den
_TRIES = 70  # places tried for one room
_MISSES = 7  # rooms that found no place, before the map counts as full
_LENGTHS = (0, 0, 0, 1, 1, 2, 3, 5)
_LONGEST = 16
_PORTS_APART = 5
_NEIGHBOURS = 28  # the most squares between the centres of rooms that a passage may join
_SHORTEST_LOOP = 3  # rooms
_WAYS_INTO_A_LAIR = 2
_PATIENCE = 2
_OWN, _BORROWED = 5, 0.03  # how often a theme's designs and other themes' come up, against those for any


def lay_out(theme: str, size: tuple[int, int], random: Random) -> "Layout":
    """It holds out a while for a lair with two ways in."""
    patience = _PATIENCE
    while True:
        layout = Layout(theme, size, random)
        if layout.grow():
            if len(layout.the(Role.LAIR).passages) > _WAYS_INTO_A_LAIR or not patience:
                return layout
            patience -= 1


class Layout:
    def __init__(self, theme: str, size: tuple[int, int], random: Random) -> None:
        self.theme, self.random = theme, random
        self.width, self.height = size
        self.rooms: list[Room] = []
        self.passages: list[Passage] = []
        # Sets of squares are the bits of an integer, so that an overlap is one test.
        self._built = self._dug = self._lined = 0  # rooms with their walls; passages; passages with their walls
        self._uses: Counter[str] = Counter()

    def the(self, role: Role) -> Room:
        return next(room for room in self.rooms if room.role is role)

    def grow(self) -> bool:
        """False if the rooms fell badly."""
        across, down = self.random.random(), self.random.choice((0.0, 1.0))
        lair = self._settle(Role.LAIR, across, down)
        if not (lair and self._attach(Role.STAIRS, [lair]) and self._attach(Role.CAMP, [lair])):
            return False
        self._attach(Role.ROOM, [lair])  # a second way in
        entrance = self._settle(Role.ENTRANCE, float(across < 0.5), 1 - down)
        if entrance is None:
            return False
        sets = max(1, self.width * self.height // _SQUARES_A_SIDE_ROOM)
        misses = 0
        while misses < _MISSES * sets:
            hosts = [room for room in self._thoroughfares() if room is not lair and len(room.passages) < 3]
            misses += not (hosts and self._attach(Role.ROOM, hosts))
        self._close_loops()
        steps = steps_from(entrance, lair.passages)
        loops = len(self.passages) - len(self.rooms) + 1
        if len(steps) < len(self._thoroughfares()) - 1 or steps[self.the(Role.CAMP)] < 2 or loops <= len(steps) // 9:
            return False
        hosts = [room for room in steps if room.role is not Role.CAMP]
        for role in (Role.SECRET, *self.random.sample((Role.DEN, Role.STRONGROOM), 2)) * sets:
            self._attach(role, hosts[1:] if role is Role.DEN else hosts, 3 * _TRIES)
        roles = Counter(room.role for room in self.rooms)
        return roles[Role.SECRET] > 0 and roles[Role.ROOM] >= 3

    def _thoroughfares(self) -> list[Room]:
        return [room for room in self.rooms if room.role not in DEAD_ENDS]

    def _sketch(self, role: Role) -> Sketch:
        """The theme's own designs come up most, and none twice while another is unused."""
        ordinary = [design for design in catalogue().rooms if design.role is Role.ROOM]
        designs = ordinary if role is Role.ROOM else designs_for(self.theme, role)
        fewest = min(self._uses[design.name] for design in designs)
        designs = [design for design in designs if self._uses[design.name] == fewest]
        weights = [_OWN if self.theme in one.themes else _BORROWED if one.themes else 1 for one in designs]
        return sketch(self.random.choices(designs, weights)[0], self.random)

    def _settle(self, role: Role, across: float, down: float) -> Room | None:
        drawn = self._sketch(role)
        corner = 1 + round(across * (self.width - drawn.width - 2)), 1 + round(down * (self.height - drawn.height - 2))
        return self._add_room(Room(drawn, corner)) if self._has_space(drawn, corner) else None

    def _attach(self, role: Role, hosts: list[Room], tries: int = _TRIES) -> bool:
        drawn, random = self._sketch(role), self.random
        facing = {(x, y): [own for own in drawn.ports if own.outward == (-x, -y)] for x, y in SIDES}
        for _ in range(tries):
            host = random.choice(hosts)
            port, length = random.choice(host.ports), random.choice(_LENGTHS)
            if not facing[port.outward] or not _is_spare(host, port):
                continue
            own, meeting = random.choice(facing[port.outward]), moved(port.square, port.outward, length + 1)
            if self._has_space(drawn, corner := moved(meeting, own.square, -1)):
                room = Room(drawn, corner)
                passage = Passage({host: port, room: own._replace(square=meeting)}, _line(port.square, meeting))
                if self._can_dig(passage):
                    self._add_room(room)
                    self._add_passage(passage)
                    return True
        return False

    def _close_loops(self) -> None:
        pairs = [
            pair for pair in combinations(self._thoroughfares(), 2) if gap(pair[0].centre, pair[1].centre) < _NEIGHBOURS
        ]
        for one, other in sorted(pairs, key=lambda pair: gap(pair[0].centre, pair[1].centre)):
            roles, lair = {one.role, other.role}, self.the(Role.LAIR)
            if Role.LAIR in roles and (Role.ENTRANCE in roles or len(lair.passages) > _WAYS_INTO_A_LAIR):
                continue
            shut = () if Role.LAIR in roles else lair.passages
            if steps_from(one, shut).get(other, _SHORTEST_LOOP) >= _SHORTEST_LOOP:
                ways = (Passage({one: port, other: far}, path) for _, port, far, path in sorted(_routes(one, other)))
                if passage := next(filter(self._can_dig, ways), None):
                    self._add_passage(passage)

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
