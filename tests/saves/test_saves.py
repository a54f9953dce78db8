import json
import os
import random
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support.rooms import fighter
from support.shipped import load_ruleset

import game as package
from game import Game, InputError
from game.content.files import shipped
from game.saves.files import seal


@pytest.fixture
def path(tmp_path):
    Game.start("sanctuary", seed=1).save(tmp_path / "save.json")
    return tmp_path / "save.json"


def leaves(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(inner) if isinstance(inner, dict | list) else [(value, key)]


def test_any_changed_value_is_refused(path):
    data = json.loads(path.read_text())
    for holder, key in random.Random(1).sample(list(leaves(data)), 40):
        right = holder[key]
        holder[key] = right + "x" if isinstance(right, str) else (right or 0) - 1
        path.write_text(json.dumps(data))
        with pytest.raises(InputError, match="damaged"):
            Game.load(path)
        holder[key] = right


@pytest.mark.parametrize(
    "drift",
    [
        lambda data: data.update(rules="d12"),
        lambda data: data["entities"][-1]["pack"]["items"][-1].update(gear="withdrawn"),
        lambda data: data["party"].update(leader=99_999),
        lambda data: data["entities"][-1].update(seat=0),
        lambda data: data["entities"][-1].update(acting=True),
        lambda data: data["entities"][-1]["body"].update(mood="unknown key"),
        lambda data: data["entities"][-1]["sheet"].update(mood="unknown key"),
        lambda data: data["entities"][0]["thing"].update(kind="no such class"),
        lambda data: data.update(version=0),
        lambda data: data["entities"][-1].pop("turn"),
    ],
)
def test_a_save_that_is_whole_but_makes_no_sense_is_refused(drift, path):
    data = json.loads(path.read_text())
    drift(data)
    path.write_bytes(seal({key: json.dumps(value) for key, value in data.items() if key != "checksum"}))
    with pytest.raises(InputError, match="damaged"):
        Game.load(path)


def test_an_editor_may_lay_a_save_out_afresh(path):
    digest = Game.load(path).digest()
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding="utf-8-sig", newline="\r\n")
    assert Game.load(path).digest() == digest


def test_a_name_that_looks_like_a_file_stays_as_typed(tmp_path):
    for name in ("shipped:gatehouse.tmx", '"to": "shipped:x"', '"summary": 1'):
        hero = load_ruleset("d20").making.hero_entry.read({**fighter(), "name": name})
        Game.start("sanctuary", party=[hero]).save(tmp_path / "save.json")
        assert Game.load(tmp_path / "save.json").view().heroes[0].name == name


def test_a_place_that_cannot_be_written_is_named_and_left_clean(tmp_path):
    (tmp_path / "folder").mkdir()
    for target in (tmp_path / "folder", tmp_path / "missing/save.json"):
        with pytest.raises(InputError, match="can't save here"):
            Game.start("sanctuary").save(target)
    assert [each.name for each in tmp_path.rglob("*")] == ["folder"]


def test_a_changed_level_is_written_afresh():
    game = Game.start("sanctuary", seed=1)
    before = game.digest()
    game.world.level = replace(game.world.level, title="Elsewhere")
    assert game.digest() != before


def test_a_game_installed_elsewhere_has_the_same_digest_and_finds_its_own_levels(path, tmp_path):
    home = tmp_path / 'Spiele ü "2"'
    shutil.copytree(Path(package.__file__).parent, home / "game")
    for folder in ("assets", "levels"):
        shutil.copytree(shipped(folder), home / "game" / folder, dirs_exist_ok=True)
    script = (
        f"import json; from game import Game; game = Game.load({str(path)!r})\n"
        "print(json.dumps([game.view().source, game.digest(), Game.start('sanctuary', seed=1).digest()]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=home, env={**os.environ, "PYTHONPATH": ""}, capture_output=True, check=True
    )
    source, *digests = json.loads(done.stdout.splitlines()[-1])
    assert Path(source) == home.resolve() / "game/levels/sanctuary.tmx"
    assert digests == [Game.load(path).digest()] * 2
    assert json.dumps(str(shipped("levels")))[1:-1] not in path.read_text()
