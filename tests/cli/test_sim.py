import csv
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import pytest
from support.encounters import GUARD, ORC, ROOT, starvault, write_encounter
from support.tiled import thing, things, write_map

from game import Game, simulate
from game.cli.sim import command as sim_command
from game.rules.d20.health import D20Health

KEYS = {"runs", "wins", "losses", "draws", "win_rate", "interval", "mean_rounds", "attacks", "hero_deaths"}


@pytest.fixture
def sim(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_encounter(tmp_path)

    def run(*options, source="fight.toml"):
        return starvault(capsys, "sim", source, "-n", 40, "--bot", "simple", "--jobs", 1, *options)

    return run


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_json_is_the_apis_report(sim):
    record = sim("--json", "--seed", 3).json
    assert record.keys() >= KEYS
    assert record == simulate("fight.toml", runs=40, seed=3, bot="simple").as_dict()


def test_every_output_has_the_same_bytes_for_any_jobs(sim, tmp_path):
    pytest.importorskip("matplotlib")

    def outputs(jobs):
        out = sim("--jobs", jobs, "--csv", "a.csv", "--log", "a.log", "--plot", "a.svg").out
        return out, *((tmp_path / name).read_bytes() for name in ("a.csv", "a.log", "a.svg"))

    assert outputs(1) == outputs(2)


def test_the_csv_and_the_log_add_up_to_the_report(sim, tmp_path):
    record, rows = sim("--json", "--csv", "a.csv", "--log", "a.log").json, rows_of(tmp_path / "a.csv")
    assert [row["run"] for row in rows] == [str(number) for number in range(1, 41)]
    assert sum(row["outcome"] == "won" for row in rows) == record["wins"]
    assert sum(int(row["attacks"]) for row in rows) == record["attacks"]
    log = (tmp_path / "a.log").read_text(encoding="utf-8")
    assert len(re.findall(r"against AC", log)) == int(rows[0]["attacks"])
    assert sum(map(int, re.findall(r"Orc loses (\d+) HP", log))) == int(rows[0]["damage_dealt"])


@pytest.mark.parametrize(
    ("name", "cell"), [("=1+1", "'=1+1"), ("@A1", "'@A1"), ("007", "'007"), ('Zoë, "Z"', 'Zoë, "Z"')]
)
def test_names_stay_text_in_the_csv(sim, tmp_path, name, cell):
    write_encounter(tmp_path, [GUARD | {"name": name, "hp": 1}])
    sim("--csv", "a.csv")
    assert {row["fallen"] for row in rows_of(tmp_path / "a.csv")} - {""} == {cell}


def test_names_stay_text_in_the_terminal_and_the_plot(sim, tmp_path):
    pytest.importorskip("matplotlib")
    write_encounter(tmp_path, [GUARD | {"name": "[/b]\x1b[2J"}], [ORC | {"name": "$\\no$ 龍"}])
    result = sim("--plot", "a.png")
    assert (result.status, "[/b] [2J" in result.out, "$\\no$ 龍" in result.out) == (0, True, True)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    sim("--plot", "a.svg")
    assert "$\\no$ 龍" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()


@pytest.mark.parametrize("values", [[50, 100, 200], [200, 100, 50], [300, 100, 200]])
def test_a_sweeps_list_is_not_taken_for_thousands(sim, values):
    points = sim("-n", 1, "--json", "--sweep", f"weight={','.join(map(str, values))}").json["points"]
    assert [point["value"] for point in points] == values


def test_a_sweep_over_two_keys_fills_each_output_and_may_replace_it(sim, tmp_path):
    words = "-n", 2, "--sweep", "kind=rat,orc", "--sweep", "Hero1.hp=5,50", "--csv", "a.csv", "--plot", "a.svg"
    pairs = [("rat", 5), ("rat", 50), ("orc", 5), ("orc", 50)]
    found = sim(*words, "--json").json
    assert [tuple(point["values"][key] for key in found["keys"]) for point in found["points"]] == pairs
    assert [(row["kind"], int(row["Hero1.hp"])) for row in rows_of(tmp_path / "a.csv")][::2] == pairs
    assert "kind = orc" in ElementTree.parse(tmp_path / "a.svg").getroot().itertext()
    assert re.search(r"orc +50 +\d", sim(*words[:-2]).out)


def test_a_sweeps_table_shows_the_routs(sim, tmp_path):
    write_encounter(tmp_path, [{"hp": 900, "gold": 50}], [{"weight": 2000, "die": 2}])
    words = "-n", 4, "--bot", "tactical", "--sweep", "behaviour=thief,mindless"
    thief, mindless = sim(*words, "--json").json["points"]
    assert thief["routs"] > mindless["routs"] == 0
    assert re.search(rf"By rout.*thief +[\d.]+% +{thief['routs'] / 4:.1%}", sim(*words).out, re.DOTALL)


def test_a_sweep_and_a_search(sim, tmp_path):
    points = sim("--sweep", "weight=100:700:300", "--json", "--csv", "a.csv").json["points"]
    assert [point["value"] for point in points] == [100, 400, 700]
    assert points[0]["win_rate"] > points[1]["win_rate"] > points[2]["win_rate"]
    assert [row["weight"] for row in rows_of(tmp_path / "a.csv")] == ["100"] * 40 + ["400"] * 40 + ["700"] * 40
    assert re.search(r"With weight = \d+ the party wins", sim("--find-weight", "50%", "--log", "a.log").out)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-n", 0], "runs is 0"),
        (["--jobs", 0], "jobs is 0"),
        (["--bot", "simpel"], '"simple"'),
        (["--rules", "d21"], '"d20"'),
        (["--stock", 2], "only a map"),
        (["--sweep", "weight"], "weight=200:1200:100"),
        (["--sweep", "weight=100,200", "--sweep", "monster1.weight=1,2"], "the same value"),
        (["--sweep", "weight=100", "--sweep", "count=1", "--sweep", "ac=9"], "one key or two"),
        (["--sweep", "weight=1:15", "--sweep", "count=1:14"], "200 pairs"),
        (["--sweep", "kind=orc,,ogre"], "kind=orc,ogre"),
        (["--sweep", "kind=orc,orge"], '"ogre"'),
        (["--find-weight", "hero1=70%"], "Name a monster"),
        (["--sweep", "weight=9:1"], "go up"),
        (["--sweep", "weight=1,000"], "not 1,000"),
        (["--sweep", "weight=800,1,200"], "not 1,000"),
        (["--log", "--json"], "name of a file"),
        (["--log", "-"], "name of a file"),
        (["--find-weight", "70"], "70%"),
        (["--log", "no/a.log"], "Make the folder"),
        (["--log", "."], "can't be written"),
        (["--log", "./kept.csv"], "two outputs"),
        (["--log", "new.log", "--plot", "a.txt"], "plot"),
        (["--log", "fight.toml"], "reads this file"),
        (["--log", "link.txt"], "reads this file"),
        (["--log", "party.toml", "--party", "party.toml"], "reads this file"),
    ],
)
def test_bad_usage_is_refused_before_the_work_and_nothing_is_lost(sim, tmp_path, options, words):
    (tmp_path / "kept.csv").write_text("an earlier result")
    (tmp_path / "link.txt").hardlink_to(tmp_path / "fight.toml")
    write_encounter(tmp_path, monsters=[], file="party.toml")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    result = sim("-n", 10**9, "--csv", "kept.csv", *options)
    assert (result.status, result.out) == (2, "")
    assert words in result.err
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("output", ["map.tmx", "below.tmx", "tiles.png"])
def test_no_part_of_a_map_is_overwritten(sim, tmp_path, output):
    write_map(tmp_path, file="below.tmx")
    write_map(tmp_path, things(thing("start", 1, 1), thing("exit", 4, 1, to="below.tmx")))
    assert "reads this file" in sim("--csv", output, source="map.tmx").err


