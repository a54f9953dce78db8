import pytest

from game import Game, GameError, simulate
from game.defs.level import Fixture
from game.engine.ecs.components.game import Place
from game.maps.generator.endless import endless_level
from game.sim.running import runs
from game.sim.running.setups import Setup


def exit_of(level):
    return next(thing for thing in level.objects if thing.fixture == Fixture.EXIT)


def descend(game):
    """Sets off as stepping on the exit does."""
    game.world.departure = Place(exit_of(game.world.level).to)
    game._depart()


@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_each_exit_leads_a_depth_down_and_a_save_goes_on_alike(tmp_path, rules):
    game = Game.start("endless", rules, seed=-3)
    assert game.world.level.depth == 1
    descend(game)
    game.save(tmp_path / "save")
    loaded = Game.load(tmp_path / "save")
    for one in (game, loaded):
        descend(one)
    assert (loaded.world.level.depth, loaded.outcome) == (3, None)
    assert loaded.digest() == game.digest()


def test_the_seed_chooses_the_vault():
    first, again, other = (Game.start("Endless", seed=seed).world.level.rows for seed in (1, 1, 2))
    assert first == again != other


def test_other_names_are_left_to_the_map_reader():
    assert [endless_level(name) for name in ("endless.tmx", "endless:1", "endless:x:1")] == [None] * 3
    with pytest.raises(GameError, match="Depths start at 1"):
        Game.start("endless:1:0")


def test_a_simulated_vault_ends_at_its_last_depth():
    trial = Setup("endless").trial()
    assert exit_of(trial.read_level("endless:5:7")).to == "endless:5:8"
    assert exit_of(trial.read_level("endless:5:8")).to == ""


def test_the_bot_finishes_a_depth(monkeypatch):
    monkeypatch.setattr(runs, "ENDLESS_DEPTHS", 1)
    assert simulate("endless", runs=1, seed=1, party="veterans", jobs=1).wins == 1
