from array import array
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.corridors import CHAMPION, RAT, TITAN, corridor
from support.encounters import GUARD, ORC, starvault, write_encounter
from support.shipped import load_ruleset
from support.tiled import thing

from game import InputError, Variant, compare, measure, simulate
from game.content.parties import find_party
from game.defs.families import FAMILIES
from game.sim.comparisons import Played
from game.sim.measuring.depths import spread
from game.sim.measuring.parties import heroes_in_words, other_parties
from game.sim.measuring.verdicts import family_measure, one_trick_measure

MAGE = {"name": "Mage", "classes": {"spellcaster": 9}, "scores": {"intelligence": 18}, "hp": 60}


def found(report, id, subject):
    (one,) = (one for one in report.measures if (one.id, one.subject) == (id, subject))
    return one


def test_an_encounters_comparisons_are_those_of_compare():
    fight = {"distance": 6, "hero": [MAGE | {"hp": 20}], "monster": [ORC | {"count": 3}]}
    report = measure(fight, 6, seed=2)
    assert [one.subject for one in report.measures if one.id == "never"] == list(FAMILIES)
    for id, subject, other in (
        ("never", "spells", Variant(fight, never="spells")),
        ("one-trick", "only-attack", Variant(fight, bot="only-attack")),
    ):
        expected, one = compare(fight, other, 6, seed=2), found(report, id, subject)
        assert (one.value, one.interval, one.met) == (expected.difference, expected.interval, True)


def test_each_depth_is_played_from_the_partys_arrival_until_it_comes_through(tmp_path):
    """No whole run is won. A level 9 hero who came down with 500 HP beats the rats every time."""
    corridor(tmp_path, "Pit", thing("monster", 2, 1, **TITAN))
    corridor(tmp_path, "Cellar", thing("monster", 3, 1, **RAT), thing("exit", 5, 1, to="pit.tmx"), floor=".....")
    path = corridor(
        tmp_path, "Hall", thing("monster", 3, 1, **RAT), thing("exit", 5, 1, to="cellar.tmx"), floor="....."
    )
    report = measure(path, 3, party=[CHAMPION], only="families")
    rows = [(row.level, row.runs, row.win_rate.a, row.win_rate.b) for row in report.comparisons[:3]]
    assert rows == [("Hall", 2, 1, 1), ("Cellar", 2, 1, 1), ("Pit", 2, 0, 0)]
    plain = simulate(path, 3, party=[CHAMPION])
    assert (report.wins, report.levels, report.fights) == (0, plain.levels, plain.fights)


def test_a_depth_heeds_the_family_and_the_bot_with_any_workers(tmp_path):
    """Bare hands can't beat two ogres, and a level 9 spell can."""
    ogres = (thing("monster", x, 1, weight=800, ac=20, die=8) for x in (6, 7))
    path = corridor(tmp_path, "Hall", *ogres, floor="." * 7)
    party = [MAGE | {"never": ["stunts"]}]
    report = measure(path, 4, party=party)
    assert found(report, "wins", "").value == 1
    assert [found(report, *key).value for key in (("never", "spells"), ("one-trick", "only-attack"))] == [-1, -1]
    assert found(report, "never", "items").value == 0
    with ThreadPoolExecutor(2) as threads:
        families = measure(path, 4, party=party, only="families", executor=threads)
    assert families.comparisons == report.comparisons[: len(FAMILIES)]


def test_other_parties_play_whole_runs_as_they_would_alone(tmp_path):
    path = corridor(tmp_path, "Hall", thing("monster", 4, 1, **ORC | {"weight": 400}), floor="....")
    fighter = GUARD | {"classes": {"fighter": 1}}
    report = measure(path, 8, party=[fighter, MAGE], only="parties")
    alone = [
        simulate(path, 4, party=party).wins for party in ([fighter | {"count": 2}], [MAGE | {"count": 2}], [fighter])
    ]
    assert [(row.heroes, row.wins) for row in report.parties] == [
        *zip(("2 × Guard", "2 × Mage", "Guard"), alone, strict=True)
    ]
    assert report.comparisons == ()


@pytest.mark.parametrize(
    ("rules", "parties"),
    [
        ("d20", "2 × Brann, 2 × Isolde; 4 × Wren; 4 × Orrin; Brann; Brann, Wren; Brann, Wren, Orrin"),
        ("3d6", "Brann; Brann, Isolde; Brann, Isolde, Wren"),
    ],
)
def test_the_other_parties_of_the_company(rules, parties):
    ruleset = load_ruleset(rules)
    others = other_parties(find_party("company", ruleset), ruleset)
    assert "; ".join(heroes_in_words(party.heroes) for party in others) == parties


def test_depths_are_spread_from_the_first_to_the_last():
    assert (spread("abcdefghi", 3), spread("abc", 1)) == (["a", "e", "i"], ["c"])
    for size in range(2, 12):
        for most in range(2, 12):
            chosen = spread(range(size), most)
            assert (chosen[0], chosen[-1], len(chosen), chosen) == (0, size - 1, min(size, most), sorted(set(chosen)))


def played(wins, runs, damage):
    return Played(
        None, {"won": array("i", [1] * wins + [0] * (runs - wins)), "damage_taken": array("i", [damage] * runs)}
    )


@pytest.mark.parametrize(
    ("wins", "damage", "verdict"),
    [(70, 20, "met"), (90, 20, "met?"), (91, 24, "MISSED?"), (100, 24, "MISSED"), (100, 25, "met")],
)
def test_a_family_must_cost_ten_points_or_a_quarter_more_damage(wins, damage, verdict):
    assert family_measure("spells", [(played(100, 100, 20), played(wins, 100, damage))]).verdict == verdict


@pytest.mark.parametrize(("wins", "verdict"), [(0, "met"), (25, "met?"), (26, "MISSED?"), (50, "MISSED")])
def test_a_one_trick_bot_must_be_25_points_below_over_all_depths(wins, verdict):
    full = played(50, 50, 0)
    assert one_trick_measure("hide-loop", [(full, full), (full, played(wins, 50, 0))]).verdict == verdict


def test_the_command_gives_the_apis_report_with_progress_and_the_first_batchs_csv(tmp_path, capsys):
    command = "sim", write_encounter(tmp_path), "--measures", "-n", 4, "--jobs", 1, "--only", "Bots"
    result = starvault(capsys, *command, "--json", "--csv", tmp_path / "a.csv")
    assert result.json == measure(command[1], 4, only="bots").as_dict()
    assert "Batch 5 of 5. bot=hide-loop: 4 runs" in result.err
    assert len((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()) == 1 + 4
    assert "Bot charm-first" in starvault(capsys, *command).out


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--measures", "--only", "familes"], "families"),
        (["--measures", "--only", "parties"], "only on a map"),
        (["--measures", "--depths", 0], "from 1 to"),
        (["--measures", "--bot", "simple"], "Leave out --bot"),
        (["--measures", "--sweep", "weight=1,2"], "one at a time"),
        (["--depths", 2], "Add --measures"),
    ],
)
def test_a_mistake_is_refused_before_the_work(tmp_path, capsys, options, words):
    result = starvault(capsys, "sim", write_encounter(tmp_path), *options)
    assert (result.status, words in result.err, "As given" in result.err) == (2, True, False)


def test_no_runs_are_refused():
    with pytest.raises(InputError, match="runs is 0"):
        measure({"hero": [GUARD], "monster": [ORC]}, 0)
