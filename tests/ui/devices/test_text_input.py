import pygame
import pytest

from game.ui.devices.text_input import TextInput
from game.ui.shell.dialogs import Message
from game.ui.shell.scene import Scene
from game.ui.widgets import text_field

FIELD = pygame.Rect(200, 100, 400, 40)


class Form(Scene):
    name = "Brann"

    def draw(self, ui):
        text_field(ui, FIELD, "Name", self.name, lambda name: setattr(self, "name", name))


@pytest.fixture
def calls(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    return calls


@pytest.fixture
def form(keyboard):
    return keyboard.open(Form(keyboard.app))


def compose(player, text, start=0, length=0):
    player.post(pygame.TEXTEDITING, text=text, start=start, length=length)
    player.app.step()


def test_text_input_starts_off(calls):
    TextInput()
    assert calls == ["off"]


@pytest.mark.parametrize("way_out", ["return", "escape", "tab"])
def test_text_input_is_on_only_while_a_field_takes_typing(player, form, calls, way_out):
    player.keys("w")
    assert calls == []
    player.press("Name")
    player.keys("w")
    area, state = calls
    assert FIELD.contains(area)
    assert state == "on"
    player.keys(way_out)
    assert calls[2:] == ["off"]


def test_a_dialog_over_the_field_turns_text_input_off(keyboard, form, calls):
    keyboard.press("Name")
    keyboard.open(Message(keyboard.app, "News", "Something happened."))
    assert calls[-1] == "off"


def test_the_input_method_follows_the_field_in_pixels(keyboard, form, calls):
    keyboard.press("Name")
    keyboard.app.window.size = 2560, 1440
    keyboard.wait(0.5)
    assert pygame.Rect(400, 200, 800, 80).contains(calls[-1])


def test_what_is_composed_is_shown_at_the_caret_and_keys_are_left_to_the_input_method(keyboard, form):
    keyboard.press("Name")
    keyboard.keys("end", "left")
    compose(keyboard, "にほ")
    keyboard.keys("backspace", "down", "return")
    assert "Branにほn" in keyboard.reads()
    keyboard.post(pygame.TEXTINPUT, text="日本")
    keyboard.keys("return")
    assert form.name == "Bran日本n"


def test_a_composition_that_is_given_up_leaves_the_text_as_it_was(keyboard, form):
    keyboard.press("Name")
    compose(keyboard, "に")
    assert "Brann" not in keyboard.reads()
    keyboard.keys("escape", "return")
    assert form.name == "Brann"


def test_a_long_composition_comes_in_pieces_and_a_click_elsewhere_keeps_it(mouse, form):
    mouse.press("Name")
    compose(mouse, "あいうえおかきくけこ", 0, 10)
    compose(mouse, "さし", 10, 2)
    mouse.click((900, 600))
    assert form.name == "あいうえおかきくけこさし"
