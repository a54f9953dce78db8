import json

import typer
from support.adventures import adventure, draw_map, zipped
from support.stories import linked
from typer.testing import CliRunner

from game import check, simulate
from game.cli import check as command
from game.defs.conditions import Standing
from game.maps.files.finding import catalog_of_map
from game.maps.loading import load_level
from game.maps.routes.advice import Whereabouts, can_still_win, losing_replies
from game.sim.checking import rating

APP = typer.Typer()
APP.command()(command.command)
SEXTON = """
    [start]
    text = "Well?"
    until = "paid, cross"
    choices = [{ say = "Please.", deed = "paid", gives = "gold:40", xp = 500 }, { say = "Bah.", deed = "cross" }]
"""


def two_maps(folder, after="paid"):
    legend = {
        "s": {"class": "person", "dialogue": "sexton"},
        ">": {"class": "exit", "to": "cellar.tmx", "after": after},
    }
    adventure(folder, "######\n#@.s>#\n#....#\n######", legend, {"dialogue/sexton.toml": SEXTON})
    draw_map(folder, "cellar.tmx", "######\n#@..>#\n######")
    return folder


def test_a_pack_is_named_in_every_path_and_its_endings_are_listed(tmp_path):
    pack = zipped(two_maps(tmp_path / "bell"), tmp_path / "bell.starvault")
    found = check(pack)
    assert found.ok and "starvault-pack-" not in json.dumps(found)
    assert [(one.square, one.verdict, one.rules) for one in found.endings] == [([4, 1], "proved", ["d20", "3d6"])]
    before, after = found.parties
    assert before.text != after.text  # the sexton's XP
    text = CliRunner().invoke(APP, [str(pack), "--jobs", "1"]).stdout
    assert "starvault-pack-" not in text and text.splitlines()[-2] == "Endings: 1 of 1 proved."


def test_a_later_map_is_judged_as_part_of_the_whole(tmp_path):
    found = check(two_maps(tmp_path, after="piad") / "cellar.tmx")
    assert not found.ok and found.map.endswith("cellar.tmx") and 'Did you mean "paid"?' in found.problems[0].message


def test_a_mistake_in_a_table_is_a_problem_like_any_other(tmp_path):
    adventure(tmp_path, files={"bestiary.toml": "[imp]\nwieght = 3"})
    found, result = check(tmp_path), CliRunner().invoke(APP, [str(tmp_path)])
    assert (found.ok, found.problems[0].level, result.exit_code) == (False, "error", 1)
    assert "bestiary.toml: [imp]" in found.problems[0].message and found.problems[0].message in result.stdout


def test_each_wave_is_rated_alone_and_a_follower_is_not_rated(tmp_path, monkeypatch):
    monkeypatch.setattr(rating, "BUDGET", 0)
    legend = {
        "a": {"kind": "goblin", "name": "First", "deed": "first"},
        "b": {"kind": "goblin", "name": "Second", "after": "first"},
        "c": {"kind": "goblin", "name": "Pet", "dialogue": "pet"},
    }
    adventure(
        tmp_path, "#######\n#@abc>#\n#.....#\n#######", legend, {"dialogue/pet.toml": '[a]\ntext = "Hi"\njoins = true'}
    )
    assert [fight.monsters for fight in check(tmp_path).fights] == ["First", "Second"]


def test_a_stuck_run_says_which_condition_it_waited_for(tmp_path):
    legend = {"D": {"class": "door", "after": "rung"}, "c": {"class": "chest", "deed": "rung"}}
    (row,) = simulate(adventure(tmp_path, "#######\n#@.D>c#\n#######", legend), runs=1, party="lone").stuck_at
    assert row.lacking == 'the condition "rung"' and row.detail.endswith("That is done at (5, 1).")


def test_the_bot_is_told_which_reply_loses(tmp_path):
    catalog, source = catalog_of_map(two_maps(tmp_path)), str(linked(tmp_path).opening)
    now = Whereabouts(source, (2, 1), Standing("d20"))
    assert losing_replies(catalog, load_level, now, "sexton", "start") == {1}
    assert not can_still_win(catalog, load_level, now._replace(standing=Standing("d20", frozenset({"cross"}))))


def test_the_summary_says_when_the_search_for_pitfalls_was_not_finished(tmp_path, monkeypatch):
    monkeypatch.setattr("game.maps.routes.story.proof._FOR_FIRST_TRIES", 0)
    result = CliRunner().invoke(APP, [str(adventure(tmp_path)), "--jobs", "1"])
    assert result.exit_code == 0 and "warning:" not in result.stdout
    assert "Endings: 1 of 1 proved. The search for pitfalls was not finished" in result.stdout
