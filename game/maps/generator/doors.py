"""Passages, and the doors in them."""

from game.defs.level import Fixture
from game.maps.generator.floor_plan.geometry import gap, moved
from game.maps.generator.floor_plan.rooms import Passage, Room
from game.maps.generator.furnishing import carve_passage
from game.maps.generator.site import Site
from game.maps.generator.treasure import difficulty

_LOUD = ("fight", "landing", "arena")


def hang_doors(site: Site) -> None:
    """Carves every passage. Doors part one fight from the next, and keep a set piece or a stop to itself."""
    for passage in site.layout.passages:
        host, guest = passage.ends
        built = [room for room in passage.ends if room.design.shape != "cave"] or [host]
        if guest.place == "secret":
            _hide(site, passage, host)
        elif guest.place == "stairs":
            _door(site, passage, host, locked=True, key=site.key)
            _tell_of_the_key(site, passage, host)
        elif guest.place in ("piece", "stop"):
            _door(site, passage, guest if guest in built else host)
        elif guest.place == "arena":
            _door(site, passage, host)
        elif all(room.place in (*_LOUD, "entrance") for room in passage.ends) or site.random.random() < 0.2:
            _door(site, passage, built[0])
        else:
            carve_passage(site, passage, None)


def _door(site: Site, passage: Passage, room: Room, **properties: object) -> None:
    port = passage.ends[room]
    carve_passage(site, passage, room)
    site.add(Fixture.DOOR, port.square, abs(port.outward[0]), **properties)


def _hide(site: Site, passage: Passage, room: Room) -> None:
    port = passage.ends[room]
    carve_passage(site, passage, room)
    site.floor.discard(port.square)
    site.open.discard(port.square)
    site.add(Fixture.DOOR, port.square, secret=True, dc=difficulty(site) - 1)
    site.dress("scrapes", moved(port.square, port.outward, -1))


def _tell_of_the_key(site: Site, passage: Passage, room: Room) -> None:
    """If no foe has it."""
    keepers = [one for one in site.layout.rooms if one.design.holds_key]
    spots = [square for square in site.ground_of(room) if site.is_by_a_wall(square) and site.can_block(square)]
    if keepers and spots:
        square = min(spots, key=lambda square: gap(square, passage.ends[room].square))
        site.add(Fixture.SIGN, square, text=site.words("lock", room=keepers[0].design.name))
