"""The steps that make a level, in order."""

from random import Random

from game.core.errors import InputError
from game.maps.generator.addresses import Address
from game.maps.generator.doors import hang_doors
from game.maps.generator.fights import add_fights
from game.maps.generator.floor_plan.designs import Design, Role, catalogue, designs_for
from game.maps.generator.floor_plan.layout import Wanted, lay_out
from game.maps.generator.furnishing import carve_room, dress_passage, dress_room, weather
from game.maps.generator.legends import place_legend
from game.maps.generator.site import Site
from game.maps.generator.tables import LAST_DEPTH, tables
from game.maps.generator.treasure import add_rewards, add_traps, fill_marks
from game.maps.generator.ways import BOSS, CAMP, ELITE, FIRST, SHOP, SHRINE, STRANGER, Way, way_at, ways_to

Size = tuple[int, int]
SMALLEST, LARGEST = 40, 160  # squares a side
_STOPS = {SHOP: Role.SHOP, SHRINE: Role.SHRINE, CAMP: Role.CAMP, STRANGER: Role.STRANGER}


def build(address: Address, size: Size | None = None, piece: Design | None = None) -> Site:
    """With no `size` it is as large as its rooms need. A `piece` takes the place of the one that the seed deals."""
    if size and not all(SMALLEST <= side <= LARGEST for side in size):
        raise InputError(f"The size {size[0]}x{size[1]} won't do. Give each side {SMALLEST} to {LARGEST} squares.")
    way = way_at(address)
    random = Random(f"endless/{address.seed}/{address.depth}/{address.way}")
    shape = random.choice([one for one in catalogue().shapes if one.suits(way.kind)])
    wanted = Wanted(way.theme, shape, _designs(way, piece or piece_at(address)))
    layout = lay_out(wanted, size, random)
    site = Site(layout, address, way, random)
    for room in layout.rooms:
        carve_room(site, room)
    hang_doors(site)
    for room in layout.rooms:
        place_legend(site, room)
        fill_marks(site, room)
    add_rewards(site)
    add_traps(site)
    add_fights(site)
    for room in layout.rooms:
        dress_room(site, room)
    for passage in layout.passages:
        dress_passage(site, passage)
    weather(site)
    return site


def _designs(way: Way, piece: Design) -> dict[str, list[Design]]:
    """Those that each place in a shape may have. A place that has none is left out."""
    rooms = catalogue().rooms
    stops = designs_for(way.theme, _STOPS[way.kind]) if way.kind in _STOPS else []
    arena = tables().bosses[way.boss].arena if way.boss else ""
    return {
        "piece": [piece],
        "stop": [one for one in stops if way.stranger in ("", one.name)],
        "arena": [one for one in rooms if one.role is Role.ARENA and one.name == arena],
    }


def piece_at(address: Address) -> Design:
    """They are dealt to every way of nine depths at once, so that none is met twice there."""
    pieces, lap = designs_for("", Role.PIECE), (address.depth - 1) // LAST_DEPTH
    Random(f"endless/{address.seed}/pieces/{lap}").shuffle(pieces)
    undealt = list(pieces)
    for depth in range(lap * LAST_DEPTH + 1, address.depth + 1):
        dealt = []
        for way in ways_to(address.seed, depth, address.challenges):
            piece = next(one for one in [*undealt, *pieces] if _suits(one, way, depth))
            undealt = [one for one in undealt if one is not piece]
            dealt.append(piece)
    return dealt[address.way]


def _suits(piece: Design, way: Way, depth: int) -> bool:
    """The key is an elite's or a boss's own to hold."""
    return piece.depth <= depth and not (piece.holds_key and way.kind in (FIRST, ELITE, BOSS))
