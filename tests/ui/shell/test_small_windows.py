"""A tiling desktop ignores a window's least size."""

import pygame
import pytest

from game.ui.shell.launch import Launch
from game.ui.shell.navigation import play, to_title


@pytest.mark.parametrize("size", [(1, 1), (1900, 150), (641, 361)])
def test_a_window_of_any_size_shows_the_game(keyboard, size):
    app = keyboard.app
    app.window.minimum_size = (1, 1)
    app.window.size = size
    to_title(app)
    keyboard.keys("down")
    assert pygame.transform.average_color(app.window.get_surface())[:3] != (0, 0, 0)
    play(app, Launch("training-ground", party="lone"))
    for key in "imj":
        keyboard.keys(key)
        assert len(app.scenes) == 2
        keyboard.keys("escape")
    assert app.window.size == size
