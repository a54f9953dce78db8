import random
from itertools import pairwise

import pytest
from support.rooms import Table, fighter, thing

from game import GameError, Move
from game.engine.space.paths import route


def fewest_steps(rows, start):
    """Breadth first, by the rule: eight directions, and no diagonal past a wall."""
    steps, frontier = {start: 0}, [start]
    for x, y in frontier:
        for dx in (-1, 0, 1):
            for dy in (-1, 0, 1):
                near = (x + dx, y + dy)
                if near not in steps and "#" not in (rows[y + dy][x + dx], rows[y][x + dx], rows[y + dy][x]):
                    steps[near] = steps[x, y] + 1
                    frontier.append(near)
    return steps


@pytest.mark.parametrize("seed", range(8))
def test_routes_are_shortest_and_never_cut_a_corner(seed):
    chance = random.Random(seed)
    inside = ["#" + "".join("#" if chance.random() < 0.22 else "." for _ in range(10)) + "#" for _ in range(10)]
    inside[4] = inside[4][:4] + ".1." + inside[4][7:]
    rows = ["#" * 12, *inside, "#" * 12]
    table, expected = Table("\n".join(rows), [fighter()]), fewest_steps(rows, (5, 5))
    squares = {(x, y) for x in range(12) for y in range(12)}
    with table.world as world:
        world.fog.known |= squares
        for goal in squares:
            path = route(world, table[1], goal)
            assert (None if path is None else len(path)) == expected.get(goal)
            assert all("#" not in (rows[a[1]][b[0]], rows[b[1]][a[0]]) for a, b in pairwise(((5, 5), *(path or ()))))


def test_a_diagonal_past_a_wall_takes_two_steps():
    table = Table("####\n#1.#\n##.#\n####", [fighter()])
    assert table.game.preview(Move((2, 2))).path == ((2, 1), (2, 2))


def test_a_way_goes_round_a_known_trap_and_round_the_exit():
    table = Table("#######\n#1.t>.#\n#.....#\n#######", [fighter()], t=thing("trap", dc=1))
    assert not {(3, 1), (4, 1)} & set(table.game.preview(Move((5, 1))).path)
    assert table.game.preview(Move((3, 1))).confirm == "That way crosses a trap."


def test_nobody_plans_a_way_through_what_the_party_has_not_seen():
    table = Table("#######\n#1.+..#\n#######", [fighter()])
    with pytest.raises(GameError, match="hasn't seen"):
        table.do(Move((5, 1)))


@pytest.mark.parametrize("square", [(-1, 0), (0, -1), (3, 0), (99, 99), (-50, 2)])
def test_the_edge_of_a_map_is_a_wall(square):
    table = Table("1..", [fighter()])
    with pytest.raises(GameError):
        table.do(Move(square))