@pytest.mark.parametrize(("source", "words"), [("fight", "fight.toml"), ("no.toml", "can't read")])
def test_what_cannot_be_simulated_says_why(sim, source, words):
    result = sim(source=source)
    assert (result.status, words in result.err) == (2, True)


def test_a_plot_without_matplotlib_names_the_extra(sim, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "pip install matplotlib" in sim("--plot", "a.png").err


def test_the_command_that_a_crash_prints_replays_it(sim, capsys, tmp_path, monkeypatch):
    harm = D20Health.harm
    monkeypatch.setattr(D20Health, "harm", lambda self, *blow: 1 / (blow[2] != 8) and harm(self, *blow))
    crash = sim()
    assert (crash.status, "Traceback" in crash.err) == (1, False)
    assert starvault(capsys, *shlex.split(crash.err.partition("starvault ")[2])) == crash
    assert re.search(
        r"Damage: .* = 8\..*ZeroDivisionError", (tmp_path / "replay.log").read_text(encoding="utf-8"), re.DOTALL
    )


def test_an_encounter_never_imports_pygame(tmp_path):
    script = (
        "import sys, game, game.cli\n"
        "for command in ('odds', 'sim -n 2 --jobs 1 --csv a.csv --log a.log'):\n"
        "    game.cli.app([*command.split(), 'fight.toml'], standalone_mode=False)\n"
        "assert not {'pygame', 'pytmx', 'matplotlib'} & set(sys.modules)"
    )
    write_encounter(tmp_path)
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}, check=True)


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize(("send", "status"), [("killpg", 130), ("terminate", -signal.SIGTERM)])
def test_stopping_leaves_no_worker_and_no_traceback(tmp_path, send, status):
    table = tmp_path / "a.csv"
    arguments = ["sim", write_encounter(tmp_path), "-n", str(10**9), "--bot", "simple", "--jobs", "2", "--csv", table]
    process = subprocess.Popen(
        [sys.executable, "-m", "game", *arguments],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    try:
        while process.poll() is None and not (table.exists() and table.stat().st_size):
            time.sleep(0.02)
        process.terminate() if send == "terminate" else os.killpg(process.pid, signal.SIGINT)
        errors = process.communicate(timeout=60)[1]  # the pipe closes only when every worker has gone
    finally:
        process.kill()
    assert (process.returncode, "Traceback" in errors) == (status, False)
    assert rows_of(table)[0]["run"] == "1"


def test_files_are_written_even_if_nobody_reads_the_report(tmp_path, monkeypatch):
    def closed_pipe(*_):
        raise SystemExit(1)  # as rich does

    fight, replay = tmp_path / "fight.toml", tmp_path / "lost.replay"
    fight.write_text('[[hero]]\nhp = 1\n[[monster]]\nkind = "ogre"\ncount = 3\n', encoding="utf-8")
    monkeypatch.setattr("game.cli.sim.show_report", closed_pipe)
    with pytest.raises(SystemExit):
        sim_command(str(fight), runs=2, jobs=1, replay_lost=replay)
    assert Game.replay(replay).outcome == "lost"
