import random

import numpy
import pytest
import tcod

from game.core.field_of_view import field_of_view
from game.core.grid import Grid


def cave(seed, size=15):
    chance = random.Random(seed)
    return tuple("".join("#" if chance.random() < 0.25 else "." for _ in range(size)) for _ in range(size))


def floors(rows):
    return [(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "."]


def passes_a_crack(rows, start, end):
    """The line between two centres goes between the centres of two walls that touch at a corner."""

    def side(a, b, point):
        return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])

    for x in range(min(start[0], end[0]), max(start[0], end[0])):
        for y in range(min(start[1], end[1]), max(start[1], end[1])):
            for a, b in (((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))):
                walls = rows[a[1]][a[0]] == rows[b[1]][b[0]] == "#"
                if walls and side(a, b, start) * side(a, b, end) < 0 and side(start, end, a) * side(start, end, b) < 0:
                    return True
    return False


@pytest.mark.parametrize("seed", range(5))
def test_no_line_of_sight_passes_between_walls_that_touch(seed):
    rows = cave(seed)
    grid, squares = Grid(rows, ()), set(floors(rows))
    for start in sorted(squares)[::3]:
        seen = field_of_view(grid, frozenset(), start, 18) & squares
        assert [end for end in seen if passes_a_crack(rows, start, end)] == []


def test_the_corner_of_a_room_is_still_seen():
    assert (0, 0) in field_of_view(Grid(("####", "#..#", "#..#", "####"), ()), frozenset(), (2, 2), 18)


@pytest.mark.parametrize("seed", range(5))
def test_sight_is_symmetric(seed):
    rows = cave(seed)
    grid, squares = Grid(rows, ()), floors(rows)
    fields = {square: field_of_view(grid, frozenset(), square, 18) for square in squares}
    assert all((b in fields[a]) == (a in fields[b]) for a in squares for b in squares)


@pytest.mark.parametrize("seed", range(5))
def test_sight_agrees_with_tcod(seed):
    rows = cave(seed)
    grid, clear = Grid(rows, ()), numpy.array([[char == "." for char in row] for row in rows])
    compared = differing = 0
    for x, y in floors(rows)[::7]:
        theirs = tcod.map.compute_fov(clear, (y, x), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST)
        ours = field_of_view(grid, frozenset(), (x, y), 18)
        compared += len(floors(rows))
        for a, b in floors(rows):
            expected = bool(theirs[b, a]) and not passes_a_crack(rows, (x, y), (a, b))
            differing += expected != ((a, b) in ours)
    # tcod works in floats, so it may judge a ray that exactly grazes a corner the other way.
    assert differing <= compared // 200


def test_a_screen_hides_what_is_behind_it_but_is_itself_seen():
    grid = Grid(("#######", "#.....#", "#######"), ())
    seen = field_of_view(grid, frozenset({(3, 1)}), (1, 1), 18)
    assert (3, 1) in seen
    assert (4, 1) not in seen


def test_sight_stops_at_its_radius_and_at_the_edge_of_the_map():
    assert field_of_view(Grid(("......",), ()), frozenset(), (0, 0), 3) == {(0, 0), (1, 0), (2, 0), (3, 0)}
