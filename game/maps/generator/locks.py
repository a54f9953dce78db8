"""Doors, and what opens them. Every key and lever lies on the near side of its lock, and takes no roll to reach."""

from dataclasses import dataclass, field

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator.floor_plan.designs import Role, catalogue
from game.maps.generator.floor_plan.geometry import gap, moved
from game.maps.generator.floor_plan.rooms import Passage, Room, steps_from
from game.maps.generator.furnishing import carve_passage
from game.maps.generator.site import Site
from game.maps.generator.treasure import difficulty, supplies

_GATE = 2  # the picture of a locked door
_KEYS_A_DEPTH = 3
_ROOMS_A_HIDDEN_WAY = 12


@dataclass(slots=True)
class Seal:
    """All the ways from one part of the level into the next."""

    doors: dict[Passage, Room]  # with the room on the near side of each
    keepers: list[Room]  # where the key is, and then each lever
    key: str


@dataclass(slots=True)
class Locks:
    hidden: list[Passage] = field(default_factory=list)
    seals: list[Seal] = field(default_factory=list)


def key_name(depth: int, number: int) -> str:
    """Keys are carried downstairs, so each depth has its own."""
    words, count = catalogue().words, depth * _KEYS_A_DEPTH + number
    return f"{words.metals[count % len(words.metals)]} {words.emblems[count % len(words.emblems)]}"


def plan_locks(site: Site) -> Locks:
    layout, locks = site.layout, Locks()
    entrance, lair = layout.the(Role.ENTRANCE), layout.the(Role.LAIR)
    rooms = steps_from(entrance, lair.passages)
    spare_loops = sum(all(room in rooms for room in passage.ends) for passage in layout.passages) - len(rooms)
    for passage in site.random.sample(layout.passages, len(layout.passages)):
        if len(locks.hidden) < min(spare_loops, 1 + len(rooms) // _ROOMS_A_HIDDEN_WAY) and lair not in passage.ends:
            without = steps_from(entrance, [*lair.passages, *locks.hidden, passage])
            locks.hidden += [passage] * (len(without) == len(rooms))
    steps = steps_from(entrance, [*lair.passages, *locks.hidden])
    ordinary = [room for room in steps if room.role is Role.ROOM]
    halfway = (steps[layout.the(Role.CAMP)] + 1) // 2
    near, far = ([room for room in ordinary if (steps[room] > halfway) is side] for side in (False, True))
    doors = {
        passage: room
        for room in near
        for passage in room.passages
        if passage not in locks.hidden and steps.get(other := passage.beyond(room), 0) > halfway
        if other.role in (Role.ROOM, Role.CAMP)
    }
    if len(near) >= 3 and far and doors:
        locks.seals.append(_seal(site, doors, near, 1))
    doors = {passage: passage.beyond(lair) for passage in lair.passages if passage.beyond(lair) in steps}
    locks.seals.append(_seal(site, doors, far if locks.seals else ordinary, 2))
    return locks


def _seal(site: Site, doors: dict[Passage, Room], rooms: list[Room], number: int) -> Seal:
    """What opens it is kept as far from it as may be."""
    steps = [steps_from(room, doors) for room in doors.values()]
    keepers = sorted(rooms, key=lambda room: -min(one.get(room, len(rooms)) for one in steps))
    return Seal(doors, keepers[:2], key_name(site.depth, number))


def hang_doors(site: Site, locks: Locks, guarded: list[Room]) -> None:
    """Carves every passage. Doors part one fight from the next."""
    sealed = {passage: room for seal in locks.seals for passage, room in seal.doors.items()}
    for passage in site.layout.passages:
        host, guest = passage.ends
        built = [room for room in passage.ends if room.design.shape != "cave"] or [host]
        if passage in sealed:
            carve_passage(site, passage, sealed[passage])
        elif passage in locks.hidden or guest.role is Role.SECRET:
            _hide(site, passage, host if guest.role is Role.SECRET else built[0])
        elif guest.role is Role.STAIRS:
            carve_passage(site, passage, host)
            _door(site, passage, host, locked=True, key=key_name(site.depth, 0))
        elif guest.role is Role.STRONGROOM:
            carve_passage(site, passage, host)
            _door(site, passage, host, locked=True, dc=difficulty(site))
        elif guest.role is Role.DEN:
            carve_passage(site, passage, guest)
            _door(site, passage, guest)
        elif all(room in guarded or room.role is not Role.ROOM for room in passage.ends) or site.random.random() < 0.2:
            carve_passage(site, passage, built[0])
            _door(site, passage, built[0])
        else:
            carve_passage(site, passage, None)


def set_seals(site: Site, locks: Locks) -> None:
    for seal in locks.seals:
        # A lone door may be of either sort. Where there are more, the party has a choice.
        gated = site.random.choice(list(seal.doors)) if len(seal.doors) > 1 or site.random.random() < 0.4 else None
        for passage, room in seal.doors.items():
            square = passage.ends[room].square
            if passage is gated:
                gate = site.add(Fixture.DOOR, square, _GATE, name="Portcullis", locked=True)
                _lever(site, seal.keepers[-1], gate)
                _notice(site, room, square, site.words("gate", room=seal.keepers[-1].design.name))
            else:
                _door(site, passage, room, locked=True, key=seal.key)
                _notice(site, room, square, site.words("lock", key=seal.key, room=seal.keepers[0].design.name))
        if list(seal.doors) != [gated]:
            _keep_key(site, seal.keepers[0], seal.key)
    for den in (room for room in site.layout.rooms if room.role is Role.DEN):
        host = den.passages[0].beyond(den)
        _notice(site, host, den.passages[0].ends[host].square, site.words("den"))


def _door(site: Site, passage: Passage, room: Room, **properties: object) -> None:
    port = passage.ends[room]
    site.add(Fixture.DOOR, port.square, abs(port.outward[0]), **properties)


def _hide(site: Site, passage: Passage, room: Room) -> None:
    port = passage.ends[room]
    carve_passage(site, passage, room)
    site.floor.discard(port.square)
    site.open.discard(port.square)
    site.add(Fixture.DOOR, port.square, secret=True, dc=difficulty(site) - 1)
    site.dress("scrapes", moved(port.square, port.outward, -1))


def _reachable_faces(site: Site, room: Room) -> list[Square]:
    ground = set(site.ground_of(room))
    return [(x, y) for x, y in site.faces(room) if (x, y + 1) in ground]


def _lever(site: Site, room: Room, gate: int) -> None:
    square = next(iter(_reachable_faces(site, room)), None) or next(filter(site.can_block, site.far_side(room)))
    site.add(Fixture.LEVER, square, target=gate)


def _keep_key(site: Site, room: Room, key: str) -> None:
    if nook := site.nook(room):
        site.add(Fixture.CHEST, nook, items=f"key:{key},{supplies(site)}")
    else:
        site.add(Fixture.KEY, site.far_side(room)[0], key=key)


def _notice(site: Site, room: Room, door: Square, text: str) -> None:
    spots = _reachable_faces(site, room)
    spots += [square for square in site.ground_of(room) if site.is_by_a_wall(square) and site.can_block(square)]
    if spots:
        site.add(Fixture.SIGN, min(spots, key=lambda square: gap(square, door)), text=text)
