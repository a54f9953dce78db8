import json
from dataclasses import replace
from pathlib import Path

import pytest
from support.shipped import CATALOG, load_ruleset

from game.maps.generator.tables import tables
from game.saves.profile.feats import feats
from game.saves.profile.storage import new_file, profile_folder, read_records, write_record
from game.saves.profile.summary import Profile
from game.saves.schema.profile import RunRecord
from game.session.vault import vault_parties

SAMPLE = Path(__file__).parents[1] / "promises" / "profile" / "version-1.json"
RUN = RunRecord.read(json.loads(SAMPLE.read_bytes()))


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))


def keep(**changes):
    write_record(path := new_file(changes.get("run", RUN.run)), replace(RUN, **changes))
    return path


def profile():
    records, troubles = read_records()
    assert troubles == []
    return Profile(records)


def test_a_file_of_version_1_opens_whole():
    profile_folder().mkdir()
    (profile_folder() / "sample.json").write_bytes(SAMPLE.read_bytes())
    (run,) = profile().runs
    assert (run.score, run.depth, run.heroes[0], run.day) == (512, 4, "Zoë", "2027-01-01")
    assert (profile().earned(), profile().monsters()) == ({"downstairs", "act-one"}, {"kobold": 4, "kiln": 1, "orc": 0})


def test_two_windows_lose_nothing_of_each_others():
    keep(run="a", outcome="", feats=["kiln"], saved=1.0, monsters={"rat": 2})
    keep(run="b", feats=["eel"], saved=2.0)
    keep(run="a", outcome="", feats=["widow"], saved=3.0, depth=7, monsters={"bat": 0, "rat": 1})
    assert [(run.run, run.depth) for run in profile().runs] == [("a", 7), ("b", 4)]
    assert profile().earned() == {"kiln", "eel", "widow"}
    assert profile().runs[0].monsters == {"rat": 2, "bat": 0}


def test_a_runs_first_ending_stands_and_a_days_first_try():
    keep(run="a", saved=1.0, score=10)
    keep(run="a", saved=2.0, score=9000, outcome="won", feats=["victor"])
    keep(run="b", begun=2e9, saved=3.0, score=20)
    assert (profile().best("d20").score, profile().daily(RUN.day, "d20").score) == (20, 10)
    assert "victor" in profile().earned() and profile().best("3d6") is None


def test_a_feat_that_adds_runs_up_is_earned_by_the_fifth():
    for number in range(5):
        assert "ninth-life" in profile().locks("relic")
        keep(run=str(number))
    assert "ninth-life" not in profile().locks("relic")


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe\x00", b"[]", b"[" * 100_000, b" " * 1_000_001, SAMPLE.read_bytes()[:-30]]
    + [json.dumps(vars(RUN) | change).encode() for change in ({"score": "many"}, {"saved": 1e300}, {"format": "x"})],
    ids=range(9),
)
def test_a_damaged_file_is_set_aside_whole_and_told_of_once(content):
    keep(run="sound")
    keep(run="damaged").write_bytes(content)
    records, (message,) = read_records()
    (aside,) = profile_folder().glob("*.damaged")
    assert aside.name in message and aside.read_bytes() == content
    assert [run.run for run in records] == [run.run for run in profile().runs] == ["sound"]


def test_a_newer_games_file_is_left_alone():
    path = keep(version=2)
    records, (message,) = read_records()
    assert (records, path.exists()) == ([], True) and "newer" in message


def test_each_feat_unlocks_one_thing_of_its_own_that_exists():
    unlocks = [(kind, name) for kind in ("relic", "party", "challenge") for name in Profile(()).locks(kind)]
    assert len(unlocks) == len(feats()) >= 30
    assert set(Profile(()).locks("challenge")) == set(tables().challenges) and len(tables().challenges) >= 8
    assert set(Profile(()).locks("relic")) < set(CATALOG.relics)
    for rules in CATALOG.books:
        assert set(Profile(()).locks("party")) == {party.id for party in vault_parties(load_ruleset(rules))}


def test_no_feat_about_relics_needs_one_that_it_unlocks_itself():
    free = [relic for name, relic in CATALOG.relics.items() if name not in Profile(()).locks("relic")]
    facts = {"curses": sum(bool(relic.curse) for relic in free)}
    for theme in (theme for relic in free for theme in {*relic.makes, *relic.wants}):
        facts[f"theme-{theme}"] = facts.get(f"theme-{theme}", 0) + 1
    asked = [pair for feat in feats().values() for pair in feat.needs.items() if pair[0].startswith(("theme", "curse"))]
    assert asked and all(facts[fact] >= least for fact, least in asked)


def test_the_days_first_try_is_the_one_begun_first_though_it_ends_last():
    keep(run="first", begun=10, saved=10, outcome="")
    keep(run="second", begun=20, saved=20, outcome="")
    keep(run="first", begun=30, saved=30)
    assert profile().daily("2027-01-01", "d20").run == "first"
