import ctypes
import sys

import pygame
import pytest
from pygame import Rect
from support.screens import sit_down
from support.tiled import thing

from game.engine.messages.basic_actions import Attack, EndTurn
from game.ui.devices.keymap import Command as C
from game.ui.screens.party.spell_book import SpellBook
from game.ui.shell.scene import Scene
from game.ui.widgets import text_field

X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
UP, RIGHT = (0, -1), (1, 0)


class Ear(Scene):
    always_focused = False

    def __init__(self, app):
        super().__init__(app)
        self.heard = []

    def on_command(self, command):
        self.heard.append(command)
        return True

    def draw(self, ui):
        pass


class Form(Scene):
    name = "Brann"

    def draw(self, ui):
        text_field(ui, Rect(20, 20, 300, 40), "Name", self.name, lambda name: setattr(self, "name", name))


@pytest.fixture
def heard(pad):
    return pad.open(Ear(pad.app)).heard


@pytest.mark.skipif(sys.platform == "win32", reason="Windows doesn't find SDL's functions through pygame's library")
def test_a_pad_is_plugged_in_played_and_pulled_out(app, heard):
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    for _ in range(2):
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a game controller, with its axes and buttons
        stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        app.step()
        assert "is connected" in app.notice
        assert app.keymap.hint(C.CONFIRM) == "A"
        sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_Y, 1)
        app.step()
        sdl.SDL_JoystickSetVirtualAxis(stick, X, -32768)
        app.step(0.1)
        sdl.SDL_JoystickClose(stick)
        sdl.SDL_JoystickDetachVirtual(index)
        app.step(1)
        assert "disconnected" in app.notice
        assert app.keymap.hint(C.CONFIRM) == "Enter"
    assert heard == [C.ACTIONS, C.LEFT] * 2


def test_two_sides_of_the_d_pad_make_one_diagonal_step(pad, heard):
    for side, down in [(UP, True), (RIGHT, True), (UP, False), (RIGHT, False)]:
        pad.hold(side, down)
        pad.app.step(0.02)
    assert heard == [C.UP_RIGHT]


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [(0.2, -0.2, []), (0.9, 0.3, [C.RIGHT]), (-0.7, 0.7, [C.DOWN_LEFT]), (0.1, -1, [C.UP]), (-0.6, -0.5, [C.UP_LEFT])],
)
def test_a_push_of_the_stick_is_one_step(pad, heard, x, y, expected):
    for share in (0.5, 1, 1, 1, 1, 1, 0.5, 0):
        pad.tilt(X, x * share)
        pad.tilt(Y, y * share)
        pad.app.step(0.016)
    assert heard == expected


def test_a_held_direction_repeats_after_a_pause_and_a_held_button_does_not(pad, heard):
    pad.hold("a")
    pad.hold(UP)
    pad.app.step(0.1)
    pad.app.step(0.1)
    assert heard == [C.CONFIRM, C.UP]
    pad.wait(1)
    assert heard == [C.CONFIRM, *[C.UP] * 5]


def test_a_trembling_trigger_presses_once(pad, heard):
    for share in (0.6, 0.5, 0.6, 0.5, 0.6, 0):
        pad.tilt(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, share)
    pad.app.step()
    assert heard == [C.MORE]


def test_a_window_in_the_background_ignores_the_pad(pad, heard):
    pad.hold(UP)
    pad.post(pygame.WINDOWFOCUSLOST)
    pad.tap("a")
    pad.wait(1)
    assert heard == []


def test_hints_follow_the_device_last_used(pad, heard):
    for use, hint in [(lambda: pad.tap("a"), "B"), (lambda: pad.keys("x"), "Esc"), (lambda: pad.tap(UP), "B")]:
        use()
        assert pad.app.keymap.hint(C.BACK) == hint
    pad.click((5, 5))
    assert pad.app.keymap.hint(C.BACK) == "Esc"


@pytest.mark.parametrize(("device", "opener"), [("pad", "Name"), ("mouse", "Name keyboard")])
def test_a_name_is_typed_without_a_keyboard(request, device, opener):
    player = request.getfixturevalue(device)
    form = player.open(Form(player.app))
    for name in (opener, "key 3 0", "key 1 8", "key 1 0", "Delete", "Accents", "key 1 4", "Done"):
        player.press(name)
    assert (form.name, player.app.top) == ("Zoë", form)


def test_b_drops_the_typing_start_keeps_it_and_a_real_keyboard_takes_over(pad):
    form = pad.open(Form(pad.app))
    pad.tap("a", "a", "b")
    assert form.name == "Brann"
    pad.tap("a", "a", "start")
    assert form.name == "Q"
    pad.tap("a", RIGHT, "a")
    pad.keys("e")
    pad.post(pygame.TEXTINPUT, text="e")
    pad.keys("return")
    assert (form.name, pad.app.top) == ("We", form)


def test_the_party_walks_and_fights_by_pad(pad, tmp_path):
    state = sit_down(pad.app, tmp_path, "d20").state
    x, y = state.actor.square
    pad.hold(UP)
    pad.tap(RIGHT)
    assert state.actor.square == (x + 1, y - 1)
    state = sit_down(pad.app, tmp_path, "d20", thing("monster", 5, 2, name="troll")).state
    deeds = []
    state.action_listeners.append(lambda action, _: deeds.append(type(action)))
    pad.wait(4)  # until initiative has been shown, a press only skips
    pad.tap("a")
    pad.wait(2)
    pad.tap("x")
    assert {Attack, EndTurn} <= set(deeds)


def test_a_command_with_no_button_is_given_from_the_list_even_over_the_pause_menu(anyone, tmp_path):
    scene = sit_down(anyone.app, tmp_path, "d20")
    anyone.command(C.BACK)
    anyone.command(C.HELP)
    anyone.press(C.SPELLS.name)
    assert [type(each) for each in anyone.app.scenes] == [type(scene), SpellBook]
