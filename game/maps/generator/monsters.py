"""Monsters by a weight budget: in each fight, every hero meets the depth's regular weight."""

import math

from game.content.catalog import shipped_catalog
from game.content.monsters import HEAVIEST
from game.core.grid import Square
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture
from game.defs.monsters import Monster
from game.defs.weights import build_of
from game.maps.generator.floor_plan.designs import Role
from game.maps.generator.floor_plan.geometry import gap
from game.maps.generator.floor_plan.rooms import Room, steps_from
from game.maps.generator.locks import Locks, key_name
from game.maps.generator.site import Site

_KINDS_A_FIGHT = 6  # to choose from
_PATROLLER = 3  # the third of a group walks a round
_SQUARES_A_FIGHT = 490  # five on a map of the usual size
_POUNDS_A_DEPTH = 130  # added to a regular, past the ladder
_RECURRING_BOSSES = 4  # the ladder's last, who take turns below it
_RIVAL_BOSSES = 2  # the heaviest of a theme's that fit
_RIVAL_BANDS = 2
_FIXED_BOSSES = ("troll", "dragon")
_NEAR_ENOUGH = 0.2  # a kind within this share of the weight wanted is used as it is
_ELBOW_ROOM = 5  # squares between a door and those who wait behind it
_DEN_BEASTS = ("bear", "ogre", "tiger", "spider")
_FRAILEST_HP, _HP_A_DEPTH = 9, 4  # what the frailest hero of a party may be expected to have
_RARELY = 1.6  # standard deviations above the mean, which about one blow in twenty passes
_SMALLEST_DIE = 4


def regular_weight(depth: int) -> int:
    ladder = shipped_catalog().defaults.ladder
    past = max(0, depth - len(ladder))
    return min(HEAVIEST, ladder[depth - past - 1].regular[0] + past * _POUNDS_A_DEPTH)


