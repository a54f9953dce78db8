"""`compare`, and its intervals."""

import random
import statistics
from math import comb

import pytest
from support.encounters import GUARD, ORC, starvault, write_encounter

from game import Variant, compare, simulate
from game.ai.heroes.bot import HeroBot
from game.sim.reporting.paired_intervals import mean_interval, rate_interval

FIGHT = {"hero": [GUARD], "monster": [ORC]}
NAKED = GUARD | {"gear": []}


def test_a_setup_differs_from_itself_on_no_seed():
    result = compare(FIGHT, FIGHT, 20, bot="simple")
    assert (result.difference, result.only_a_won, result.only_b_won, result.rounds.interval) == (0, 0, 0, (0, 0))
    assert result.interval[0] < 0 < result.interval[1]


def test_each_run_is_set_against_the_one_with_its_seed():
    a, b = [], []
    simulate(FIGHT, 30, 3, bot="simple", on_runs=a.extend)
    simulate(FIGHT, 30, 3, bot="simple", party=[NAKED], on_runs=b.extend)
    result = compare(FIGHT, Variant(FIGHT, party=[NAKED]), 30, 3, bot="simple")
    pairs = [(one.outcome == "won", other.outcome == "won") for one, other in zip(a, b, strict=True)]
    assert (result.only_a_won, result.only_b_won) == (pairs.count((True, False)), pairs.count((False, True)))
    assert result.difference == pytest.approx(result.b.win_rate - result.a.win_rate)
    assert result.interval[1] < 0


def test_the_command_prints_the_same(tmp_path, capsys):
    a, b = write_encounter(tmp_path), write_encounter(tmp_path, [NAKED], file="naked.toml")
    printed = starvault(capsys, "sim", a, "--compare", b, "-n", 10, "--jobs", 1, "--json").json
    assert printed == compare(a, b, 10).as_dict()


@pytest.mark.parametrize(("gain", "loss"), [(0.1, 0.1), (0.3, 0.05), (0.02, 0.0), (0.2, 0.5)])
def test_the_interval_of_a_rate_holds_the_truth_about_95_times_in_100(gain, loss):
    """Summed exactly, over every way in which 25 pairs can fall."""
    covered = 0
    for gained in range(26):
        for lost in range(26 - gained):
            low, high = rate_interval(gained, lost, 25)
            ways = comb(25, gained) * comb(25 - gained, lost)
            chance = ways * gain**gained * loss**lost * (1 - gain - loss) ** (25 - gained - lost)
            covered += chance * (low <= gain - loss <= high)
    assert covered > 0.93
    assert covered < 0.98 or not loss  # where changes are very rare, it errs on the wide side


@pytest.mark.parametrize(("pairs", "students_t"), [(2, 12.706), (10, 2.262), (31, 2.042)])
def test_the_interval_of_a_mean_is_students(pairs, students_t):
    changes = random.Random(pairs).sample(range(-50, 50), pairs)
    mean, half = statistics.mean(changes), students_t * statistics.stdev(changes) / pairs**0.5
    low, high = mean_interval(sum(changes), sum(change**2 for change in changes), pairs)
    assert ((low + high) / 2, (high - low) / 2) == pytest.approx((mean, half), rel=1e-3)


def simple_bot_of_ones_own(game):
    with game.world as world:
        return HeroBot("simple").choose(world)


def test_the_simple_bot_meets_the_same_monsters_as_the_bot_that_it_is_compared_with():
    """A bot of one's own always faces monsters that think."""
    fight = {
        "distance": 5,
        "hero": [{"classes": {"fighter": 3}, "gear": ["sword", "mail"], "hp": 200}],
        "monster": [{"kind": "goblin-archer", "count": 3}],
    }
    found = compare(Variant(fight, bot="simple"), Variant(fight, bot=simple_bot_of_ones_own), 10, 1, jobs=1)
    assert found.damage_taken.interval == found.rounds.interval == (0, 0)
    assert compare(fight, fight, 10, 1, bot="simple", jobs=1).damage_taken.a != found.damage_taken.a


def test_a_never_of_one_half_adds_to_the_never_of_both(tmp_path, capsys):
    fight = write_encounter(tmp_path, [GUARD | {"gear": ["sword", "dagger"]}])
    bare_handed = simulate(fight, 5, never=["sword", "dagger"])
    assert bare_handed != simulate(fight, 5, never="dagger")
    assert compare(fight, Variant(fight, never="dagger"), 5, never="sword").b == bare_handed
    for first in (("--never", "sword"), ("--compare", "never=sword")):
        printed = starvault(capsys, "sim", fight, *first, "--compare", "never=dagger", "-n", 5, "--jobs", 1, "--json")
        assert printed.json["b"] == bare_handed.as_dict()


def test_a_change_that_never_came_into_play_is_not_called_luck(tmp_path, capsys):
    command = "sim", write_encounter(tmp_path), "-n", 5, "--jobs", 1, "--compare"
    assert "never came into play" in starvault(capsys, *command, "never=fireball").out
    assert "never came into play" not in starvault(capsys, *command, "never=sword").out


def test_a_bare_bot_or_party_is_told_its_option(tmp_path, capsys):
    fight, party = write_encounter(tmp_path), write_encounter(tmp_path, monsters=(), file="party.toml")
    for option, word in (("bot", "only-attack"), ("party", "veterans"), ("party", party)):
        result = starvault(capsys, "sim", fight, "--compare", word)
        assert (result.status, f"Write --compare {option}={word}." in result.err) == (2, True)
