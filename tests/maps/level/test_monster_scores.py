"""In an adventure, a map may give a monster its own Attack, Defend and Move for the 3d6 rules."""

import pytest
from support.adventures import MANIFEST, adventure, draw_map, named
from support.shipped import inspect_map

from game import Game

ROOM = "#######\n#@..g>#\n#.....#\n#######"
ORC = {"kind": "orc", "name": "Orc"}


def gauges(place, rules, party="lone"):
    return {gauge.name: gauge.most for gauge in named(Game.start(place, rules, 1, party), "Orc").gauges}


def errors(folder, monster):
    inspection = inspect_map(adventure(folder, ROOM, {"g": monster}) / "village.tmx")
    return [problem.message for problem in inspection.problems if problem.level == "error"]


@pytest.mark.parametrize("typed", ["14/8/5", "14, 8, 5", " 14 8 5 "])
def test_they_take_the_place_of_those_from_its_weight(tmp_path, typed):
    folder = adventure(tmp_path, ROOM, {"g": ORC | {"scores": typed}})
    assert gauges(folder, "3d6") == {"Attack": 14, "Defend": 8, "Move": 5}


def test_the_d20_rules_take_no_notice(tmp_path):
    plain = adventure(tmp_path / "plain", ROOM, {"g": ORC})
    scored = adventure(tmp_path / "scored", ROOM, {"g": ORC | {"scores": "30/30/9"}})
    assert gauges(scored, "d20") == gauges(plain, "d20")


def test_on_a_plain_map_any_other_form_is_some_other_games(tmp_path):
    def scored(typed):
        return gauges(draw_map(tmp_path, "scored.tmx", ROOM, {"g": ORC | {"scores": typed}}), "3d6")

    assert scored("30/30/9") == {"Attack": 30, "Defend": 30, "Move": 9}
    assert scored("high") == gauges(draw_map(tmp_path, "plain.tmx", ROOM, {"g": ORC}), "3d6")


def test_against_a_small_party_what_is_above_five_shrinks_by_the_root_of_its_share(tmp_path):
    boss = ORC | {"scores": "21/10/7", "scales": True}
    folder = adventure(tmp_path, ROOM, {"g": boss}, {"adventure.toml": MANIFEST + "scales = [0.25, 0.5, 0.75]"})
    assert gauges(folder, "3d6") == {"Attack": 5 + 8, "Defend": 5 + 3, "Move": 7}  # half of 16, and of 5 rounded up
    assert gauges(folder, "3d6", [{"count": 4}]) == {"Attack": 21, "Defend": 10, "Move": 7}


@pytest.mark.parametrize("typed", ["14/8", "14/8/5/2/1", "strong", "14/8/0", "-14/8/5", "140/8/5", "5/5/5"])
def test_any_other_form_is_refused_with_an_example(tmp_path, typed):
    (error,) = errors(tmp_path, ORC | {"scores": typed})
    assert typed in error and '"14/8/5"' in error


def test_one_score_above_five_is_enough_to_fight(tmp_path):
    assert errors(tmp_path, ORC | {"scores": "5/6/1"}) == []


def test_it_needs_a_kind_as_well(tmp_path):
    (error,) = errors(tmp_path, {"weight": 200, "scores": "14/8/5"})
    assert '"kind"' in error
