"""Why a run got no further: the first obstacle on the least obstructed way from the party to a win."""

import heapq
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from game.core.grid import Square, Terrain
from game.defs.conditions import HAS, Term, listed_in, terms_for, terms_in
from game.defs.level import Fixture, Level, MapObject
from game.engine.ecs.components.common import Identity, Position
from game.engine.ecs.components.creatures import MONSTERS, Body, Condition, Mind, State, Statuses
from game.engine.ecs.components.story import Presence
from game.engine.ecs.components.things import Lock, Thing
from game.engine.items.inventory import key_name
from game.engine.story.standing import standing_of
from game.engine.systems.new_game import start_of
from game.maps.routes.flood_fill import OBSTACLE, OPEN, REACHED, WALL, FloodFill
from game.maps.routes.route import is_foe, keys_in
from game.session.game import Game
from game.sim.scoring.awaited import awaited, where_given
from game.sim.scoring.map_tally import Obstacle, StuckRun
from game.sim.scoring.places import level_id

# A door was surely meant to be passed. A boulder may have been, and a pit is the last thing to blame.
_DOOR_COST, _THING_COST, _PIT_COST, _ROCK_COST = 1, 10, 100, 10_000
Parts = dict[type, Any]  # one entity's components


class _Bar(NamedTuple):
    """One square that can't be walked through."""

    source: str
    square: Square
    parts: Parts | None = None  # of the thing that blocks it; None for the terrain
    waiting: MapObject | None = None  # an exit that isn't there yet


class _Lack(NamedTuple):
    source: str
    square: Square
    lacking: str
    detail: str


def why_stuck(game: Game, atlas: Callable[[str], Level], seed: int) -> tuple[Obstacle, StuckRun]:
    world = game.world
    here, survey = world.creatures[world.party.leader].square, _Survey(game, atlas)
    if world.fighting:
        foes = dict.fromkeys(world.creatures[one].name for one in world.turns.order if world.creatures[one].hostile)
        lack = _Lack(world.level.source, here, "an end to the fight", f"It went on and on against {', '.join(foes)}.")
    else:
        lack = survey.first_lack(world.level.source, here)
    place = level_id(survey.level(lack.source))
    is_fixed = bool(place.file) and not world.fighting
    obstacle = Obstacle(place, lack.lacking, lack.square if is_fixed else None)
    return obstacle, StuckRun(seed, lack.square, lack.detail, level_id(world.level).title, here)


