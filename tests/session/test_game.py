import gc
import json
import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import esper
import pytest

from game import Attack, Cast, Game, GameError, InputError, Interact, Move, narrate

LEVELS = [("3d6", "gatehouse", None), ("d20", "training-ground", "veterans")]  # the soak has more twins


def any_action(game, chance):
    """Mostly the bot's, so that the game gets somewhere; else a random one of a random kind."""
    if chance.random() < 0.75:
        return game.suggest()
    actions = game.legal_actions()
    kind = chance.choice(sorted({type(action).__name__ for action in actions}))
    return chance.choice([action for action in actions if type(action).__name__ == kind])


def play(game, steps, seed):
    chance = random.Random(seed)
    for _ in range(steps):
        if game.outcome is None:
            game.perform(any_action(game, chance))
    return game


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_the_first_legal_action_can_always_be_taken(rules, tmp_path):
    game = Game.start("gatehouse", rules=rules, seed=1)
    for _ in range(15):
        game.perform(game.legal_actions()[0])
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").digest() == game.digest()


@pytest.mark.parametrize(("rules", "level", "party"), LEVELS)
def test_a_loaded_game_stays_in_step_with_its_twin(rules, level, party, tmp_path):
    game, chance = Game.start(level, rules=rules, seed=3, party=party), random.Random(3)
    twin = Game.start(level, rules=rules, seed=3, party=party)
    for step in range(80):
        if game.outcome:
            break
        action = any_action(game, chance)
        events = game.perform(action)
        assert twin.perform(action) == events
        assert all(line.text for event in events if (line := narrate(event, game.name)))
        creatures = game.view().creatures
        assert len({creature.square for creature in creatures}) == len(creatures)
        if step % 20 == 0:
            twin.save(tmp_path / "twin.json")
            twin = Game.load(tmp_path / "twin.json")
            assert twin.view() == game.view()
    assert twin.digest() == game.digest()


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_legal_actions_are_distinct_and_looking_changes_nothing(rules):
    game = play(Game.start("training-ground", rules=rules, seed=2, party="veterans"), 40, seed=2)
    before, actions = game.digest(), game.legal_actions()
    assert len(set(actions)) == len(actions)
    assert actions == game.legal_actions()
    assert not any(game.preview(action).why_not for action in actions)
    for square in sorted(game.view().visible)[::9]:
        game.obvious(square)
    game.choices(), game.reach(), game.suggest(), game.explore()
    assert game.digest() == before


@pytest.mark.parametrize(
    "action",
    [
        Move((0, 0)),
        Move((-5, 9999)),
        Attack(12345),
        Attack(),
        Interact(0),
        Cast("wish"),
        Move((1, 1), by=999),
        "north",
        None,
    ],
    ids=str,
)
def test_an_illegal_action_says_why_and_changes_nothing(action):
    game = Game.start("sanctuary", seed=1)
    before = game.digest()
    with pytest.raises(GameError, match=r"\w+ \w+"):
        game.perform(action)
    assert game.digest() == before


def test_games_never_affect_each_other_even_on_threads():
    def digest_after_playing(seed):
        return play(Game.start("training-ground", seed=seed), 15, seed).digest()

    alone = [digest_after_playing(seed) for seed in (1, 2, 3)]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(digest_after_playing, (1, 2, 3))) == alone
    assert len(set(alone)) == 3


def test_a_dropped_game_takes_its_world_with_it():
    gc.collect()
    before, game = set(esper.list_worlds()), Game.start("sanctuary", seed=1)
    assert len(set(esper.list_worlds()) - before) == 1
    del game
    gc.collect()
    assert set(esper.list_worlds()) <= before


def test_a_seed_gives_the_same_game_in_any_process():
    script = (
        "from game import Game\ngame = Game.start('gatehouse', seed=5)\n"
        "for _ in range(40): game.perform(game.suggest())\nprint(game.digest())"
    )
    digests = {
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": hash_seed})
        for hash_seed in ("1", "2")
    }
    assert len(digests) == 1


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "[]", "not a Starvault save"),
        (lambda text: json.dumps({**json.loads(text), "version": 99}), "newer"),
        (lambda text: json.dumps({**json.loads(text), "entities": []}), "edited or damaged"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(damage, complaint, tmp_path):
    path = tmp_path / "save.json"
    Game.start("sanctuary", seed=1).save(path)
    path.write_text(text := damage(path.read_text()))
    with pytest.raises(InputError, match=complaint):
        Game.load(path)
    assert path.read_text() == text
