import json
import pickle

import pytest
from support.tiled import thing, things, write_map
from typer.testing import CliRunner

from game import InputError, check, simulate
from game.cli import app
from game.sim.checking.checker import Checker

HALL = ["." * 30] * 3
START = thing("start", 0, 0)
DOWN = thing("exit", 29, 0, to="below.tmx")
FIGHTER = {"name": "Ada", "classes": {"fighter": 1}, "gear": ["sword"], "hp": 10}


def floor(folder, file, *cast):
    return write_map(folder, things(*cast), rows=HALL, file=file)


def party_below(folder, *above, **options):
    floor(folder, "below.tmx", START)
    return check(floor(folder, "top.tmx", START, DOWN, *above), **options).parties[1]


def test_the_party_arrives_with_the_levels_that_its_experience_buys(tmp_path):
    """A class's next level costs ten times that level. An extraordinary hoard is 10 XP, and 600 lb is 3."""
    prizes = thing("goal", 5, 1, xp=41), thing("chest", 7, 1, hoard="extraordinary"), thing("monster", 9, 1, weight=600)
    party = party_below(tmp_path, *prizes, party=[FIGHTER])
    assert (party.text, party.heroes[0]["xp"]) == ("Ada (Fighter 3)", 41 + 10 + 3 - 20 - 30)
    assert party.after == [str(tmp_path / "top.tmx")]


def test_under_3d6_its_treasure_buys_points(tmp_path):
    hero = {"scores": {"attack": 10, "defend": 10, "move": 5}, "gear": ["sword"]}
    (poor,) = party_below(tmp_path, rules="3d6", party=[hero]).heroes
    (rich,) = party_below(tmp_path, thing("chest", 7, 1, gold=400), rules="3d6", party=[hero]).heroes
    assert poor["scores"] == hero["scores"]
    assert sum(rich["scores"].values()) > 25


def test_it_wears_what_it_finds_and_buys_but_not_what_is_locked_away(tmp_path):
    shop = thing("person", 3, 2, service="shop", items="shield")
    chests = thing("chest", 7, 1, items="mail", gold=100), thing("chest", 9, 1, items="plate", key="lost")
    party = party_below(tmp_path, shop, *chests, party=[FIGHTER])
    assert sorted(party.heroes[0]["gear"]) == ["mail", "shield", "sword"]
    assert simulate({"hero": party.heroes, "monster": [{"weight": 1}]}, 1).wins == 1


def test_the_same_monster_is_deadly_above_and_not_below(tmp_path):
    brute = thing("monster", 9, 1, weight=700)
    below = floor(tmp_path, "below.tmx", START, brute)
    top = floor(tmp_path, "top.tmx", START, DOWN, brute, thing("goal", 5, 1, xp=sum(range(20, 201, 10))))
    first, second = check(top, party=[FIGHTER]).fights
    assert (first.map, first.party, first.rating) == (str(top), "Ada (Fighter 1)", "deadly")
    assert (second.map, second.party, second.rating) == (str(below), "Ada (Fighter 20)", "easy")


def test_a_named_map_that_another_leads_to_is_checked_as_part_of_its_series(tmp_path):
    below = floor(tmp_path, "below.tmx", thing("exit", 3, 1, to="top.tmx"), thing("exit", 9, 1))
    top = floor(tmp_path, "top.tmx", START, DOWN, thing("goal", 5, 1, xp=20))
    record, _ = Checker([below, top], "d20", [FIGHTER]).records(1)
    assert (record.parties[0].text, record.problems) == ("Ada (Fighter 2)", [])


@pytest.mark.parametrize(("way_up", "warned"), [({"to": "top.tmx"}, False), ({"back": "true"}, False), ({}, True)])
def test_a_map_with_stairs_to_arrive_by_needs_no_start(tmp_path, way_up, warned):
    below = floor(tmp_path, "below.tmx", thing("exit", 20, 1, **way_up), thing("exit", 9, 1))
    top = floor(tmp_path, "top.tmx", START, DOWN)
    assert any("no start" in problem.message for problem in check(top).problems) == warned
    assert any("no start" in problem.message for problem in check(below).problems)


def test_a_trap_that_kills_outright_is_found_with_its_chance(tmp_path):
    """One hit above a hero's 10 HP kills: 11 or 12 on 2d6, and never on 1d10. Nobody saves against DC 40."""
    traps = thing("trap", 5, 1, damage="2d6", dc=40), thing("trap", 7, 1, damage="1d10", dc=40)
    found = check(floor(tmp_path, "top.tmx", START, *traps), party=[FIGHTER, FIGHTER | {"name": "Bo", "hp": 12}])
    (trap,) = found.traps
    assert (trap.square, trap.victims, trap.chance) == ([5, 1], ["Ada"], pytest.approx(3 / 36))
    assert found.ok
    assert sum("can kill Ada outright" in problem.message for problem in found.problems) == 1


def test_a_thief_who_gets_away_is_a_rout(tmp_path):
    path = floor(tmp_path, "top.tmx", START, thing("monster", 9, 1, weight=2000, die=2, behaviour="thief"))
    (tmp_path / "party.toml").write_text('[[hero]]\nhp = 900\ngold = 50\ngear = ["dagger"]')
    (fight,) = check(path, party=tmp_path / "party.toml").fights
    assert fight.routs > 0
    text = CliRunner().invoke(app, ["check", str(path), "--party", str(tmp_path / "party.toml")]).stdout
    assert f"({fight.routs} by rout)" in text


def test_check_gives_what_the_json_gives_for_any_jobs(tmp_path):
    floor(tmp_path, "below.tmx", START, thing("monster", 9, 1, kind="rat"), thing("trap", 5, 1, damage="9d6"))
    top = floor(tmp_path, "top.tmx", START, DOWN, thing("monster", 9, 1, kind="rat"))
    record = json.loads(CliRunner().invoke(app, ["check", str(top), "--json", "--jobs", "2"]).stdout)
    found = pickle.loads(pickle.dumps(check(top)))
    assert {key: getattr(found, key) for key in record} == record == found.as_dict()
    assert (len(found.fights), len(found.traps)) == (2, 1)
    with pytest.raises(AttributeError, match="It has: map, ok"):
        _ = found.fihgts


def test_a_broken_map_is_reported_and_bad_arguments_are_refused(tmp_path):
    (tmp_path / "broken.tmx").write_text("<map")
    assert check(tmp_path / "broken.tmx").ok is False
    for path, options in ((tmp_path / "none.tmx", {}), (3, {}), ("town", {"rules": "d21"}), ("town", {"jobs": 0})):
        with pytest.raises(InputError):
            check(path, **options)
