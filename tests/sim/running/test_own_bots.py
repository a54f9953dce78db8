"""Encounters as plain data, played by hand or by a user's own bot."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.encounters import GUARD, ORC, write_encounter

from game import BotFailed, EndTurn, Game, Hurt, InputError, Move, simulate, sweep

FIGHT = {"distance": 3, "hero": [GUARD], "monster": [ORC]}


def wait(game):
    return EndTurn()


def try_it_first(game):
    action = game.suggest()
    copy.deepcopy(game).perform(action)
    return action


class TiresAfterOneAction:
    def __init__(self):
        self.is_tired = False

    def __call__(self, game):
        was_tired, self.is_tired = self.is_tired, True
        return EndTurn() if was_tired else game.suggest()


@pytest.mark.parametrize("rules", ["d20", "3d6"])
@pytest.mark.parametrize("seed", range(2))
def test_by_hand_an_encounter_ends_as_the_simulators_run_does(rules, seed):
    fight = {"rules": rules, "distance": 5, "monster": [{"kind": "orc", "count": 2}, {"kind": "goblin"}]}
    game = Game.start(fight, seed=seed, party="company")
    events = list(game.opening)
    while not game.outcome:
        events += game.perform(game.suggest())
    heroes, runs = {hero.id for hero in game.view().heroes}, []
    simulate(fight, 1, seed, party="company", on_runs=runs.extend)
    taken = sum(event.amount for event in events if isinstance(event, Hurt) and event.creature in heroes)
    assert [(run.outcome, run.damage_taken) for run in runs] == [(game.outcome, taken)]


def test_a_dict_plays_as_its_file_does(tmp_path):
    assert simulate(FIGHT, 10) == simulate(write_encounter(tmp_path, distance=3), 10)


def test_the_bot_plays_the_heroes_and_the_monsters_play_themselves():
    (report,) = sweep(FIGHT, "count", [2], 3, bot=wait).values()
    assert (report.losses, report.combatant("guard").attacks) == (3, 0)
    assert report.combatant("Orc 2").attacks > 0


def test_looking_ahead_on_a_copy_changes_nothing():
    assert simulate(FIGHT, 2, bot=try_it_first) == simulate(FIGHT, 2)


def test_each_run_has_a_fresh_bot_whoever_plays_it():
    bot, adjacent = TiresAfterOneAction(), FIGHT | {"distance": 1, "hero": [GUARD | {"hp": 20, "never": ["stunts"]}]}
    with ThreadPoolExecutor(2) as threads:
        report = simulate(adjacent, 4, bot=bot, executor=threads)
    assert (report.combatant("Guard").attacks, bot.is_tired) == (1, False)


def divide(game):
    return 1 / 0


def forget_to_call(game):
    return EndTurn


def walk_into_a_wall(game):
    return Move((0, 0))


def play_it_directly(game):
    return game.perform(EndTurn())


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        (divide, "raised ZeroDivisionError"),
        (forget_to_call, r"Call it: EndTurn\("),
        (walk_into_a_wall, "which is not allowed"),
        (play_it_directly, "may only look"),
    ],
)
def test_a_faulty_bot_is_named_with_its_seed(bot, complaint):
    with pytest.raises(BotFailed, match=f"seed 4, the bot {bot.__name__} .*{complaint}"):
        simulate(FIGHT, 1, 4, bot=bot)


def test_a_bot_that_cannot_reach_a_worker_is_refused():
    with pytest.raises(InputError, match="top level of a module"):
        simulate(FIGHT, 1, bot=lambda game: EndTurn())


def test_a_name_on_both_sides_needs_its_side():
    report = simulate(FIGHT | {"monster": [ORC | {"name": "Guard"}]}, 1)
    assert report.combatant("Guard", side="monsters").side == "monsters"
    with pytest.raises(InputError, match='Add side="heroes"'):
        report.combatant("Guard")
