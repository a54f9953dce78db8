import pygame
import pytest
from support.replays import DUEL, edit
from typer.testing import CliRunner

from game import Game, cli
from game.ui.screens.title.screen import Title
from game.ui.shell.app import App


@pytest.fixture
def shown(monkeypatch):
    """The scenes that a command leaves to run."""
    scenes = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(App, "run", lambda app: (scenes.append(app.top), app.window.destroy()))
    return scenes


@pytest.fixture
def refusal(monkeypatch, capsys):
    def refusal(*arguments):
        monkeypatch.setattr("sys.argv", ["starvault", *arguments])
        with pytest.raises(SystemExit, match="2"):
            cli.main()
        return capsys.readouterr().err

    return refusal


def test_the_options_reach_the_game(shown):
    options = ["--rules", "3d6", "--seed", "7", "--party", "lone", "--watch"]
    assert CliRunner().invoke(cli.app, ["play", "sanctuary", *options]).exit_code == 0
    game = shown[0].state.game
    assert (game.seed, game.view().rules, len(game.view().heroes), shown[0].launch.watch) == (7, "3d6", 1, True)


def test_no_command_opens_the_title(shown):
    CliRunner().invoke(cli.app, [])
    assert [type(scene) for scene in shown] == [Title]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["gatehuose"], "gatehouse"), (["gatehouse", "--rules", "d12"], "d12"), (["gatehouse", "--stock", "99"], "99")],
)
def test_bad_input_opens_no_window(shown, refusal, arguments, cause):
    assert cause in refusal("play", *arguments)
    assert shown == []


def test_no_display_is_explained(shown, refusal, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    assert "no display" in refusal()
    assert shown == []


def test_a_replay_is_shown_and_one_that_is_refused_opens_no_window(shown, refusal, tmp_path):
    Game.start(DUEL, seed=7).save_replay(path := tmp_path / "duel.replay")
    assert CliRunner().invoke(cli.app, ["replay", str(path)]).exit_code == 0
    assert shown.pop().state.game.seed == 7
    edit(path, lambda file: file.update(release="0.0.9"))
    assert "made by Starvault 0.0.9" in refusal("replay", str(path))
    assert shown == []
