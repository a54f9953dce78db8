"""The ground of a fight: surfaces, barrels and pits, put where they can matter to either side."""

from game.core.grid import Square
from game.defs.level import Fixture
from game.maps.generator.floor_plan.geometry import block, gap, joined_to, moved
from game.maps.generator.floor_plan.rooms import Room
from game.maps.generator.site import SURFACES, Site
from game.maps.generator.tables import Group
from game.maps.writing.own_tiles import RING

_HOLES = ("pit", "lava")
_UNDERFOOT = (*_HOLES, *SURFACES, "water", "sky", "star-pool")
_CLEAR_OF_DOORS = 3  # squares
_NEAR = 3  # squares from a monster's post


def add_hazards(site: Site, room: Room, group: Group, posts: list[Square], way_in: Square) -> None:
    doors = [*room.thresholds(), way_in]
    inside = [one for one in room.cells if min(gap(one, door) for door in doors) >= _CLEAR_OF_DOORS]
    explosive = site.challenge.explosive
    for cover in (*group.ground, *("oil", "oil") * explosive):
        _add_patch(site, room, cover, inside, posts)
    for holds in (*group.barrels, *("powder", "powder") * explosive):
        near = [one for one in inside if 0 < min(gap(one, post) for post in posts) <= _NEAR]
        spots = [one for one in near if site.can_block(one) and one not in site.covers["water"]]
        if spots and holds == "coals":
            site.add(Fixture.BRAZIER, site.random.choice(spots), radius=4)
        elif spots:
            site.add(Fixture.BARREL, site.random.choice(spots), holds=holds)


def _add_patch(site: Site, room: Room, cover: str, inside: list[Square], posts: list[Square]) -> None:
    """Of squares two by two, which is the least that water or a pit can be painted as."""
    is_a_hole = cover in _HOLES
    free = {one for one in inside if one in site.open and not site.lies_under(one, _UNDERFOOT)}
    free -= site.dressing.keys() | (site.kept if is_a_hole else set())
    corners = [one for one in inside if free.issuperset(block(*one, 2, 2))]
    corners.sort(key=lambda one: min(gap(one, post) for post in posts) + site.random.randint(0, 3))
    corner = next((one for one in corners if not is_a_hole or _leaves_a_way(site, room, block(*one, 2, 2))), None)
    if corner is None:
        return
    squares = set(block(*corner, 2, 2))
    for _ in range(0 if is_a_hole else 4):
        corner = site.random.choice([corner, *(one for step in RING if (one := moved(corner, step)) in corners)])
        squares.update(block(*corner, 2, 2))
    site.covers[cover] |= squares
    site.covers["carpet"] -= squares
    if is_a_hole:
        site.open -= squares


def _leaves_a_way(site: Site, room: Room, hole: list[Square]) -> bool:
    """All that could be walked to still can."""
    before = joined_to(room.thresholds()[0], site.open.intersection(room.cells))
    left = set(before).difference(hole)
    return len(joined_to(room.thresholds()[0], left)) == len(left)
