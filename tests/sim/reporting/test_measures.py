from random import Random
from statistics import median

import pytest
from support.encounters import GUARD, ORC

from game import simulate
from game.sim.reporting.measures import fight_measures
from game.sim.scoring.tally import Tally


def by_id(measures):
    return {one.id: one for one in measures}


@pytest.mark.parametrize("bot", ["simple", "tactical"])
def test_the_measures_of_an_encounter_are_those_of_its_runs(bot):
    runs = []
    report = simulate({"hero": [GUARD], "monster": [ORC]}, 60, bot=bot, never="stunts", on_runs=runs.extend)
    found, rounds = by_id(report.measures), [run.rounds for run in runs]
    assert found["median-rounds"].value == median(rounds)
    assert found["short-fights"].value == sum(one <= 2 for one in rounds) / 60
    assert found["long-fights"].value == sum(one > 12 for one in rounds) / 60
    assert found["harmless-fights"].value == sum(not run.damage_taken for run in runs) / 60
    assert (found["most-used-move"].value, found["most-used-move"].detail) == (1, "Attack (Sword)")
    assert report.wins_all_alive == sum(run.outcome == "won" and not run.hero_deaths for run in runs)


def test_the_median_is_right_for_any_lengths():
    random = Random(1)
    for _ in range(100):
        tally, lengths = Tally(), [random.randint(1, 9) for _ in range(random.randint(1, 8))]
        for rounds in lengths:
            tally.add_fight(rounds, 1)
        found = by_id(fight_measures(tally))["median-rounds"]
        assert (found.value, found.met) == (median(lengths), 3 <= median(lengths) <= 6)


def test_a_one_blow_kill_has_its_exact_chance_whatever_was_rolled():
    """The orc's +1 hits AC 14 on 13 to 20, and its D6 passes 4 HP on 5 or 6."""
    report = simulate({"hero": [GUARD | {"hp": 4}], "monster": [ORC]}, 5, bot="simple")
    (blow,) = report.fatal_blows
    assert (blow.monster, blow.hero, blow.chance) == ("Orc", "Guard", pytest.approx(8 / 20 * 2 / 6))
    assert by_id(report.measures)["one-blow-kill"].met is False
