import re

import pytest
from support.encounters import GUARD, ORC
from support.shipped import load_ruleset
from support.tiled import thing, things, write_map

from game import Game, UseTalent, simulate
from game.sim.files.log_lines import LogLines


def log_of(folder, source, **options):
    simulate(source, 1, log=folder / "run.log", **options)
    return (folder / "run.log").read_text(encoding="utf-8")


def test_a_fight_in_which_a_thrown_weapon_is_fetched_can_be_told(tmp_path):
    thrown = next(gear for gear in load_ruleset("3d6").book.gear.values() if gear.thrown)
    hero = {"gear": [thrown.id], "scores": {"attack": 12, "defend": 20, "move": 8}, "never": ["stunts"]}
    fight = {"rules": "3d6", "distance": 3, "hero": [hero], "monster": [{"kind": "ogre"}]}
    assert any(f"Hero takes {thrown.name}." in log_of(tmp_path, fight, seed=seed) for seed in range(10))


@pytest.mark.parametrize("seed", range(5))
def test_a_blow_has_both_squares_its_weapon_and_the_health_that_it_leaves(tmp_path, seed):
    log = log_of(tmp_path, {"distance": 4, "hero": [GUARD], "monster": [ORC]}, seed=seed, bot="simple")
    blows = re.findall(r"Guard \((\d+), (\d+)\) (?:hits|misses) Orc \((\d+), (\d+)\) with Sword", log)
    assert blows
    assert all(max(abs(int(x) - int(u)), abs(int(y) - int(v))) == 1 for x, y, u, v in blows)
    health = {"Guard": 11, "Orc": 10}
    for name, lost, left in re.findall(r"(\w+) loses (\d+) HP, and has (\d+)", log):
        health[name] = max(0, health[name] - int(lost))
        assert int(left) == health[name]
    assert 0 in health.values()


def test_a_walk_is_one_line_and_a_trap_on_it_is_told_in_its_place(tmp_path):
    cast = thing("start", 1, 1), thing("trap", 4, 1, dc=40, damage="1d1+1"), thing("exit", 8, 1)
    path = write_map(tmp_path, things(*cast), rows=["#" * 10, "#........#", "#" * 10])
    log = log_of(tmp_path, path, party=[GUARD], bot="simple")
    told = re.findall(r"Guard walks from \(\d, 1\) to \(\d, 1\)|Guard loses 2 HP, and has 9", log)
    assert told == [
        "Guard walks from (1, 1) to (4, 1)",
        "Guard loses 2 HP, and has 9",
        "Guard walks from (4, 1) to (8, 1)",
    ]


def test_a_power_used_on_oneself_is_not_told_as_a_blow():
    hero = {**GUARD, "classes": {"fighter": 3}, "talents": ["second-wind"]}
    game = Game.drawn("#1.....o>#", {"o": {"kind": "orc"}}, [hero], dice=[20, 1])
    with game.world as world:
        world.rules.health.harm(world, world.heroes[0], 5, None)
    told = "".join(LogLines().tell(game.perform(UseTalent("second-wind")), game.world))
    assert "wind" in told.lower() and "strikes" not in told
