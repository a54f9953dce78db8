"""Fills an empty map with monsters and treasure for a depth."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from game.content.monsters import build_monster
from game.core.errors import InputError
from game.core.field_of_view import FARTHEST_SIGHT, field_of_view
from game.core.grid import Square, Terrain, around, distance, grid_of
from game.defs.catalog import Catalog
from game.defs.heroes import MOST_HEROES
from game.defs.level import Fixture, Level, MapObject
from game.defs.monsters import Monster
from game.maps.routes.route import Route

SAFE_RADIUS = 7  # round the start, where the map has room for it
_GROUP_GAP = 6
_SQUARES_A_GROUP = 70
_MOST_GROUPS = 200
_LEAST_FOR_A_BOSS = 150  # squares
_LEAST_TO_HIDE_IN = 20  # squares
_GOLD_A_DEPTH = 10
_RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))

_STANDING_ROOM = Terrain.FLOOR + Terrain.GRASS + Terrain.OIL + Terrain.ICE + Terrain.RUBBLE


def stock(level: Level, depth: int, seed: int, catalog: Catalog) -> Level:
    """Adds monsters if the map has none, and chests if it has no treasure. What its maker placed stays."""
    deepest = len(catalog.defaults.ladder)
    if not 1 <= depth <= deepest:
        raise InputError(f"--stock {depth} is not a depth. Choose one from 1 to {deepest}.")
    present = {thing.fixture for thing in level.objects}
    stocker = _Stocker(level, depth, Random(f"stock/{seed}"), catalog)
    if Fixture.MONSTER not in present:
        stocker.add_monsters()
    if not present & {Fixture.CHEST, Fixture.ITEM}:
        stocker.add_chests()
    return replace(level, objects=level.objects + tuple(stocker.added), depth=depth)


class _Stocker:
    def __init__(self, level: Level, depth: int, random: Random, catalog: Catalog) -> None:
        self.depth, self.random, self.catalog = depth, random, catalog
        self.rung = catalog.defaults.ladder[depth - 1]
        self.added: list[MapObject] = []
        self.ids = count(max(thing.id for thing in level.objects) + 1)
        start = next(thing.square for thing in level.objects if thing.fixture == Fixture.START)
        # Keys from earlier maps are taken for granted, as they are when the map is loaded.
        reachable = Route(level, {thing.key for thing in level.objects}).squares()
        self.taken = {thing.square for thing in level.objects}
        self.ground = set(reachable)
        safe = min(SAFE_RADIUS, max(distance(square, start) for square in reachable) // 2)
        self.far = [
            (x, y)
            for x, y in reachable
            if distance((x, y), start) > safe and level.rows[y][x] in _STANDING_ROOM and (x, y) not in self.taken
        ]
        self.grid = grid_of(level.rows)
        self.doors = frozenset(thing.square for thing in level.objects if thing.fixture == Fixture.DOOR)
        party = self.ground.intersection(around(start, 2))
        in_view = {square for place in party for square in self._in_sight(place)}
        if len(hidden := [square for square in self.far if square not in in_view]) >= _LEAST_TO_HIDE_IN:
            self.far = hidden
        self.free = set(self.far)
        self.lairs = self._choose_lairs(min(_MOST_GROUPS, max(1, len(reachable) // _SQUARES_A_GROUP)))
        self.has_boss = len(reachable) >= _LEAST_FOR_A_BOSS

    def _choose_lairs(self, wanted: int) -> list[Square]:
        """Out of each other's sight, so that they fight apart. The first is at the far end of the map."""
        lairs = self.far[-1:]
        watched = {square for lair in lairs for square in self._in_sight(lair)}
        for square in self.random.sample(self.far, min(len(self.far), wanted * 20)):
            if (
                len(lairs) < wanted
                and square not in watched
                and all(distance(square, lair) >= _GROUP_GAP for lair in lairs)
            ):
                lairs.append(square)
                watched |= self._in_sight(square)
        return lairs

    def _in_sight(self, square: Square) -> frozenset[Square]:
        return field_of_view(self.grid, self.doors, square, FARTHEST_SIGHT)

    def add_monsters(self) -> None:
        for number, lair in enumerate(self.lairs):
            group = [self._boss()] if number == 0 and self.has_boss else self._group()
            for monster, square in zip(group, self._near(lair), strict=False):
                self._place(Fixture.MONSTER, square, monster=monster)

    def add_chests(self) -> None:
        for number, lair in enumerate(self.lairs):
            square = next(filter(self._out_of_the_way, self._near(lair)), None)
            if square and number % 2 == 0:
                gold = self.random.randint(_GOLD_A_DEPTH, 2 * _GOLD_A_DEPTH) * self.depth
                hoard = "notable" if number == 0 and self.has_boss else ""
                items = (self.random.choice(self.catalog.defaults.chest_items),)
                self._place(Fixture.CHEST, square, gold=gold * (3 if hoard else 1), hoard=hoard, items=items)

    def _boss(self) -> Monster:
        weight, ac, die = self.rung.boss_numbers
        return build_monster({"kind": self.rung.boss, "weight": weight, "ac": ac, "die": die}, self.catalog)

    def _group(self) -> list[Monster]:
        """One for each hero, of kinds from about this depth. None outweighs the ladder's regular by much."""
        weight, ac, die = self.rung.regular
        wanderers = [kind for kind in self.catalog.bestiary.values() if 0 < kind.depth <= self.depth]
        deepest = max(kind.depth for kind in wanderers)
        kinds = [kind for kind in wanderers if kind.depth >= deepest - 1]
        pair = self.random.choices(kinds, k=2)
        pair = [replace(kind, weight=weight, ac=ac, die=die) if kind.weight > weight * 1.3 else kind for kind in pair]
        return [replace(pair[place // 3], party=place + 1) for place in range(MOST_HEROES)]

    def _near(self, lair: Square) -> Iterator[Square]:
        """Free squares a few steps from the lair, nearest first."""
        order = [lair]
        for x, y in order:
            if (x, y) in self.free:
                yield x, y
            steps = [(x + dx, y + dy) for dx, dy in _RING[1::2]]
            order += [step for step in steps if step in self.ground and step not in order and distance(step, lair) <= 3]

    def _out_of_the_way(self, square: Square) -> bool:
        """By a wall, with nothing beside it but monsters, and with the open squares round it in one piece."""
        ring = [(square[0] + dx, square[1] + dy) for dx, dy in _RING]
        is_open = [other in self.ground for other in ring]
        arcs = sum(is_open[index] and not is_open[index - 1] for index in range(len(ring)))
        return arcs == 1 and any(is_open[1::2]) and self.taken.isdisjoint(ring)

    def _place(self, fixture: str, square: Square, **details: Any) -> None:
        self.free.discard(square)
        if fixture == Fixture.CHEST:
            self.taken.add(square)
        self.added.append(MapObject(fixture, square, next(self.ids), **details))
