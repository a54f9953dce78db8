"""A kept run is the very run that the report counted."""

import pytest
from support.encounters import GUARD, ORC, starvault, write_encounter
from support.replays import HERO, dungeon

from game import EndTurn, Game, InputError, simulate
from game.content.catalog import shipped_catalog
from game.engine.messages.events import Hurt
from game.session.replays.player import ReplayPlayer
from game.sim.files.replays import FirstLoss
from game.sim.scoring.tally import Run

MAGE = {"name": "Mage", "classes": {"spellcaster": 3}}


def stands_still(_):
    return EndTurn()


def fails_in_round_two(game):
    return EndTurn() if game.view().round < 2 else 1 / 0


def summed_up(path):
    """The seed, the outcome and the harm that the party took."""
    player = ReplayPlayer(path, Game, shipped_catalog())
    events = list(player.game.opening)
    while player.position < player.length:
        events += player.step()
    heroes = player.game.world.party.heroes
    taken = sum(event.amount for event in events if isinstance(event, Hurt) and event.creature in heroes)
    return player.game.seed, player.game.outcome, taken


def assert_keeps_the_first_run(source, folder, **options):
    runs = []
    simulate(source, 1, on_runs=runs.extend, jobs=1, replay=folder / "run.replay", **options)
    assert summed_up(folder / "run.replay") == (runs[0].seed, runs[0].outcome, runs[0].damage_taken)


@pytest.mark.parametrize("bot", ["simple", "tactical", stands_still])
@pytest.mark.parametrize("rules", ["d20", "3d6"])
def test_an_encounter(bot, rules, tmp_path):
    fight = {"distance": 5, "monster": [{"kind": "orc", "count": 4}]}
    assert_keeps_the_first_run(fight, tmp_path, seed=7, rules=rules, party="company", bot=bot)


def test_more_heroes_than_a_party_holds_on_an_arena_with_never(tmp_path):
    dungeon(tmp_path)
    fight = write_encounter(tmp_path, [{**GUARD, "count": 4}, MAGE], [{**ORC, "count": 3}], map="top.tmx")
    assert_keeps_the_first_run(fight, tmp_path, never="spells")
    assert Game.replay(tmp_path / "run.replay").view().scenery


def test_a_map_and_the_one_below_it(tmp_path):
    assert_keeps_the_first_run(dungeon(tmp_path), tmp_path, party=[HERO])
    assert Game.replay(tmp_path / "run.replay").view().source.endswith("below.tmx")
    dungeon(tmp_path, downstairs="orc")
    with pytest.raises(InputError, match=r"below\.tmx has changed"):
        Game.replay(tmp_path / "run.replay")


def test_a_sweep_keeps_its_first_value(tmp_path, capsys):
    path = tmp_path / "run.replay"
    starvault(capsys, "sim", write_encounter(tmp_path), "-n", 1, "--sweep", "count=3,4", "--replay", path)
    assert len(Game.replay(path).world.creatures) == 1 + 3


def test_the_first_lost_run(tmp_path, capsys):
    fight, runs = write_encounter(tmp_path), []
    simulate(fight, 20, 1, bot="simple", jobs=1, on_runs=runs.extend, replay_lost=tmp_path / "a.replay")
    lost = next(run for run in runs if run.outcome == "lost")
    assert lost is not runs[0]
    assert summed_up(tmp_path / "a.replay") == (lost.seed, "lost", lost.damage_taken)
    options = "-n", 20, "--seed", 1, "--bot", "simple", "--jobs", 1, "--replay-lost", tmp_path / "b.replay"
    assert f"seed {lost.seed} (lost)" in starvault(capsys, "sim", fight, *options).err
    assert (tmp_path / "b.replay").read_bytes() == (tmp_path / "a.replay").read_bytes()


@pytest.mark.parametrize(("outcomes", "kept"), [("won stuck lost lost", 2), ("won draw stuck", 1), ("won won", None)])
def test_a_loss_comes_before_any_other_failure(outcomes, kept):
    loss = FirstLoss()
    for seed, outcome in enumerate(outcomes.split()):
        loss([Run._make([0] * len(Run._fields))._replace(seed=seed, outcome=outcome)])
    assert (loss.run and loss.run.seed) == kept


def test_with_no_loss_it_says_so(tmp_path, capsys):
    fight = write_encounter(tmp_path, [{**HERO, "count": 4}], [{"kind": "goblin"}])
    result = starvault(capsys, "sim", fight, "-n", 2, "--jobs", 1, "--replay-lost", path := tmp_path / "lost.replay")
    assert (result.status, path.exists()) == (0, False)
    assert "Every run was won" in result.err


def test_a_bot_that_fails_leaves_the_run_so_far(tmp_path):
    fight = write_encounter(tmp_path, distance=30)
    with pytest.raises(InputError, match="ZeroDivisionError"):
        simulate(fight, 1, bot=fails_in_round_two, replay=tmp_path / "run.replay")
    assert Game.replay(tmp_path / "run.replay").view().round == 2
