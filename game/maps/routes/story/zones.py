"""Cuts a map into zones, within each of which the party walks freely whatever the story does."""

from collections import defaultdict
from collections.abc import Iterator

from game.core.grid import Square
from game.defs.conditions import listed_in
from game.defs.level import Fixture, Level, MapObject, at_peace
from game.engine.actions.talking import EARSHOT
from game.maps.routes.flood_fill import OBSTACLE, OPEN, WALL, FloodFill
from game.maps.routes.route import is_foe, is_furniture
from game.maps.routes.story.bypasses import easily_passed
from game.maps.routes.story.steps import Work


def is_for_anywhere(thing: MapObject) -> bool:
    return bool(dict(thing.settings).get("anywhere"))


def is_trodden(thing: MapObject) -> bool:
    """Whether stepping on it may move the story on."""
    if thing.fixture == Fixture.TRIGGER:
        return bool(thing.deed or thing.dialogue or thing.works) and not is_for_anywhere(thing)
    return thing.fixture == Fixture.GOAL and bool(listed_in(thing.deed) or thing.xp)


class Zones:
    """Squares make one zone if they touch, and the same doors, triggers and the like are on them."""

    def __init__(self, level: Level, work: Work) -> None:
        work.spend(level.width * level.height // 2)
        self._flood = flood = FloodFill(level.rows)
        self._zone_at: dict[int, int] = {}
        self.holders: list[tuple[MapObject, ...]] = []  # by zone, what may bar it or be set off in it
        self.borders: dict[tuple[int, int], None] = {}
        marked = self._mark(level, work)
        self._ground = bytes(flood.states)
        for area in flood.areas():
            self._zone_at |= dict.fromkeys(area, len(self.holders))
            self.holders.append(())
        for first in marked:
            if first not in self._zone_at:
                self._spread(first, marked)
        for index in marked:
            for other in self._beside(index):
                pair = self._zone_at[index], self._zone_at.get(other, -1)
                if pair[1] not in (-1, pair[0]):
                    self.borders[pair] = self.borders[pair[1], pair[0]] = None

    def _mark(self, level: Level, work: Work) -> dict[int, list[MapObject]]:
        flood, peaceful = self._flood, at_peace(level)
        for thing in level.objects:
            index = flood.index(thing.square)
            if thing.fixture == Fixture.DOOR:
                flood.states[index] = OPEN
            elif _is_solid(thing) and not (thing.after or thing.until) and flood.states[index] == OPEN:
                flood.states[index] = OBSTACLE
        marked: dict[int, list[MapObject]] = defaultdict(list)
        for thing in level.objects:
            stands_firm = thing.id in peaceful and not _is_only_a_fight(thing)
            if thing.fixture == Fixture.DOOR or stands_firm or _is_solid(thing) or is_trodden(thing):
                left, top, right, bottom = thing.area or (*thing.square, *thing.square)
                columns = range(max(0, left), min(level.width, right + 1))
                rows = range(max(0, top), min(level.height, bottom + 1))
                work.spend(4 * len(columns) * len(rows))
                for index in (flood.index((x, y)) for y in rows for x in columns):
                    if flood.states[index] == OPEN:
                        marked[index].append(thing)
        trodden = {index: on for index, things in marked.items() if (on := list(filter(is_trodden, things)))}
        doors = {index for index, things in marked.items() if any(one.fixture == Fixture.DOOR for one in things)}
        blocked = {index for index, things in marked.items() if not all(map(is_trodden, things))} - doors
        for index in list(easily_passed(level, flood, blocked, trodden, work)):
            marked[index] = trodden.get(index, [])
            if not marked[index]:
                del marked[index]
        for index, _things in marked.items():
            flood.states[index] = WALL if index in doors else OBSTACLE
        return dict(marked)

    def _spread(self, first: int, marked: dict[int, list[MapObject]]) -> None:
        self._zone_at[first], area = len(self.holders), [first]
        for index in area:
            for other in self._beside(index):
                if other not in self._zone_at and marked.get(other) == marked[first]:
                    self._zone_at[other] = len(self.holders)
                    area.append(other)
        self.holders.append(tuple(marked[first]))

    def _beside(self, index: int) -> Iterator[int]:
        """A step can't cut the corner of a wall or a door."""
        up, left, right, down = self._flood.steps[:4]
        yield from (index + up, index + left, index + right, index + down)
        for across in (left, right):
            for along in (up, down):
                if WALL not in (self._ground[index + across], self._ground[index + along]):
                    yield index + across + along

    def under(self, square: Square) -> list[int]:
        """Its zone or, if nobody can stand there, those beside it."""
        zone = self._zone_at.get(self._flood.index(square))
        return self.around(square) if zone is None else [zone]

    def around(self, square: Square) -> list[int]:
        index = self._flood.index(square)
        near = (index + step for step in (0, *self._flood.steps))
        return list(dict.fromkeys(self._zone_at[one] for one in near if one in self._zone_at))

    def in_earshot(self, square: Square) -> list[int]:
        """Those that are beside it, or on a clear straight line from it."""
        found = dict.fromkeys(self.under(square))
        for step in self._flood.steps:
            index = self._flood.index(square)
            for _ in range(EARSHOT):
                if index + step not in self._beside(index):
                    break
                index += step
                if index in self._zone_at:
                    found[self._zone_at[index]] = None
                if self._ground[index] == WALL:
                    break
        return list(found)


def _is_solid(thing: MapObject) -> bool:
    return is_furniture(thing) and not thing.passable


def _is_only_a_fight(monster: MapObject) -> bool:
    """Beating it changes nothing in the story, and every fight is taken to be won, so it bars no way."""
    return is_foe(monster) and not (monster.deed or monster.dialogue)
