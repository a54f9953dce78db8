"""Command lines as users wrote them against the first release. Add to them, but never change one to make it pass."""

import json
import re
import shutil

import pygame
import pytest
from promises.tour import FIRST_RELEASE
from support.encounters import starvault, write_encounter

from game.ui.shell.app import App

REPORT = "runs wins losses draws stuck routs win_rate interval mean_rounds attacks hero_deaths seed combatants"
COMBATANT = "name side attacks damage_dealt damage_taken falls deaths resources"
SIM = "sim fight.toml --jobs 1 --bot simple --json"
LINES = {
    "play": "play dungeon/below.tmj --rules 3d6 --seed 4 --party party-3d6.toml --stock 1 --watch",
    "check": "check dungeon/dungeon.tmx dungeon/below.tmj --rules 3d6 --party party-3d6.toml --json",
    "render": "render dungeon/dungeon.tmx -o own.png",
    "render larger": "render dungeon/dungeon.tmx --output larger.png --square 10",
    "new": "new crypt",
    "generate": "generate --depth 2 --seed 1 --size 40x42 -o made.tmx",
    "generate again": "generate --depth 1 --seed 2 --size 41x40 --output made.tmx --force",
    "monster": "monster 200 --ac 12 --die 6 --rules d20 --json",
    "monster 3d6": "monster goblin --rules 3d6 --json",
    "odds": "odds encounters/d20.toml --spell firebolt --json",
    "odds 3d6": "odds encounters/3d6.toml --effort 1 --json",
    "odds of a pair": "odds encounters/d20.toml --hero 2 --monster 1 --rules 3d6 --party party-3d6.toml --json",
    "sim": f"{SIM} -n 3 --seed 2 --rules d20 --party party-d20.toml --csv runs.csv --log run.log --plot runs.svg",
    "sim map": "sim dungeon/below.tmj --runs 1 --stock 1 --jobs 1 --bot tactical --json",
    "sim sweep": f"{SIM} -n 2 --sweep weight=100:200:100",
    "sim search": f"{SIM} -n 2 --find-weight 50%",
}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    shutil.copytree(FIRST_RELEASE, tmp_path, dirs_exist_ok=True)
    write_encounter(tmp_path)
    monkeypatch.chdir(tmp_path)

    def run(name):
        result = starvault(capsys, *LINES[name].split())
        assert result.status == 0, result.err
        return result

    return run


def has(record, keys):
    return set(keys.split()) <= record.keys()


def test_these_lines_use_every_released_command_and_flag():
    released = set(re.findall(r"starvault (\w+) (?:\((-\S+)\))?", (FIRST_RELEASE / "api.txt").read_text("utf-8")))
    assert released <= {(line.split()[0], word) for line in LINES.values() for word in ["", *line.split()]}


def test_play(run, monkeypatch, tmp_path):
    scenes = []
    for name, value in {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "STARVAULT_HOME": str(tmp_path),
    }.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(App, "run", lambda app: (scenes.append(app.top), app.window.destroy()))
    run("play")
    game = scenes[0].state.game
    assert (game.seed, game.view().rules, game.view().title, game.view().heroes[0].name) == (4, "3d6", "Below", "Zoë")


def test_check(run):
    first, second = map(json.loads, run("check").out.splitlines())
    assert has(first, "map ok width height grid objects problems leads_to fights")
    assert (first["ok"], first["width"], first["height"], second["grid"][1]) == (True, 22, 10, "#......#")
    assert {"class": "monster", "x": 19, "y": 2, "weight": 400}.items() <= first["objects"][25].items()
    assert has(first["fights"][0], "square monsters rating runs win_rate fatal_runs warning")


def test_the_exit_statuses(run, capsys, tmp_path):
    (tmp_path / "dungeon" / "below.tmj").unlink()
    broken = starvault(capsys, "check", "dungeon/dungeon.tmx", "--json")
    assert (broken.status, starvault(capsys, "sim", "no-such.toml").status) == (1, 2)
    assert has(json.loads(broken.out)["problems"][0], "level message")


def test_render(run):
    run("render"), run("render larger")
    assert [pygame.image.load(name).size for name in ("own.png", "larger.png")] == [(176, 80), (220, 100)]


def test_new_and_generate(run, tmp_path):
    run("new"), run("generate"), run("generate again")
    assert (tmp_path / "crypt" / "dungeon.tmx").is_file()
    assert 'width="41" height="40"' in (tmp_path / "made.tmx").read_text("utf-8")


def test_monster(run):
    assert has(figures := run("monster").json, "weight hp ac to_hit dice die xp colossal")
    assert (figures["hp"], figures["to_hit"], figures["ac"]) == (10, 1, 12)
    assert has(run("monster 3d6").json, "weight attack defend move armour damage colossal")


@pytest.mark.parametrize("name", ["odds", "odds 3d6", "odds of a pair"])
def test_odds(run, name):
    odds = run(name).json
    assert all(has(odds[side], "hit mean_damage knockout") for side in ("hero", "monster"))


def test_sim(run, tmp_path):
    report = run("sim").json
    assert has(report, REPORT) and has(report["combatants"][0], COMBATANT)
    assert (report["runs"], report["seed"], report["combatants"][0]["name"]) == (3, 2, "Zoë")
    columns = "run,seed,outcome,rounds,attacks,hero_deaths,damage_dealt,damage_taken,fallen"
    assert (tmp_path / "runs.csv").read_text("utf-8-sig").startswith(columns)
    assert "Orc" in (tmp_path / "run.log").read_text("utf-8")
    assert "<svg" in (tmp_path / "runs.svg").read_text("utf-8")
    assert has(run("sim map").json, REPORT)


def test_sim_studies(run):
    swept, search = run("sim sweep").json, run("sim search").json
    assert (swept["key"], [point["value"] for point in swept["points"]]) == ("weight", [100, 200])
    assert has(search, f"{REPORT} weight wanted reached key points")
    assert all(has(point, f"{REPORT} value") for point in swept["points"] + search["points"])
