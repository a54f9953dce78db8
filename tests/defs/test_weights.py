"""The weight table, at each side of each boundary."""

import random

import pytest

from game.defs.weights import build_of


@pytest.mark.parametrize(
    ("pounds", "hp"),
    [
        *[(0.5, 1), (20, 1), (20.1, 2), (21, 2), (999, 50), (1000, 50)],
        *[(1001, 51), (1020, 51), (1021, 52), (5980, 299), (5981, 300), (6000, 300)],
        *[(6001, 300), (6016, 300), (6016.665, 301), (6017, 301), (6400, 312), (11_000, 450), (16_000, 600)],
        *[(16_001, 600), (16_099, 600), (16_100, 601), (16_300, 602), (20_000, 620), (1_000_000, 5520)],
    ],
)
def test_hit_points(pounds, hp):
    assert build_of(pounds).hp == hp


@pytest.mark.parametrize(
    ("pounds", "to_hit"),
    [
        *[(1, 0), (199, 0), (200, 1), (399, 1), (400, 2), (1599, 7), (1600, 8)],
        *[(1601, 8), (2399, 8), (2400, 9), (3999, 9), (4000, 10), (6000, 11), (16_000, 17)],
        *[(18_399, 18), (18_400, 19), (20_000, 19), (1_000_000, 19)],
    ],
)
def test_to_hit_is_also_the_hit_dice_but_they_are_at_least_one(pounds, to_hit):
    assert (build_of(pounds).to_hit, build_of(pounds).hit_dice) == (to_hit, max(1, to_hit))


def test_the_mountain_troll():
    assert tuple(build_of(1200)) == (60, 6, 6, False)


def test_colossal_begins_above_6000_lb():
    assert [build_of(pounds).colossal for pounds in (5999, 6000, 6000.5, 6001)] == [False, False, True, True]


def test_boss_dice_add_to_hit_dice_alone():
    assert tuple(build_of(100, boss_dice=2)) == (5, 0, 3, False)


def test_heavier_is_never_weaker():
    generator = random.Random(1)
    builds = [build_of(pounds) for pounds in sorted(round(10 ** generator.uniform(-1, 6), 1) for _ in range(2000))]
    for column in zip(*builds, strict=True):
        assert list(column) == sorted(column)
