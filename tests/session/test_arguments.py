from dataclasses import fields

import pytest

from game import EndTurn, Game, GameError, Move, find_weight, simulate, sweep


@pytest.fixture(scope="module")
def game():
    return Game.start("gatehouse", seed=1)


@pytest.mark.parametrize("value", [1.5, {"x": 1}, [(1, 2, 3)], [None], b"x"])
def test_an_action_with_a_field_of_the_wrong_type_is_refused_and_changes_nothing(game, value):
    before = game.digest()
    for action in {type(action): action for action in game.legal_actions()}.values():
        for field in fields(action):
            for method in (game.perform, game.preview):
                with pytest.raises(GameError, match=rf"{type(action).__name__}\.{field.name} is .* Give"):
                    method(action.but(**{field.name: value}))
    assert game.digest() == before


def test_forgotten_brackets_are_pointed_out(game):
    with pytest.raises(GameError, match=r"Call it: EndTurn\("):
        game.perform(EndTurn)


def test_a_failed_assertion_shows_how_to_replay_the_game(game):
    assert "rules='d20', seed=1, outcome=None" in repr(game)


def test_a_list_does_for_a_square():
    one, other = Game.start("gatehouse", seed=1), Game.start("gatehouse", seed=1)
    move = next(action for action in one.legal_actions() if isinstance(action, Move))
    one.perform(move)
    other.perform(Move(list(move.square)))
    assert one.digest() == other.digest()


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("rules", lambda game: Game.start("gatehouse", 1)),
        ("seed", lambda game: Game.start("gatehouse", seed=1.5)),
        ("party", lambda game: Game.start("gatehouse", party=["Brann"])),
        ("stock", lambda game: Game.start("gatehouse", stock="3")),
        ("path", lambda game: Game.load(None)),
        ("path", lambda game: game.save(None)),
        ("square", lambda game: game.obvious(None)),
        ("creature", lambda game: game.creature([1])),
        ("bot", lambda game: simulate("gatehouse", bot=None)),
        ("executor", lambda game: simulate("gatehouse", executor=4)),
        ("values", lambda game: sweep("gatehouse", "stock", 5)),
        ("a value", lambda game: sweep("gatehouse", "stock", [None])),
        ("win_rate", lambda game: find_weight("gatehouse", "60%")),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(game, name, call):
    with pytest.raises(GameError, match=f"^{name} is "):
        call(game)
