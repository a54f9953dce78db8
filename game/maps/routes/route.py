"""Plays a map in outline: where can the party get to, with the keys, levers and quests that it finds on the way?"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import replace

from game.core.grid import Square, Terrain
from game.defs.conditions import ALL, listed_in, terms_in
from game.defs.level import WORKERS, Fixture, Level, MapObject
from game.engine.ecs.object_kind import Footprint
from game.engine.objects.kinds.registry import OBJECT_KINDS
from game.maps.routes.flood_fill import OBSTACLE, OPEN, REACHED, WALL, FloodFill


def is_furniture(thing: MapObject) -> bool:
    return OBJECT_KINDS[thing.fixture].footprint is Footprint.FURNITURE


def is_ornament(thing: MapObject) -> bool:
    return OBJECT_KINDS[thing.fixture].may_be_out_of_reach


def keys_in(thing: MapObject) -> list[str]:
    """The keys that it can give the party. A shop sells only gear."""
    return [] if thing.fixture == Fixture.PERSON else keys_listed(thing)


def keys_listed(thing: MapObject) -> list[str]:
    loot = thing.monster.drops if thing.monster else thing.items
    held = [entry.removeprefix("key:") for entry in loot if entry.startswith("key:")]
    return [thing.key] if thing.fixture == Fixture.KEY else held


def deed_of(thing: MapObject) -> str:
    """What reaching, opening or defeating it counts as, if anything."""
    counts = is_foe(thing) or thing.fixture in (Fixture.GOAL, Fixture.CHEST)
    return thing.deed if counts else ""


def is_foe(thing: MapObject) -> bool:
    """An inert monster never counts as defeated."""
    return thing.monster is not None and not thing.monster.inert


def deeds_asked(quest: MapObject) -> set[str]:
    """A quest with no deed asks for "", which is never done."""
    return {quest.deed, quest.after or quest.deed}


def has_story(level: Level) -> bool:
    """Whether more than keys, levers and plain quests decide where the party can go."""
    return any(map(_moves_a_story, level.objects))


def _moves_a_story(thing: MapObject) -> bool:
    if thing.fixture == Fixture.QUEST:
        terms = terms_in(thing.after)
        is_plain = len(terms) <= 1 and not any(term.kind or term.negated or ALL in term.name for term in terms)
        return bool(thing.until or thing.wants or thing.done or not is_plain or listed_in(thing.deed)[1:])
    if thing.fixture in WORKERS and (thing.deed or (thing.fixture == Fixture.TRIGGER and thing.works)):
        return True
    return bool(thing.after or thing.until or thing.dialogue or listed_in(thing.deed)[1:])


def in_flight(level: Level) -> Level:
    crossed = str.maketrans(dict.fromkeys(Terrain.PIT + Terrain.LAVA, Terrain.FLOOR.value))
    return replace(level, rows=tuple(row.translate(crossed) for row in level.rows))


class Route:
    def __init__(
        self,
        level: Level,
        carried: Iterable[str] = (),
        best_roll: float = math.inf,
        deeds: Iterable[str] = (),
        forces: bool = False,
    ) -> None:
        """`carried` and `deeds` are the keys and the deeds from other maps.

        Whatever waits for a story lets the party by. With `forces` so does every lock, once all else has been tried.
        """
        self._best_roll = best_roll
        self.keys = set(carried)
        self.deeds = set(deeds)
        self.keys_found: set[str] = set()  # on this map
        self.deeds_done: set[str] = set()  # on this map
        self.reached: set[int] = set()  # the ids of what the party can stand on or use
        self.opened: set[int] = set()
        self.in_the_way: set[int] = set()  # furniture that the party must squeeze past
        self._flood = FloodFill(level.rows)
        self._order: list[int] = []
        # By levers. When a trigger fires is a matter of the story.
        self._worked = {target for one in level.objects if one.fixture == Fixture.TRIGGER for target in one.works}
        self._locks: dict[str | int, list[MapObject]] = defaultdict(list)  # by key, and by id
        self._quests: dict[str | int | None, list[MapObject]] = defaultdict(list)  # by deed, and by giver's id
        self._people = {thing.id for thing in level.objects if thing.fixture == Fixture.PERSON}
        self._near: dict[int, list[MapObject]] = defaultdict(list)  # what each square gives access to
        self._standing: dict[int, int] = {}  # the furniture on open ground, by square
        self._met: deque[MapObject] = deque()
        self._obstacles: deque[int] = deque()
        self._behind: dict[int, int | None] = {}  # for each obstacle's square, the one passed to get to it
        self._passing: int | None = None
        self._levered = {target for thing in level.objects for target in thing.works}
        for thing in level.objects:
            self._lay_out(thing)
        self._enter(self._flood.index(next(thing.square for thing in level.objects if thing.fixture == Fixture.START)))
        self._explore()
        if forces:
            self._passing = None
            self._worked.update(thing.id for thing in level.objects)
            self._met.extend(one for one in level.objects if one.id in self.reached and one.id not in self.opened)
            self._explore()

    def squares(self) -> list[Square]:
        """Every square reached, roughly in the order that the party gets there."""
        return [self._flood.square(index) for index in self._order]

    def has_room(self, wanted: int, taken: Iterable[Square]) -> bool:
        busy = set(map(self._flood.index, taken))
        return len(set(self._order[: wanted + len(busy)]) - busy) >= wanted

    def _is_barred(self, thing: MapObject) -> bool:
        """Whether it must wait for a key or a lever."""
        if thing.id in self._worked or (thing.fixture == Fixture.DOOR and (thing.after or thing.until)):
            return False
        if thing.dc is None:
            unpickable = bool(thing.key) or thing.id in self._levered
        else:
            unpickable = thing.dc > self._best_roll
            if unpickable and thing.secret:
                return True
        return thing.locked and unpickable and thing.key not in self.keys

    def _lay_out(self, thing: MapObject) -> None:
        if thing.fixture == Fixture.QUEST:  # where it is drawn means nothing
            if thing.target in self._people:
                self._quests[thing.target].append(thing)
                for deed in deeds_asked(thing):
                    self._quests[deed].append(thing)
            return
        flood, index = self._flood, self._flood.index(thing.square)
        if thing.fixture == Fixture.DOOR:
            flood.states[index] = WALL
        elif is_furniture(thing) and flood.states[index] == OPEN and not (thing.after or thing.until):
            flood.states[index] = OBSTACLE
            self._standing[index] = thing.id
        for step in (0, *flood.steps) if is_furniture(thing) or thing.fixture == Fixture.DOOR else (0,):
            self._near[index + step].append(thing)
        if self._is_barred(thing):
            self._locks[thing.key].append(thing)
            self._locks[thing.id].append(thing)

    def _explore(self) -> None:
        """Squeezes past furniture only when there is nothing else left to do."""
        while self._met or self._obstacles:
            if self._met:
                self._use(self._met.popleft())
            elif self._flood.states[index := self._obstacles.popleft()] == OBSTACLE:
                self._passing = index
                self._enter(index)

    def _enter(self, start: int) -> None:
        reached = self._flood.spread(start)
        self._order += reached
        for index in filter(self._near.__contains__, reached):
            self._met.extend(self._near[index])

    def _use(self, thing: MapObject) -> None:
        index = self._flood.index(thing.square)
        if thing.id not in self.reached:
            self.reached.add(thing.id)
            if not is_ornament(thing):
                self._note_passing()
        if index in self._standing and index not in self._behind and self._flood.can_enter(index):
            self._behind[index] = self._passing
            self._obstacles.append(index)
        if self._is_barred(thing):
            return
        if thing.id not in self.opened:
            self.opened.add(thing.id)
            self._take(thing)
        if thing.fixture == Fixture.DOOR and self._flood.states[index] != REACHED and self._flood.can_enter(index):
            self._note_passing()
            self._enter(index)

    def _take(self, thing: MapObject) -> None:
        gains: list[str | int] = list(keys_in(thing))
        self.keys.update(keys_in(thing))
        self.keys_found.update(keys_in(thing))
        self._worked.update(thing.works)
        gains += thing.works
        self._met.extend(lock for gain in gains for lock in self._locks.pop(gain, ()) if lock.id in self.reached)
        if deed := deed_of(thing):
            self.deeds.add(deed)
            self.deeds_done.add(deed)
            self._collect_rewards(self._quests.pop(deed, ()))
        self._collect_rewards(self._quests.pop(thing.id, ()))

    def _collect_rewards(self, quests: Iterable[MapObject]) -> None:
        for quest in quests:
            if quest.id not in self.opened and quest.target in self.reached and deeds_asked(quest) <= self.deeds:
                self.opened.add(quest.id)
                self._take(quest)

    def _note_passing(self) -> None:
        index = self._passing
        while index is not None and self._standing[index] not in self.in_the_way:
            self.in_the_way.add(self._standing[index])
            index = self._behind[index]
