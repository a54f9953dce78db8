"""A short slice of each soak, and proof that each can fail."""

from collections import Counter
from dataclasses import replace

import pytest

from game.engine.ecs.components.things import Thing
from game.saves import slots
from game.session.game import Game
from tools.soak import actions, disks, twins, window
from tools.soak.invariants import check_closely, check_quickly
from tools.soak.verdict import Broken, demand, soak


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr(actions, "LENGTH", 60)
    monkeypatch.setattr(actions, "HONEST_LENGTH", 60)
    monkeypatch.setattr(actions, "CLOSE_LOOKS", 0.03)


def run(job, *seeds):
    tally = Counter()
    for seed in seeds:
        job(seed, tally)
    return tally


def test_random_actions_break_nothing():
    tally = run(actions.play, 0, 1, 2, 3)
    assert tally["actions"] > 100
    assert tally["in fights"] > 10


def test_a_seed_replays():
    assert run(actions.play, 3) == run(actions.play, 3)


def test_twins_stay_in_step(monkeypatch):
    monkeypatch.setattr(twins, "RELOADS", 0.06)
    assert run(twins.play, 0, 3)["loads"]


def test_twins_notice_what_a_save_forgets(monkeypatch):
    load = Game.load

    def forgetful(path):
        game = load(path)
        game.world.party.xp_remainder += 1
        return game

    monkeypatch.setattr(twins, "RELOADS", 1)
    monkeypatch.setattr(Game, "load", forgetful)
    with pytest.raises(Broken, match="xp_remainder"):
        run(twins.play, 1)


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork")
def test_kills_lose_no_save():
    assert run(disks.kill, 1, 2, 5)["left a draft"]  # 5 stands still with one draft written


def test_a_full_or_read_only_disk_loses_no_save():
    assert run(disks.refuse, 0, 1, 2)["refusals"] == 3


def test_writing_a_save_in_place_is_caught(monkeypatch):
    monkeypatch.setattr(slots, "write_whole", lambda files: [path.write_bytes(files[path]) for path in files])
    with pytest.raises(Broken, match="lost or damaged"):
        run(disks.refuse, 0)


def test_random_input_breaks_no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(window, "LENGTH", 30)
    assert sum(what.startswith("screens") for what in run(window.sit, 0, 2)) >= 3


def a_barrier(world):
    return next(iter(world.board.barriers))


HARMS = {
    "share a square": lambda world, hero: setattr(hero.position, "square", world.heroes[1].square),
    "in a wall": lambda world, hero: setattr(hero.position, "square", (-1, -1)),
    "inside a thing": lambda world, hero: setattr(hero.position, "square", a_barrier(world)),
    "index of occupants": lambda world, hero: world.board.occupant.pop(hero.square),
    "negative": lambda world, hero: setattr(hero.pack, "coins", -1),
    "duplicated": lambda world, hero: world.party.stash.append(replace(hero.pack.items[0])),
    "index of barriers": lambda world, hero: setattr(
        world.get(world.board.barriers[a_barrier(world)], Thing), "blocks", 0
    ),
    "out of date": lambda world, hero: setattr(world.outlook, "visible", frozenset()),
}


@pytest.mark.parametrize("fault", HARMS)
def test_a_broken_invariant_is_caught(fault):
    game = Game.start("training-ground", seed=1)
    with game.world as world:
        HARMS[fault](world, world.heroes[0])
    with pytest.raises(Broken, match=fault):
        check_quickly(game), check_closely(game)


def test_each_kind_of_failure_is_told_once_with_its_replay(capsys):
    def job(seed, tally):
        tally["games"] += 1
        demand(seed % 2, "It is even.")

    assert soak(job, "replay {}", "games", 4, seed=3)["failures"] == 2
    told = capsys.readouterr().out
    assert (told.count("FAILED"), "FAILED: replay 4" in told, "It is even. Seeds: 4 6" in told) == (1, True, True)
