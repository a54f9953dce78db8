from importlib.metadata import version

import pygame
import pytest
from support.window import Player
from typer.testing import CliRunner

from game import Game, cli
from game.core.errors import GameError
from game.engine.actions.moving import EndTurnHandler
from game.saves.slots import all_saves
from game.ui.crash_report import CrashNotice
from game.ui.devices.keymap import Command
from game.ui.play.scene import PlayScene
from game.ui.screens.title.screen import Title
from game.ui.shell.app import App
from game.ui.shell.dialogs import Message
from game.ui.window import open_window

PLAY = ["play", "training-ground", "--rules", "3d6", "--seed", "4711"]


def saves(home):
    all_saves()
    return {path.name: path.read_bytes() for path in home.glob("saves/*")}


@pytest.fixture
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(params=[RuntimeError, GameError])  # the second must not pass for a refusal
def seen(monkeypatch, home, request):
    """A player waits in the real loop, which breaks half-way through, then closes the window on the message."""
    seen, step = {}, App.step

    def half_done(self, world, actor, action):
        actor.pack.coins = -1
        raise request.param("injected")

    def played(app, *arguments):
        step(app, *arguments)
        if isinstance(app.top if app.scenes else None, PlayScene):
            seen["saves"] = saves(home)
            app.input.command(Command.END_TURN)
        elif app.scenes:
            seen["text"] = app.top.text
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(EndTurnHandler, "run", half_done)
    monkeypatch.setattr(App, "step", played)
    return seen


def test_a_crash_in_mid_action_is_reported_and_the_half_done_action_is_not_saved(home, seen):
    result = CliRunner().invoke(cli.app, PLAY)
    (report,) = home.glob("crashes/*.txt")
    assert result.exit_code == 1
    assert saves(home) == seen["saves"] != {}
    assert str(report) in seen["text"]
    assert str(report) in result.stderr
    facts = version("starvault"), "Seed: 4711", "Rules: 3d6", "Map: training-ground", "  EndTurn(", "in half_done"
    assert [fact for fact in facts if fact not in report.read_text()] == []
    replay = report.with_suffix(".replay")
    assert replay.name in seen["text"]
    assert f"Replay: {replay.name}" in report.read_text()
    with pytest.raises(RuntimeError, match=r"injected|half-way"):  # it meets the fault again
        Game.replay(replay)


def test_input_meant_for_the_game_leaves_the_notice_up(home):
    app = open_window((1280, 720))
    player = Player(app)
    notice = player.open(CrashNotice(app, "Crashed", "The report is there."))
    player.keys("space", "return", "right", "space")
    player.click((5, 5), pygame.BUTTON_RIGHT)
    assert app.scenes == [notice]
    player.keys("escape")
    assert app.scenes == []
    app.window.destroy()


def test_a_report_that_cant_be_written_is_printed(home, seen):
    (home / "crashes").write_text("in the way")
    result = CliRunner().invoke(cli.app, PLAY)
    assert "Seed: 4711" in result.stderr
    assert "Error: injected" in result.stderr
    assert "terminal" in seen["text"]


def test_the_terminal_is_told_when_the_window_can_show_nothing(home, monkeypatch):
    for scene in (Title, Message):
        monkeypatch.setattr(scene, "draw", lambda *_: 1 / 0)
    result = CliRunner().invoke(cli.app, [])
    (report,) = home.glob("crashes/*")
    assert (result.exit_code, str(report) in result.stderr) == (1, True)
    assert "Screens: Title" in report.read_text()
