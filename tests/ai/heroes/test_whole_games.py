from itertools import accumulate, product

import pytest
from support.shipped import read_encounter

from game import Game, Travelled
from game.ai.heroes.bot import HeroBot
from game.ai.monsters.brain import MonsterBrain
from game.core.dice import Dice
from game.engine.systems import loop
from game.session.encounter import Stage, set_stage

RULES = ["d20", "3d6"]
MOST_ACTIONS = 800
RUNS = 12
SPREAD = {
    "d20": [("company", {"orc": 6}), ("company", {"goblin": 6, "goblin-archer": 3}), ("veterans", {"ogre": 4})],
    "3d6": [("company", {"ogre": 3}), ("circle", {"wolf": 4, "goblin-archer": 3}), ("veterans", {"bear": 4})],
}


def play_by_suggestion(game, until=None):
    """The outcome, or `until` once the party reaches the level of that title."""
    for _ in range(MOST_ACTIONS):
        if game.outcome:
            break
        if Travelled(until) in game.perform(game.suggest()):
            return until
    return game.outcome


@pytest.mark.parametrize("rules", RULES)
def test_the_gatehouse_is_crossed_through_the_public_api(rules):
    game = Game.start("gatehouse", rules=rules, seed=1, difficulty="story")  # so that no bad luck can fail it
    assert play_by_suggestion(game, "The Ossuary") == "The Ossuary"


@pytest.mark.parametrize(("level", "rules"), [("training-ground", "d20"), ("sanctuary", "d20"), ("sanctuary", "3d6")])
def test_the_other_levels_are_finished(level, rules):
    assert play_by_suggestion(Game.start(level, rules=rules, seed=1)) in ("won", "lost")


@pytest.mark.parametrize("rules", RULES)
def test_asking_changes_nothing_and_gets_the_same_answer(rules):
    game = Game.start("gatehouse", rules=rules, seed=2)
    for _ in range(20):
        before, action = game.digest(), game.suggest()
        game.danger(), game.explore()
        assert (game.suggest(), game.digest()) == (action, before)
        game.perform(action)


def wins(stages, style):
    """Whether each fight was won, as it is played."""
    for stage, seed in product(stages, range(RUNS)):
        bot = HeroBot(style)
        with set_stage(stage, MonsterBrain(), Dice(seed)) as world:
            loop.run(world)
            while action := bot.choose(world):
                loop.perform(world, action)
        yield world.progress.outcome == "won"


@pytest.mark.parametrize("rules", RULES)
def test_tactical_clearly_beats_simple_against_the_same_monsters(rules, tmp_path):
    stages = []
    for party, monsters in SPREAD[rules]:
        path = tmp_path / "fight.toml"
        path.write_text("".join(f'[[monster]]\nkind = "{kind}"\ncount = {n}\n' for kind, n in monsters.items()))
        stages.append(Stage.of(read_encounter(path, rules, party)))
    enough = sum(wins(stages, "simple")) + 0.15 * RUNS * len(stages)
    assert any(won >= enough for won in accumulate(wins(stages, "tactical")))  # further fights could only add to it
