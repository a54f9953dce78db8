"""A pickled or copied game plays on as the one that it came from does."""

import copy
import os
import pickle
import random
import subprocess
import sys

import pytest
from support.encounters import ROOT
from support.replays import delved
from support.rooms import fighter

from game import Attack, EndTurn, Fell, Game, Hurt

HORDE = {"distance": 4, "monster": [{"kind": "orc", "count": 3}, {"kind": "goblin", "count": 2}]}


def pickled(game):
    return pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize(("source", "rules"), [(HORDE, "d20"), (HORDE, "3d6"), ("gatehouse", "d20")])
def test_a_twin_that_is_copied_at_random_keeps_in_step_and_is_advised_alike(source, rules):
    chance = random.Random(rules)
    game, twin = (Game.start(source, rules, seed=3, party="company") for _ in range(2))
    for _ in range(40):
        if chance.random() < 0.15:
            twin = chance.choice([pickled, copy.deepcopy])(twin)
        if not game.outcome:
            assert list(twin.world.board.occupant) == list(game.world.board.occupant)  # it breaks the bot's ties
            action = game.suggest()
            assert twin.suggest() == action
            assert twin.perform(action) == game.perform(action)
    assert pickled(twin).digest() == game.digest()


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_has_the_scripted_dice_and_leaves_its_game_alone(duplicate):
    game = Game.drawn("#1o#", {"o": {"name": "Orc", "weight": 200}}, [fighter()], dice=[20, 1])
    game.script_dice(19, 3)
    before, twin = (game.digest(), len(game.history.steps)), duplicate(game)
    (blow,) = (event for event in twin.perform(Attack(twin.creature("Orc").id)) if isinstance(event, Hurt))
    assert blow.amount == 3
    assert (game.digest(), len(game.history.steps)) == before
    assert game.scripted_dice == (19, 3)


def test_a_pickle_keeps_its_earlier_levels_and_its_replay(tmp_path):
    game = delved(tmp_path)
    pickled(game).save_replay(tmp_path / "twin.replay")
    assert Game.replay(tmp_path / "twin.replay").digest() == game.digest()


def test_another_process_plays_on_alike():
    game = Game.start(HORDE, seed=1, party="company")
    game.perform(game.suggest())
    packed = pickle.dumps(game)
    code = "import pickle, sys\ng = pickle.load(sys.stdin.buffer)\nwhile not g.outcome: g.perform(g.suggest())\n"
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    command = [sys.executable, "-c", code + "print(g.digest())"]
    there = subprocess.run(command, input=packed, capture_output=True, check=True, cwd=ROOT, env=environment)
    while not game.outcome:
        game.perform(game.suggest())
    assert there.stdout.decode().strip() == game.digest()


def test_a_game_pickles_after_the_death_of_a_hero_whom_the_bot_advised():
    party = [{"name": "Frail", "hp": 1, "gear": ["sword"]}, {"name": "Stout", "hp": 500, "gear": ["sword"]}]
    game = Game.drawn("#2.1o#", {"o": {"weight": 1200}}, party, dice=[20, 1, 1])
    game.suggest()
    assert game.view().actor == game.creature("Frail").id
    happened = [event for _ in range(6) for event in game.perform(EndTurn())]
    assert any(isinstance(event, Fell) and event.dead for event in happened)
    assert pickled(game).suggest() == game.suggest()