class _Survey:
    """The maps as the party left them. Those that it never saw are taken to have every door open."""

    def __init__(self, game: Game, atlas: Callable[[str], Level]) -> None:
        self._atlas, self._party, self._catalog = atlas, game.world.party, game.world.rules.catalog
        self._levels = {level.source: level for level in game.journey.levels()}
        with game.world as world:
            self._standing = standing_of(world)
            states = {source: left.entities for source, left in game.journey.visited.items()}
            states[world.level.source] = [list(parts) for parts in world.everything().values()]
        self._entities: dict[str, list[Parts]] = {
            source: [{type(part): part for part in parts} for parts in entities] for source, entities in states.items()
        }
        self._floods: dict[str, FloodFill] = {}
        self._blockers: dict[str, dict[Square, Parts]] = {}

    def level(self, source: str) -> Level:
        if source not in self._levels:
            self._levels[source] = self._atlas(source)
        return self._levels[source]

    def first_lack(self, source: str, start: Square) -> _Lack:
        """Spreads over the maps, passing the cheapest obstacle whenever it can go no further."""
        serial = count()
        pending: list[tuple[int, int, str, Square, _Bar | None]] = [(0, next(serial), source, start, None)]
        ends: dict[str, dict[Square, str]] = {}
        not_yet: _Lack | None = None  # of an ending that waits for the story
        while pending:
            cost, _, at, square, first_bar = heapq.heappop(pending)
            if not_yet and cost >= _THING_COST:
                break
            flood = self._flood(at)
            if flood.states[flood.index(square)] == REACHED:
                continue
            if at not in ends:
                ends[at] = self._ends(at)
            reached = dict.fromkeys(map(flood.square, flood.spread(flood.index(square))))
            waiting = self._absent_exits(at)
            for end in filter(ends[at].__contains__, reached):
                if end not in waiting:
                    return self._explain(first_bar, at, end, ends[at][end])
                not_yet = not_yet or self._explain(first_bar or waiting[end], at, end, ends[at][end])
            for stairs, to, arrival in self._ways_on(at, reached):
                price = _DOOR_COST * (stairs in waiting)
                heapq.heappush(pending, (cost + price, next(serial), to, arrival, first_bar or waiting.get(stairs)))
            for price, bar in self._bars_round(at, reached):
                heapq.heappush(pending, (cost + price, next(serial), at, bar.square, first_bar or bar))
        detail = "No exit ends the game, and no map is won by beating its monsters."
        return not_yet or _Lack(source, start, "a way to win", detail)

    def _absent_exits(self, source: str) -> dict[Square, _Bar]:
        exits = [one for one in self.level(source).objects if one.fixture == Fixture.EXIT]
        there = {one.square for one in exits if self._standing.allows(one.after, one.until)}
        return {one.square: _Bar(source, one.square, waiting=one) for one in exits if one.square not in there}

    def _flood(self, source: str) -> FloodFill:
        if source not in self._floods:
            flood = self._floods[source] = FloodFill(self.level(source).rows)
            blockers = filter(self._blocks, self._entities.get(source, ()))
            self._blockers[source] = {parts[Position].square: parts for parts in blockers}
            for placed in self.level(source).objects:
                if placed.fixture == Fixture.DOOR:
                    flood.states[flood.index(placed.square)] = OPEN
            for square, parts in self._blockers[source].items():
                flood.states[flood.index(square)] = WALL if _is_a_door(parts) else OBSTACLE
        return self._floods[source]

    def _blocks(self, parts: Parts) -> bool:
        if Thing not in parts:
            peace = parts[Statuses].active.get(Condition.PEACEFUL) if Mind in parts else None
            return peace is not None and not peace.detail and parts[Body].state is State.UP
        thing, lock = parts[Thing], parts.get(Lock)
        if thing.fixture != Fixture.DOOR or not thing.blocks:
            return bool(thing.blocks)
        return thing.concealed or (lock is not None and lock.locked and lock.key not in self._party.keys)

    def _ends(self, source: str) -> dict[Square, str]:
        """Where the game can be won on this level, and what is there."""
        level = self.level(source)
        if exits := [placed for placed in level.objects if placed.fixture == Fixture.EXIT]:
            return {placed.square: "the exit" for placed in exits if self._destination(source, placed) is None}
        if source not in self._entities:
            return {placed.square: placed.monster.name for placed in level.objects if placed.monster and is_foe(placed)}
        return {
            parts[Position].square: parts[Identity].name
            for parts in self._entities[source]
            if Mind in parts and parts[Body].side == MONSTERS and not (parts[Mind].beaten or parts[Mind].inert)
        }

    def _destination(self, source: str, way: MapObject) -> tuple[str, Square | None] | None:
        """None if the exit wins the game."""
        trail = self._party.trail
        sources = [place.source for place in trail]
        if way.back:
            behind = trail[: sources.index(source)] if source in sources else trail
            if behind or source not in self._entities:
                return (behind[-1].source, behind[-1].square) if behind else (source, way.square)
        return (way.to, None) if way.to else None

    def _ways_on(self, source: str, reached: dict[Square, None]) -> Iterator[tuple[Square, str, Square]]:
        """Each exit's square, and where it leads."""
        for placed in self.level(source).objects:
            if placed.square in reached and placed.fixture == Fixture.EXIT:
                to, square = self._destination(source, placed) or (source, placed.square)
                objects = self.level(to).objects
                stairs = [one.square for one in objects if one.to == source]
                yield placed.square, to, square or next(iter(stairs), start_of(self.level(to)))

    def _bars_round(self, source: str, reached: dict[Square, None]) -> Iterator[tuple[int, _Bar]]:
        level, flood = self.level(source), self._floods[source]
        beside = (near for x, y in reached for near in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)))
        for x, y in dict.fromkeys(beside):
            if 0 <= x < level.width and 0 <= y < level.height and flood.states[flood.index((x, y))] != REACHED:
                if parts := self._blockers[source].get((x, y)):
                    price = _DOOR_COST if _is_a_door(parts) or Presence in parts or Mind in parts else _THING_COST
                else:
                    price = _PIT_COST if level.rows[y][x] in (Terrain.PIT, Terrain.LAVA) else _ROCK_COST
                yield price, _Bar(source, (x, y), parts)

    def _explain(self, bar: _Bar | None, end_source: str, end: Square, what: str) -> _Lack:
        if bar is None:
            detail = f"The way to {what} is open, but the bot did not finish there."
            return _Lack(end_source, end, "nothing but a better bot", detail)
        source, (x, y), parts, placed = bar
        beyond = f"{what} at {self._where(end_source, end, source)}"
        if parts:
            placed = next((one for one in self.level(source).objects if one.id == parts[Identity].map_id), None)
        if placed and (term := awaited(placed, self._standing)):
            given = where_given(term, self._all_objects(), self._catalog, partial(self._where, seen_from=source))
            detail = f"The {placed.fixture} at {placed.square} waits for it, on the way to {beyond}. {given}"
            return _Lack(source, bar.square, f'the condition "{term}"', detail.strip())
        if parts and Mind in parts:
            detail = f"It is at peace, and lets nobody by on the way to {beyond}."
            return _Lack(source, bar.square, f"a way past {parts[Identity].name}", detail)
        if parts is None:
            is_pit = self.level(source).rows[y][x] in (Terrain.PIT, Terrain.LAVA)
            lacking = "a way over the pit" if is_pit else "a way through the wall"
            return _Lack(source, bar.square, lacking, f"No other way leads to {beyond}.")
        name, thing, lock = parts[Identity].name, parts[Thing], parts.get(Lock)
        if thing.fixture != Fixture.DOOR:
            return _Lack(source, bar.square, f"a way past the {thing.fixture}", f"{name} blocks the way to {beyond}.")
        levers = [placed for placed in self.level(source).objects if parts[Identity].map_id in placed.works]
        difficulty = "" if thing.dc is None else f" Its DC is {thing.dc}."
        if thing.concealed and not levers:
            return _Lack(source, bar.square, "finding the secret door", f"It hides the way to {beyond}.{difficulty}")
        if lock and lock.key and lock.locked:
            return _Lack(source, bar.square, f"the {key_name(lock.key)}", self._where_key_is(lock.key, source))
        if levers:
            return _Lack(source, bar.square, "a pull of the lever", f"The lever is at {levers[0].square}.")
        return _Lack(source, bar.square, "a way to open the lock", f"The door has no key.{difficulty}")

    def _where(self, source: str, square: Square, seen_from: str) -> str:
        return f"{square}" if source == seen_from else f"{square} on {level_id(self.level(source)).title}"

    def _all_objects(self) -> Iterator[tuple[str, MapObject]]:
        """Of the levels known so far, and of all the drawn maps that they lead to."""
        sources = list(self._levels)
        for source in sources:
            for placed in self.level(source).objects:
                yield source, placed
                if placed.to and placed.to not in sources and level_id(self.level(source)).file:
                    sources.append(placed.to)

    def _where_key_is(self, key: str, door_source: str) -> str:
        source, holder = next(((at, one) for at, one in self._all_objects() if key in keys_in(one)), ("", None))
        if holder is None:
            where = partial(self._where, seen_from=door_source)
            given = where_given(Term(HAS, f"key:{key}"), self._all_objects(), self._catalog, where)
            return given or "Nothing on these maps gives that key."
        if holder.fixture == Fixture.QUEST:
            return self._why_no_reward(source, holder, door_source)
        place = self._where(source, holder.square, door_source)
        if holder.monster:
            return f"{holder.monster.name} carries it, and is placed at {place}."
        return f"It lies at {place}." if holder.fixture == Fixture.KEY else f"The {holder.fixture} at {place} has it."

    def _why_no_reward(self, source: str, quest: MapObject, door_source: str) -> str:
        reward = f'It is the reward of the quest "{quest.name or quest.deed}" on {level_id(self.level(source)).title}'
        asked = [*(Term("", deed) for deed in listed_in(quest.deed)), *terms_in(quest.after), *terms_for(quest.wants)]
        undone = sorted(term for term in asked or [Term("", "")] if not self._standing.meets(term))
        if not undone:
            return f"{reward}. The deed is done, but the party never claimed the reward."
        lack = f'{reward}, which lacks {"" if undone[0].kind or undone[0].negated else "the deed "}"{undone[0]}".'
        given = where_given(undone[0], self._all_objects(), self._catalog, partial(self._where, seen_from=door_source))
        return f"{lack} {given or 'Nothing on these maps is that deed.'}"


def _is_a_door(parts: Parts) -> bool:
    return Thing in parts and parts[Thing].fixture == Fixture.DOOR
