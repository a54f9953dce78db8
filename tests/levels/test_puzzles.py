"""The shipped puzzle rooms, on a few seeds. `python -m tools.puzzles` measures them on many."""

import pytest

from game import Game
from game.ai.heroes.bot import HeroBot
from game.maps.files.finding import puzzle_maps
from game.ui.screens.puzzles.rooms import level_of
from tools.puzzles.solutions import SOLUTIONS

SEEDS = (1, 2, 3)


def outcome(room, rules, seed, choose):
    game = Game.start(room, rules, seed, atlas=level_of)
    while not game.outcome and game.view().round < 25:
        game.perform(choose(game))
    return game.outcome


def charging(game):
    with game.world as world:
        return HeroBot("simple").choose(world)


def test_there_are_ten_rooms_each_with_a_problem_a_hint_two_parties_and_a_solution():
    assert list(puzzle_maps()) == list(SOLUTIONS)
    assert len(SOLUTIONS) == 10
    for level in map(level_of, SOLUTIONS):
        assert level.one_fight
        assert level.text
        assert level.hint
        assert dict(level.parties).keys() == {"d20", "3d6"}


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("room", SOLUTIONS)
def test_plain_attacking_loses_where_the_idea_wins(room, rules):
    assert any(
        outcome(room, rules, seed, charging) == "lost" and outcome(room, rules, seed, SOLUTIONS[room]) == "won"
        for seed in SEEDS
    )
