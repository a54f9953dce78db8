import re
from collections import Counter

import pytest
from support.arithmetic import blow, d20_duel, d20_meets, dice, margin
from support.encounters import GUARD, ORC, ROOT, write_encounter

from game import InputError, Report, find_weight, simulate, sweep
from game.sim.batches import Batch
from game.sim.running.setups import Setup
from game.sim.scoring.tally import Tally
from game.sim.sweeps import search_start, search_weight


@pytest.mark.parametrize(
    ("key", "value", "heroes", "monsters", "settings"),
    [
        ("Weight", 300, [GUARD], [ORC | {"weight": 300}, ORC], {}),
        ("monster2.count", 2, [GUARD], [ORC, ORC | {"count": 2}], {}),
        ("hero.scores.agility", 20, [GUARD | {"scores": {"agility": 20}}], [ORC, ORC], {}),
        ("distance", 20, [GUARD], [ORC, ORC], {"distance": 20}),
    ],
)
def test_a_sweep_gives_what_editing_the_file_gives(tmp_path, key, value, heroes, monsters, settings):
    edited = write_encounter(tmp_path, heroes, monsters, "edited.toml", **settings)
    swept = sweep(write_encounter(tmp_path, monsters=[ORC, ORC]), key, [value], 20, bot="simple")
    assert swept == {value: simulate(edited, 20, bot="simple")}


@pytest.mark.parametrize(
    ("key", "values", "words"),
    [
        ("wieght", [1], 'Did you mean "weight"'),
        ("monster3.ac", [1], "table 3"),
        ("heor.hp", [1], 'Did you mean "hero"'),
        ("ac", [12, 21], "ac is 21"),
        ("weight", range(1, 10**12), "1 to 200 values"),
        ("stock", [1], "only a map"),
    ],
)
def test_a_bad_sweep_is_refused_before_the_work(tmp_path, key, values, words):
    with pytest.raises(InputError, match=words):
        sweep(write_encounter(tmp_path), key, values, 10**9)


def test_the_weight_found_gives_the_wanted_win_rate_on_paper(tmp_path):
    found = find_weight(write_encounter(tmp_path), 0.7, 200, bot="simple")
    hp, to_hit = -(-found.weight // 20), found.weight // 200
    theirs = blow(d20_meets(to_hit, 14), dice(max(1, to_hit), 6))
    wins = d20_duel(11, blow(d20_meets(1, 12), dice(1, 8)), hp, theirs)[0]
    assert found.reached
    assert wins == pytest.approx(0.7, abs=margin(0.7, 200))


@pytest.mark.parametrize("start", [0.5, 200, 1_000_000])
@pytest.mark.parametrize("even", [3, 700, 400_000])
def test_the_search_finds_where_a_known_curve_crosses(tmp_path, start, even):
    batch = Batch.of(Setup(write_encounter(tmp_path, monsters=[ORC | {"weight": start}])), 10_000, 0)

    def play(probe):
        wins = round(10_000 * even / (even + probe.setup.changes[0].value))
        return Report.of(Tally(Counter(won=wins, lost=10_000 - wins)), 0)

    found = search_weight(batch, 0.5, search_start(batch, 0.5), play)
    assert found.reached
    assert found.weight == pytest.approx(even, rel=0.011)
    assert len(found.tried) <= 16


def test_a_fight_that_is_already_right_takes_one_batch(tmp_path):
    path = write_encounter(tmp_path)
    assert list(find_weight(path, simulate(path, 40, bot="simple").win_rate, 40, bot="simple").tried) == [ORC["weight"]]


def test_a_win_rate_out_of_reach_is_not_claimed(tmp_path):
    path = write_encounter(tmp_path, [{"hp": 1}], [ORC | {"ac": 20}])
    found = find_weight(path, 0.95, 40, bot="simple")
    assert (found.reached, found.weight <= 20) == (False, True)


def test_the_manuals_balance_test_passes(monkeypatch):
    manual = (ROOT / "docs" / "simulating.md").read_text(encoding="utf-8")
    (example,) = (block for block in re.findall(r"```python\n(.*?)```", manual, re.DOTALL) if "def test_" in block)
    monkeypatch.chdir(ROOT)
    names = {}
    exec(example, names)
    names["test_the_troll_is_hard_but_fair"]()
