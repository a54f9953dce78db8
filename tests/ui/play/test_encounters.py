"""`starvault play fight.toml`."""

import pytest
from support.encounters import GUARD, ORC, starvault, write_encounter

from game import EndTurn, Game
from game.saves import slots
from game.ui.crash_rescue import rescue
from game.ui.devices.keymap import Command
from game.ui.screens.ending.encounter import EncounterEnding
from game.ui.shell.app import App
from game.ui.shell.launch import Launch


@pytest.fixture
def play(app, sit, capsys, monkeypatch):
    """Runs the command in the test's window, and sits down at the game that it began."""

    def run(*arguments):
        monkeypatch.setattr("game.ui.window.open_window", lambda: app)
        monkeypatch.setattr(App, "run", lambda _: None)
        result = starvault(capsys, "play", *arguments)
        assert result.status == 0, result.err
        return sit(app.top.state.game, app.top.launch)

    return run


def finish(seat, choose=Game.suggest):
    while not seat.game.outcome:
        seat.scene.controls.act(choose(seat.game))
    seat.settle()
    seat.player.wait(1.5)
    assert isinstance(seat.app.top, EncounterEnding)


def saves_on_disk():
    slots.finish_writing()
    return {path.name: path.read_bytes() for path in slots.saves_folder().iterdir()}


def test_it_is_played_to_its_end_and_leaves_the_saves_alone(play, sit, tmp_path):
    sit(Game.start("gatehouse", seed=1), Launch("gatehouse"))
    before = saves_on_disk()
    seat = play(write_encounter(tmp_path, [GUARD | {"hp": 500}]), "--seed", 5)
    seat.keys("f5", "f9")
    assert "never saved" in seat.reads()
    seat.player.command(Command.BACK)
    assert seat.player.control("Save").why_not
    seat.press("Resume")
    seat.scene.controls.act(EndTurn())
    seat.scene.leave(lambda: None)
    finish(seat)
    assert all(words in seat.reads() for words in ("Victory", "fight.toml", "Guard\nStill standing", "Orc", "seed 5"))
    seat.player.press("Again, with new dice")
    assert not rescue(seat.app)
    assert saves_on_disk() == before != {}


def test_it_keeps_its_own_rules_and_is_read_afresh_for_the_same_seed(play, tmp_path):
    weakling, giant = {"name": "Pip", "scores": {"attack": 6, "defend": 6}}, ORC | {"weight": 5000}
    seat = play(write_encounter(tmp_path, [weakling], [giant], rules="3d6"))
    finish(seat, lambda _: EndTurn())
    assert all(words in seat.reads() for words in ("Defeat", "3d6"))
    write_encounter(tmp_path, [weakling | {"name": "Tam"}], [giant], rules="3d6")
    seat.player.press("Again, with this seed")
    game = seat.app.scenes[0].state.game
    assert (game.seed, game.view().heroes[0].name) == (seat.game.seed, "Tam")


def test_a_large_side_is_shown_a_few_at_a_time_on_a_floor_that_is_all_in_sight(play, tmp_path):
    seat = play(write_encounter(tmp_path, [GUARD | {"count": 6}], [ORC], distance=40), "--seed", 1)
    assert len(seat.scene.state.stage.fog.visible) == len(seat.view.rows) * len(seat.view.rows[0])
    for _ in range(6):
        panel = {control.name for control in seat.scene.focus.controls if control.name.startswith("hero ")}
        assert len(panel) == 4
        assert f"hero {seat.view.actor}" in panel
        seat.keys("space")


def test_a_fight_that_nobody_can_win_ends_in_a_draw(play, tmp_path):
    harmless = {"name": "Post", "scores": {"attack": 10, "defend": 10, "move": 0}, "damage": 1}
    seat = play(write_encounter(tmp_path, [{"name": "Pip"}], [harmless], rules="3d6"))
    while seat.view.round < 200:
        seat.game.perform(EndTurn())
    finish(seat, lambda _: EndTurn())
    assert "Draw\nfight.toml: 200 rounds." in seat.reads()


def test_watching_is_for_maps(capsys, tmp_path):
    result = starvault(capsys, "play", write_encounter(tmp_path), "--watch")
    assert (result.status, "--watch is for maps" in result.err) == (2, True)
