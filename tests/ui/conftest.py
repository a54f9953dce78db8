import pygame
import pytest
from support.window import KeyboardPlayer, MousePlayer, PadPlayer

from game.ui.window import open_window


@pytest.fixture
def app(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("STARVAULT_HOME", str(tmp_path / "home"))
    app = open_window((1280, 720))
    app.settings.hints = False  # they would take the first Esc, and cover squares
    pygame.event.clear()
    yield app
    app.window.destroy()


@pytest.fixture
def mouse(app):
    return MousePlayer(app)


@pytest.fixture
def keyboard(app):
    return KeyboardPlayer(app)


@pytest.fixture
def pad(app):
    return PadPlayer(app)


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def anyone(request):
    """Runs a test by each device alone."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["mouse", "keyboard"])
def player(request):
    """Runs a test once by mouse alone and once by keyboard alone."""
    return request.getfixturevalue(request.param)