def boss_of(depth: int) -> tuple[str, int, int, int]:
    """Its kind, weight, AC and die. Past the ladder, bosses grow as regulars do."""
    ladder = shipped_catalog().defaults.ladder
    past = depth - len(ladder)
    rung = ladder[depth - 1 if past <= 0 else (past - 1) % _RECURRING_BOSSES - _RECURRING_BOSSES]
    weight, ac, die = rung.boss_numbers
    return rung.boss, min(HEAVIEST, weight * regular_weight(depth) // rung.regular[0]), ac, die


def fair_die(die: int, hit_dice: int, depth: int) -> int:
    """The die, or a smaller one if so many of them would often kill an unhurt hero of that depth in one blow."""
    while die > _SMALLEST_DIE:
        mean, spread = hit_dice * (die + 1) / 2, math.sqrt(hit_dice * (die * die - 1) / 12)
        if mean + _RARELY * spread < _FRAILEST_HP + _HP_A_DEPTH * depth:
            break
        die -= 2
    return die


def choose_fights(site: Site, locks: Locks) -> list[Room]:
    """The keys are guarded. The other fights are spread out, away from the entrance and the lair."""
    layout, random = site.layout, site.random
    rooms = [room for room in layout.rooms if room.role is Role.ROOM and not room.design.quiet]
    random.shuffle(rooms)
    fights = [room for room in rooms if any(room is seal.keepers[0] for seal in locks.seals)]
    busy = [steps_from(room) for room in (layout.the(Role.ENTRANCE), layout.the(Role.LAIR), *fights)]
    while len(fights) < min(len(rooms), round(layout.width * layout.height / _SQUARES_A_FIGHT)):
        rest = (room for room in rooms if room not in fights)
        fights.append(max(rest, key=lambda room: min(steps[room] for steps in busy)))
        busy.append(steps_from(fights[-1]))
    return fights


def add_monsters(site: Site, guarded: list[Room]) -> None:
    for number, room in enumerate(guarded):
        bands = _bands(site) if number % 2 else []
        band = site.random.choice(bands) if bands else []
        _add_group(site, room, _kinds(site, native=number % 3 != 2), band)
    for room in site.layout.rooms:
        for square in room.marked("B"):
            _add_boss(site, room, square)
        for square in room.marked("M"):
            _add(
                site,
                square,
                shipped_catalog().bestiary["mimic"],
                regular_weight(site.depth) * 3 // 2,
                name="Mimic",
                scales=True,
            )
        for square in room.marked("Z"):
            beast = shipped_catalog().bestiary[site.random.choice(_DEN_BEASTS)]
            _add(site, square, beast, regular_weight(site.depth) * 2, asleep=True, scales=True)


def _kinds(site: Site, native: bool) -> list[Monster]:
    """The deepest that wander this high: of the theme's own, or of all."""
    regular = regular_weight(min(site.depth, len(shipped_catalog().defaults.ladder)))
    met = [
        kind
        for kind in shipped_catalog().bestiary.values()
        if 0 < kind.depth <= site.depth + 1 and kind.weight <= regular * 1.5
    ]
    fitting = [kind for kind in met if kind.weight >= regular / 8]
    natives = [kind for kind in fitting if kind.kind in site.theme.monsters]
    return sorted(natives if native and natives else fitting, key=lambda kind: -kind.depth)[:_KINDS_A_FIGHT]


def _bands(site: Site) -> list[list[Monster]]:
    """The deepest of the theme's whose members all come this high."""
    bands = [[shipped_catalog().bestiary[kind] for kind in band] for band in site.theme.bands]
    met = [band for band in bands if all(kind.depth <= site.depth for kind in band)]
    return sorted(met, key=lambda band: -max(kind.depth for kind in band))[:_RIVAL_BANDS]


def _add_group(site: Site, room: Room, kinds: list[Monster], band: list[Monster]) -> None:
    """The band, or with none a mix of the kinds, in which beasts keep to their own.

    In a mix, the second and fourth heroes may meet a pair at half the weight.
    """
    random, share = site.random, regular_weight(site.depth)
    leader = random.choice([kind for kind in kinds if not kind.invisible] or kinds)
    friends = [leader] if leader.animal else [kind for kind in kinds if not kind.animal]
    spots, asleep = site.ground_of(room), room.design.sleepy and random.random() < 0.6
    doors = room.thresholds()
    spots.sort(key=lambda square: gap(square, room.centre) - min(_ELBOW_ROOM, *(gap(square, door) for door in doors)))
    spots.sort(key=site.covers["water"].__contains__)
    for party in range(1, MOST_HEROES + 1):
        kind = random.choice(friends) if party > 1 else leader
        count = 2 if party % 2 == 0 and kind.weight * 2 <= share and random.random() < 0.5 else 1
        if band:
            kind, count = band[party - 1], 1
        for _ in range(min(count, len(spots))):
            details: dict[str, object] = {"party": party} | ({"asleep": True} if asleep else {})
            if party == _PATROLLER and not (asleep or kind.animal or band):
                details |= _patrol(site, room)
            _add(site, spots.pop(random.randrange(min(12, len(spots)))), kind, share // count, **details)


def _patrol(site: Site, room: Room) -> dict[str, object]:
    """A round into the next room, if the way there has no door."""
    doors = {piece.square for piece in site.pieces if piece.fixture == Fixture.DOOR}
    for passage in room.passages:
        other, is_open = passage.beyond(room), doors.isdisjoint(port.square for port in passage.ends.values())
        if is_open and other.role is Role.ROOM and not other.design.quiet:
            stop = min(site.ground_of(other), key=lambda square: gap(square, other.centre))
            return {"target": site.add(Fixture.WAYPOINT, stop)}
    return {}


def _add_boss(site: Site, lair: Room, square: Square) -> None:
    kind, weight, ac, die = boss_of(site.depth)
    details: dict[str, object] = {"name": site.boss, "weight": float(weight), "ac": ac, "scales": True}
    if kind not in _FIXED_BOSSES:
        kind, details["behaviour"] = site.random.choice(_bosses(site, weight)), "boss"
    details["die"] = fair_die(die, build_of(weight, shipped_catalog().bestiary[kind].boss_dice).hit_dice, site.depth)
    site.add(Fixture.MONSTER, square, 0, kind=kind, drops=f"key:{key_name(site.depth, 0)}", **details)
    if kind not in _FIXED_BOSSES:
        guard = site.random.choice(_kinds(site, native=True))
        for party, post in enumerate(lair.marked("m"), MOST_HEROES - 1):
            _add(site, post, guard, regular_weight(site.depth) // 2, party=party)


def _bosses(site: Site, weight: int) -> list[str]:
    """A heavy kind's tricks are too much for a shallow party, so it waits for a depth that wants its weight."""
    kinds = sorted(site.theme.bosses, key=lambda kind: shipped_catalog().bestiary[kind].weight)
    return [kind for kind in kinds if shipped_catalog().bestiary[kind].weight <= weight][-_RIVAL_BOSSES:] or kinds[:1]


def _add(site: Site, square: Square, kind: Monster, weight: int, **details: object) -> None:
    """A kind that is far from the weight wanted is scaled to it, and its name says so."""
    ratio = weight / kind.weight
    if abs(ratio - 1) > _NEAR_ENOUGH:
        details["weight"] = float(min(HEAVIEST, weight))
    if (die := fair_die(kind.die, build_of(weight, kind.boss_dice).hit_dice, site.depth)) != kind.die:
        details["die"] = die
    if ratio < 0.6 or ratio > 1.6:
        ranks = ("Young", "Great", "Giant") if kind.animal else ("Lesser", "Greater", "Dread")
        details.setdefault("name", f"{ranks[(ratio > 1) + (ratio > 3)]} {kind.name.lower()}")
    site.add(Fixture.MONSTER, square, 0, kind=kind.kind, **details)
