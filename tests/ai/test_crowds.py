import random
from itertools import pairwise

import pytest

from game import EndTurn, FightEnded, Game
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


def hall(orcs, moat=False):
    """A hero in the middle of the west end, and the orcs packed at the east."""
    rows = [["."] * 22 for _ in range(9)]
    for index in range(orcs):
        rows[index % 9][21 - index // 9] = "o"
    for row in rows:
        row[12] = "O" if moat else "."
    rows[4][8] = "1"
    drawing = "\n".join(["#" * 24, *(f"#{''.join(row)}#" for row in rows), "#" * 24])
    party = [{"classes": {"fighter": 1}, "hp": 100_000}]
    return Game.drawn(drawing, {"o": {"kind": "orc"}}, party, "d20", seed=1)


def test_a_crowd_flows_round_a_hero_and_the_rest_queue_behind():
    game = hall(63)
    for _ in range(6):
        game.perform(EndTurn())
    hero, *orcs = sorted(game.view().creatures, key=lambda one: one.id)
    assert sum(touching(hero.square, orc.square) for orc in orcs) == 8
    assert len(orcs) == 63
    assert max(orc.square[0] for orc in orcs) < 19  # all have left the far end


def test_a_crowd_that_cannot_cross_a_pit_gives_up():
    game = hall(63, moat=True)
    happened = []
    for _ in range(12):
        happened += game.perform(EndTurn())
    assert any(isinstance(event, FightEnded) for event in happened)
