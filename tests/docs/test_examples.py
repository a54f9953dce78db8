"""The manual's commands, files and links. Its other examples are run beside the tests of what they show."""

import re
import shlex
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from importlib.util import find_spec
from types import SimpleNamespace

import pytest
from support.encounters import ROOT, starvault

import game
from game.ai.heroes.bot import HeroBot
from game.ui.shell.app import App
from tools.sound import foley, recipes

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


def commands(page):
    lines = (
        line for block in blocks(page, "sh") for line in block.splitlines() if line.lstrip().startswith("starvault")
    )
    return [shlex.split(line, comments=True)[1:] for line in lines]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_a_pages_commands_succeed_one_after_another(page, tmp_path, monkeypatch, capsys):
    """The window closes at once, and a simulation is one run whose heroes do nothing."""
    for folder in ("docs/examples", "levels/encounters", "levels/tilesets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(App, "run", lambda app: app.window.destroy())
    monkeypatch.setattr(HeroBot, "choose", lambda *_: None)
    for words in commands(page):
        result = starvault(capsys, *words, *["-n", "1", "--jobs", "1"] * (words[:1] == ["sim"]))
        assert result.status == 0, (words, result.err)


@pytest.mark.parametrize("page", PAGES)
def test_links_and_tools_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", text(page))
    scripts = re.findall(r"python3? (\S+\.py)", text(page))
    assert [link for link in links if not (PAGES[page].parent / link).exists()] == []
    assert [script for script in scripts if not (ROOT / script).is_file()] == []
    assert [module for module in re.findall(r"python3? -m (\w[\w.]*\w)", text(page)) if not find_spec(module)] == []


def test_the_encounter_file_plays(tmp_path):
    (tmp_path / "fight.toml").write_text(blocks("simulating.md", "toml")[0], encoding="utf-8")
    assert [one.name for one in game.simulate(tmp_path / "fight.toml", 1).combatants] == ["Brann", "Troll"]


def test_the_cluster_example_runs_on_a_stand_in(monkeypatch, capsys):
    """tests/sim/test_workers.py starts a real one."""
    (example,) = (block for block in blocks("simulating.md", "python") if "dask" in block)
    monkeypatch.chdir(ROOT)
    with ThreadPoolExecutor(1) as threads:
        client = nullcontext(SimpleNamespace(get_executor=lambda: threads))
        monkeypatch.setitem(sys.modules, "dask.distributed", SimpleNamespace(Client=lambda **_: client))
        exec(re.sub(r"runs=[\d_]+", "runs=1", example), {"__name__": "__main__"})
    assert float(capsys.readouterr().out) in (0, 1)


def test_the_new_sound_can_be_recorded(monkeypatch):
    monkeypatch.setattr(recipes, "RECIPES", {})
    exec(blocks("sound.md", "python")[0], dict(vars(foley)))
    assert 0 < abs(recipes.record("gate-slam", 0)).max() < 1
