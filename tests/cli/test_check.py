import json

import pytest
import typer
from support.tiled import thing, things, write_map
from typer.testing import CliRunner

from game.cli import check

APP = typer.Typer()
APP.command()(check.command)


def run(*arguments):
    return CliRunner().invoke(APP, list(map(str, arguments)), catch_exceptions=False)


def test_json_gives_the_grid_and_the_known_objects(tmp_path):
    cast = thing("start", 0, 0), thing("monster", 1, 0, weight=60), thing("door", 3, 0), thing("statue", 2, 0)
    result = run(write_map(tmp_path, things(*cast), rows=[".~^#_* ", "....###"]), "--json")
    record = json.loads(result.stdout)
    assert (result.exit_code, record["ok"], record["width"], record["height"]) == (0, True, 7, 2)
    assert (record["grid"], record["problems"]) == (["...####", "....###"], [])
    assert record["objects"] == [
        {"class": "start", "x": 0, "y": 0},
        {"class": "monster", "x": 1, "y": 0, "weight": 60},
        {"class": "door", "x": 3, "y": 0},
    ]


def test_a_line_for_each_map_and_status_1_for_an_error(tmp_path):
    result = run(write_map(tmp_path), write_map(tmp_path, file="iso.tmx", orientation="isometric"), "--json")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert (result.exit_code, [record["ok"] for record in records]) == (1, [True, False])
    assert records[1]["problems"][0]["level"] == "error"


def test_an_error_in_a_later_map_fails_the_first(tmp_path):
    write_map(tmp_path, things(thing("chest", 0, 0, name="[red]")), file="below.tmx")
    path = write_map(tmp_path, things(thing("start", 1, 1), thing("exit", 4, 1, to="below.tmx")))
    result = run(path)
    assert result.exit_code == 1
    assert 'below.tmx: layer "things", chest object 1 "[red]" at square (0, 0): it is inside a wall' in result.output
    assert json.loads(run(path, "--json").stdout)["ok"] is False


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_a_rat_is_easy_and_a_colossus_is_deadly(tmp_path, rules):
    """To a party with no Charm, which would take the colossus at once."""
    cast = thing("start", 0, 0), thing("monster", 20, 0, kind="rat"), thing("monster", 59, 0, kind="colossus")
    party = tmp_path / "party.toml"
    party.write_text(f'rules = "{rules}"\n[[hero]]\ngear = ["sword", "mail"]\ncount = 4\n', encoding="utf-8")
    path = write_map(tmp_path, things(*cast), rows=["." * 60])
    fights = json.loads(run(path, "--rules", rules, "--party", party, "--json").stdout)["fights"]
    assert {tuple(fight["square"]): fight["rating"] for fight in fights} == {(20, 0): "easy", (59, 0): "deadly"}
    assert "deadly  at (59, 0): " in run(path, "--rules", rules, "--party", party).stdout
