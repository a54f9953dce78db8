from statistics import NormalDist

import pytest
from support.arithmetic import blow, d20_duel, d20_meets, dice, margin, three_d6_duel
from support.encounters import GUARD, ORC, write_encounter

from game import simulate
from game.sim.reporting.reports import wilson

RUNS = 800
CHAMPION = {"classes": {"fighter": 12}, "hp": 130, "gear": ["greatsword"]}
D20_DUELS = {
    "an orc": (GUARD, ORC, 11, blow(d20_meets(1, 12), dice(1, 8)), 10, blow(d20_meets(1, 14), dice(1, 6))),
    "both often fall at once": (
        {"hp": 2, "gear": ["sword"]},
        {"weight": 40, "ac": 4, "die": 8},
        *(2, blow(d20_meets(1, 4), dice(1, 8)), 2, blow(d20_meets(0, 5), dice(1, 8))),
    ),
    "the troll": (
        {"classes": {"fighter": 7}, "hp": 70, "gear": ["sword", "plate", "shield"]},
        {"weight": 1200, "ac": 13, "die": 12},
        *(70, blow(d20_meets(7, 13), dice(7, 8)), 60, blow(d20_meets(6, 15), dice(6, 12))),
    ),
    "a colossus, saved against for half": (
        CHAMPION,
        {"weight": 6400, "ac": 14, "die": 6},
        *(130, blow(d20_meets(12, 14), dice(12, 12)), 312, blow(1 - d20_meets(0, 11), dice(11, 6), True)),
    ),
}


@pytest.mark.parametrize("name", D20_DUELS)
def test_a_d20_duel_agrees_with_its_markov_chain(tmp_path, name):
    hero, monster, *numbers = D20_DUELS[name]
    wins, both_fall, rounds = d20_duel(*numbers)
    report = simulate(write_encounter(tmp_path, [hero], [monster]), RUNS, seed=1, bot="simple")
    assert report.win_rate == pytest.approx(wins, abs=margin(wins, RUNS))
    assert report.combatants[1].falls == pytest.approx(wins + both_fall, abs=margin(wins + both_fall, RUNS))
    assert report.mean_rounds == pytest.approx(rounds, rel=0.06)
    assert report.attacks == round(2 * report.mean_rounds * RUNS)
    assert (report.wins + report.losses, report.draws) == (RUNS, 0)


@pytest.mark.parametrize(
    ("ours", "gear", "damage", "armour", "theirs", "their_damage"),
    [((10, 11, 4), ["sword"], 3, 0, (11, 10, 5), 2), ((9, 10, 5), ["mace", "leather"], 2, 2, (8, 12, 5), 3)],
)
def test_a_3d6_duel_agrees_with_its_markov_chain(tmp_path, ours, gear, damage, armour, theirs, their_damage):
    hero, monster = (dict(zip(("defend", "attack", "move"), scores, strict=True)) for scores in (ours, theirs))
    path = write_encounter(
        tmp_path, [{"scores": hero, "gear": gear}], [{"scores": monster, "damage": their_damage}], rules="3d6"
    )
    wins = three_d6_duel(ours, damage, armour, theirs, their_damage)
    assert simulate(path, RUNS, seed=1, bot="simple").win_rate == pytest.approx(wins, abs=margin(wins, RUNS))


def test_damage_an_attack_agrees_with_the_dice(tmp_path):
    guard, orc = simulate(write_encounter(tmp_path), RUNS, bot="simple").combatants
    assert guard.damage_dealt / guard.attacks == pytest.approx(0.5 * 4.5, rel=0.06)
    assert orc.damage_dealt / orc.attacks == pytest.approx(0.4 * 3.5, rel=0.06)
    assert (guard.damage_dealt, guard.damage_taken) == (orc.damage_taken, orc.damage_dealt)
    assert guard.resources == {}


def test_only_a_blow_above_maximum_hp_is_a_death(tmp_path):
    path = write_encounter(tmp_path, [{"hp": 1, "gear": ["dagger"]}], [{"weight": 380, "ac": 20, "die": 4}])
    report = simulate(path, 600, bot="simple")
    assert report.hero_deaths / report.losses == pytest.approx(3 / 4, abs=margin(3 / 4, 600))


def test_a_fight_that_nobody_can_win_is_a_draw_after_200_rounds(tmp_path):
    path = write_encounter(
        tmp_path, [GUARD | {"hp": 100_000, "gear": ["dagger"]}], [ORC | {"weight": 30_000, "ac": 20}]
    )
    report = simulate(path, 2, bot="simple")
    assert (report.draws, report.stuck, report.mean_rounds, report.attacks) == (2, 0, 200, 800)


@pytest.mark.parametrize(("wins", "runs"), [(0, 20), (1, 29), (81, 263), (999, 1000), (7, 7)])
def test_each_end_of_the_interval_is_where_the_score_test_rejects(wins, runs):
    low, high = wilson(wins, runs)
    assert 0 <= low <= wins / runs <= high <= 1
    assert low < high
    for end in {low, high} - {wins / runs}:
        assert abs(wins / runs - end) / (end * (1 - end) / runs) ** 0.5 == pytest.approx(NormalDist().inv_cdf(0.975))
