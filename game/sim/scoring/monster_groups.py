"""Which of a level's monsters would fight together."""

from collections import deque

from game.core.grid import DIRECTIONS, Square, Terrain
from game.defs.conditions import SETTLED, terms_in
from game.defs.level import Fixture, Level, MapObject, at_peace
from game.engine.senses.alarm import SHOUT

_ROCK = Terrain.WALL + Terrain.ORE


def lairs(level: Level, party_size: int, whole_bands: bool = False) -> list[list[MapObject]]:
    """Those that wait for different things come at different times, and a band at peace keeps out of others' fights.

    A band's wave is one group however it is spread out. With `whole_bands`, so are all its waves together.
    """
    bands: dict[object, list[MapObject]] = {}
    waves: dict[object, list[MapObject]] = {}
    peaceful = at_peace(level)
    for placed in level.objects:
        if placed.monster is None or placed.monster.party > party_size or placed.monster.inert:
            continue
        moment = frozenset(term for term in terms_in(placed.after) if term.kind not in SETTLED)
        if placed.band:
            bands.setdefault((placed.band, whole_bands or moment), []).append(placed)
        else:
            waves.setdefault((moment, placed.id in peaceful and placed.id), []).append(placed)
    doors = {placed.square for placed in level.objects if placed.fixture == Fixture.DOOR}
    return [*bands.values(), *(lair for wave in waves.values() for lair in _within_a_cry(wave, level, doors))]


def _within_a_cry(monsters: list[MapObject], level: Level, doors: set[Square]) -> list[list[MapObject]]:
    """Monsters join up if a cry would carry from one to the next, with every door shut."""
    rows, width, height = level.rows, level.width, level.height
    joined = {placed.square: placed.square for placed in monsters}

    def chief(square: Square) -> Square:
        while joined[square] != square:
            joined[square] = square = joined[joined[square]]
        return square

    # All cries spread at once, each for half the way, so the work never exceeds the map's area.
    heard = {square: (square, 0) for square in joined}
    frontier = deque(heard)
    while frontier:
        x, y = here = frontier.popleft()
        crier, steps = heard[here]
        for dx, dy in DIRECTIONS:
            near = nx, ny = x + dx, y + dy
            if not (0 <= nx < width and 0 <= ny < height) or near in doors:
                continue
            if rows[ny][nx] in _ROCK or rows[y][nx] in _ROCK or rows[ny][x] in _ROCK:
                continue
            if near not in heard:
                heard[near] = crier, steps + 1
                if steps + 1 < SHOUT / 2:
                    frontier.append(near)
            elif heard[near][0] != crier:
                joined[chief(heard[near][0])] = chief(crier)
    groups: dict[Square, list[MapObject]] = {}
    for placed in monsters:
        groups.setdefault(chief(placed.square), []).append(placed)
    return list(groups.values())
