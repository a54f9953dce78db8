import random
from itertools import pairwise

import pytest

from game.ai.crowds import flood_way
from game.core.grid import Grid

ROOM = Grid(("#" * 12, *["#" + "." * 10 + "#"] * 8, "#" * 12), ())
FLOOR = [(x, y) for x in range(1, 11) for y in range(1, 9)]


def touching(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


@pytest.mark.parametrize("seed", range(40))
def test_a_flood_finds_a_shortest_way_or_none(seed):
    start, *others = random.Random(seed).sample(FLOOR, 43)
    goals, blocked = others[:2], others[2:]
    steps, frontier = {start: 0}, [start]
    for square in frontier:
        for near in (near for near in FLOOR if touching(square, near) and near not in steps and near not in others):
            steps[near] = steps[square] + 1
            frontier.append(near)
    fewest = min(
        (count for square, count in steps.items() if any(touching(square, goal) for goal in goals)), default=None
    )
    path = flood_way(ROOM, start, goals, [start, *blocked])
    assert (None if path is None else len(path)) == fewest
    assert all(touching(a, b) and b not in others for a, b in pairwise((start, *(path or ()))))
