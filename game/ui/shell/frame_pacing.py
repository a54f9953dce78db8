"""How often the window draws, and how it sleeps in between."""

from typing import TYPE_CHECKING

import pygame

from game.ui.devices.gamepad import Gamepad

if TYPE_CHECKING:
    from game.ui.shell.app import App

BACKGROUND_RATE = 4  # frames a second while another window has the keys
LIVELY_RATE = 30  # a scene that wants this many is showing more than its idle flicker
NAP = 12  # milliseconds between looks for input


def frame_rate(app: "App") -> int:
    waiting = app.notice or app.scenes[0].has_unsaved_play()
    chores = (BACKGROUND_RATE, waiting), (30, app.audio.busy), (60, app.input.gamepad.held)
    rate = max([app.top.frame_rate(), *(rate for rate, pending in chores if pending)])
    return rate if app.input.attended else min(rate, BACKGROUND_RATE)


def wait_for_input(gamepad: Gamepad, until: float) -> list[pygame.Event]:
    """Until then, or until there is input. pygame's own wait wakes a thousand times a second."""
    while True:
        events = [event for event in pygame.event.get() if not gamepad.is_noise(event)]
        left = until - pygame.time.get_ticks()
        if events or left < 1:
            return events
        pygame.time.wait(int(min(left, NAP)))
