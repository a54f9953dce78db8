from contextlib import suppress
from random import Random

import pygame
import pytest

from game.core.errors import InputError
from game.ui.devices.keymap import DEFAULT_KEYS, DEFAULT_PAD, PAD_NAMES
from game.ui.devices.keymap import Command as C
from game.ui.screens.menus.settings import SettingsMenu
from game.ui.settings.bindings import MOST, bind, unbind
from game.ui.settings.storage import SettingsFile


@pytest.fixture(autouse=True)
def screen(mouse):
    return mouse.open(SettingsMenu(mouse.app))


def stored():
    return SettingsFile().load()


def test_a_change_is_stored_at_once(anyone):
    anyone.press("Play")
    anyone.turn("speed", 2)
    anyone.press("ends_turns")
    assert (stored().speed, stored().ends_turns) == (4, False)


def test_a_change_is_stored_though_the_screen_closes_in_the_same_frame(keyboard):
    keyboard.reach("reduced_motion")
    keyboard.keys("return", "escape")
    assert stored().reduced_motion


def test_volumes_are_dragged_or_stepped_and_reach_the_speaker(mouse, keyboard):
    keyboard.turn("master_volume", 9)
    keyboard.turn("master_volume", -10)
    mouse.click(mouse.control("music_volume").rect.move(2, 0).midleft)
    assert mouse.app.audio.volumes() == (0.5, 0)
    assert (stored().master_volume, stored().music_volume) == (50, 0)


def test_the_interface_scale_never_exceeds_what_fits(keyboard):
    app = keyboard.app
    app.window.size = 1920, 1080
    keyboard.turn("ui_scale", -1)
    assert (app.scale, stored().ui_scale) == (1.25, 125)
    app.window.size = 1280, 720
    assert app.scale == 1


def test_reduced_motion_stills_the_menus(mouse):
    def moves():
        before = pygame.image.tobytes(mouse.app.surface, "RGB")
        mouse.wait(0.25)
        return before != pygame.image.tobytes(mouse.app.surface, "RGB")

    assert moves()
    mouse.press("reduced_motion")
    assert (moves(), mouse.app.top.frame_rate()) == (False, 0)


def test_a_key_in_use_is_swapped_and_the_page_can_be_reset(mouse):
    mouse.press("Keys")
    mouse.press("REST 0")
    mouse.keys("m")
    assert "M was taken from “Map”, which now has R" in mouse.app.notice
    assert stored().keys == mouse.app.keymap.keys == {**DEFAULT_KEYS, C.REST: ("m",), C.MAP: ("r",)}
    mouse.press("Reset this page")
    mouse.press("Reset")
    assert stored().keys == mouse.app.keymap.keys == DEFAULT_KEYS


def test_a_pad_rebinds_itself_but_cannot_lose_confirm(pad, screen):
    pad.tap("lb")
    pad.press("TRAVEL 0")
    pad.tap("a")
    assert "the menus need it" in pad.app.notice
    pad.tap("y")
    assert pad.app.top is screen
    pad.press("EXPLORE 0")
    pad.tap((0, 1), "a")
    assert stored().pad == {**DEFAULT_PAD, C.TRAVEL: ("y",), C.ACTIONS: (), C.EXPLORE: ()}


def test_no_run_of_changes_gives_a_button_two_meanings_or_locks_the_player_out():
    chance, bindings = Random(1), DEFAULT_PAD
    for _ in range(2000):
        command, name = chance.choice(list(bindings)), chance.choice(list(PAD_NAMES))
        place = chance.randint(0, min(MOST - 1, len(bindings[command])))
        with suppress(InputError):
            if chance.random() < 0.2:
                bindings = unbind(bindings, command, place)
            else:
                bindings = bind(bindings, command, place, name)
                assert name in bindings[command]
        used = [name for names in bindings.values() for name in names]
        assert len(used) == len(set(used))
        assert all(bindings[vital] for vital in (C.CONFIRM, C.BACK, C.HELP))
