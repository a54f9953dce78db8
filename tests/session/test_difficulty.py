import pytest
from support.adventures import adventure
from support.encounters import starvault, write_encounter

from game import Game, GameError, Variant, compare, measure, simulate, sweep
from game.saves.save_file import summary_in
from game.sim.running.setups import Setup
from game.ui.saving import wording
from game.ui.saving.launch_record import open_save

ROOM = "#######\n#@.g.>#\n#..o..#\n#######"
LEGEND = {
    "g": {"kind": "goblin", "name": "Snag", "until": "difficulty:story"},
    "o": {"kind": "goblin", "name": "Extra", "after": "difficulty:hard"},
}
MET = {"story": set(), "standard": {"Snag"}, "hard": {"Snag", "Extra"}}


@pytest.fixture(scope="module")
def bell(tmp_path_factory):
    return adventure(tmp_path_factory.mktemp("difficulty") / "bell", ROOM, LEGEND)


def foes(game):
    return {one.name for one in game.world.creatures.values() if one.mind}


def fought(report):
    return {one.name for one in report.combatants if one.side == "monsters"}


@pytest.mark.parametrize("difficulty", MET)
def test_a_map_and_a_drawn_room_begin_on_it_and_a_replay_keeps_it(bell, tmp_path, difficulty):
    for game in (Game.start(bell, seed=1, difficulty=difficulty), Game.drawn(ROOM, LEGEND, difficulty=difficulty)):
        game.save_replay(tmp_path / "game.replay")
        for one in (game, Game.replay(tmp_path / "game.replay")):
            assert (one.view().difficulty, foes(one)) == (difficulty, MET[difficulty])


def test_an_encounter_on_a_map_honours_it_and_is_refused_if_nobody_is_left(bell, tmp_path):
    fight = write_encounter(tmp_path, monsters=(), map=str(bell / "village.tmx"))
    assert foes(Game.start(fight, difficulty="hard")) == MET["hard"]
    assert fought(simulate(fight, 1, difficulty="hard", replay=tmp_path / "run.replay")) == MET["hard"]
    assert foes(Game.replay(tmp_path / "run.replay")) == MET["hard"]
    with pytest.raises(GameError, match="no monster here is met under d20 on the story difficulty"):
        simulate(fight, 1, difficulty="story")


def test_every_study_takes_it(bell):
    found = compare(bell, Variant(bell, difficulty="hard"), 1, party="lone", difficulty="story")
    assert (found.a.attacks, len(found.b.fights)) == (0, 1)
    assert sweep(bell, "Snag.weight", [30], 1, party="lone", difficulty="story")[30].attacks == 0
    assert measure(bell, 1, party="lone", only="parties", difficulty="story").attacks == 0
    assert "--difficulty hard" in Setup(bell, difficulty="hard")._replay(3)


def test_the_command_line_takes_it_and_names_the_nearest(bell, capsys):
    options = ("-n", 1, "--jobs", 1, "--party", "lone", "--json")
    found = starvault(capsys, "sim", bell, *options, "--difficulty", "Story", "--compare", "difficulty=hard").json
    assert found["a"]["attacks"] == 0 < found["b"]["attacks"]
    for command in ("sim", "play"):
        assert 'Did you mean "hard"' in starvault(capsys, command, bell, "--difficulty", "hrad").err
    assert "--compare difficulty=hard" in starvault(capsys, "sim", bell, "--compare", "hard").err


def test_a_save_names_it_and_starts_again_on_it(bell, tmp_path):
    for difficulty in ("standard", "hard"):
        Game.start(bell, difficulty=difficulty).save(path := tmp_path / "save.json")
        assert (difficulty.title() in wording.progress(summary_in(path))) == (difficulty == "hard")
        assert foes(open_save(path)[0].start()) == MET[difficulty]
