from functools import partial

import pygame
import pytest
from pygame import Rect

from game.engine.messages.descriptions import Option
from game.ui.devices.keymap import DEFAULT_KEYS, Command, Keymap, key_name
from game.ui.shell.dialogs import Confirm
from game.ui.shell.display import opening_size
from game.ui.shell.scene import Scene
from game.ui.widgets import button, list_row, picker, scrolling, stepper, text_field
from game.ui.widgets.canvas import layout_scale


class Bench(Scene):
    """A column of fields on the left, and a long list on the right."""

    def __init__(self, app):
        super().__init__(app)
        self.pressed, self.number, self.option, self.words = [], 1, "a", "Brann"

    def draw(self, ui):
        press, keep = self.pressed.append, partial(partial, setattr, self)
        button(ui, Rect(20, 20, 200, 40), "Rest", partial(press, "rest"), key=Command.REST)
        button(ui, Rect(20, 70, 200, 40), "Fly", partial(press, "fly"), why_not="No wings.")
        stepper(ui, Rect(20, 120, 200, 40), "Dice", self.number, 0, 3, keep("number"))
        picker(ui, Rect(20, 170, 200, 40), "Kind", [Option(v, v) for v in "abc"], self.option, keep("option"))
        text_field(ui, Rect(20, 220, 200, 40), "Name", self.words, keep("words"), limit=8)
        with scrolling(ui, Rect(300, 20, 300, 200), "list") as column:
            for index in range(20):
                list_row(ui, column.take(40), f"Row {index}", partial(press, index))


@pytest.fixture
def bench(app, mouse):
    return mouse.open(Bench(app))


def test_a_disabled_button_says_why_and_does_nothing(player, bench):
    player.press("Fly")
    player.press("Rest")
    assert (bench.pressed, player.app.notice) == (["rest"], "No wings.")


def test_a_stepper_stops_at_its_end_and_a_picker_goes_round(player, bench):
    player.turn("Dice", 5)
    player.turn("Kind", -1)
    assert (bench.number, bench.option) == (3, "c")


def test_the_far_end_of_a_list_can_be_reached(player, bench):
    player.press("Row 19")
    row = player.control("Row 19")
    assert bench.pressed == [19]
    assert row.scroll.rect.contains(row.rect)


def test_a_focus_that_the_scene_sets_is_scrolled_to_only_once(mouse, bench):
    bench.focus.name = "Row 15"
    mouse.app.step()
    row = mouse.control("Row 15")
    assert row.scroll.rect.contains(row.rect)
    bench.focus.wheel(row.rect.center, 99)
    mouse.app.step()
    assert mouse.control("Row 0").rect.top == 20


def test_a_row_scrolled_out_of_sight_takes_no_click(mouse, bench):
    mouse.click(mouse.control("Row 10").rect.center)
    assert bench.pressed == []


def test_the_scroll_bar_works_without_a_wheel(mouse, bench):
    bar = mouse.control("list bar").rect
    mouse.click((bar.centerx, bar.bottom - 1))
    assert mouse.control("Row 19").rect.bottom == 220


@pytest.mark.parametrize(("right", "down"), [("right", "down"), ("d", "s"), ("[6]", "[2]")])
def test_arrows_wasd_and_numpad_move_the_focus(keyboard, bench, right, down):
    keyboard.keys(right, *[down] * 7, "return")
    assert bench.pressed == [7]


def test_typing_replaces_the_text_up_to_its_limit(player, bench):
    player.write("Name", "Þóra\0the Tall")
    assert bench.words == "Þóra the"


def test_letters_are_not_commands_while_typing_and_escape_drops_them(keyboard, bench):
    keyboard.press("Name")
    keyboard.post(pygame.TEXTINPUT, text="r")
    keyboard.keys("r", "escape")
    assert (bench.words, bench.pressed) == ("Brann", [])


def test_the_space_that_opens_a_field_is_not_typed(keyboard, bench):
    keyboard.reach("Name")
    keyboard.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    keyboard.post(pygame.TEXTINPUT, text=" ")
    keyboard.keys("return")
    assert bench.words == "Brann"


def test_the_caret_edits_inside_the_text_and_a_click_elsewhere_keeps_it(mouse, bench):
    mouse.press("Name")
    mouse.keys("end", "left", "backspace", "home", "delete")
    mouse.post(pygame.TEXTINPUT, text="F")
    mouse.press("Rest")
    assert (bench.words, bench.pressed) == ("Fran", ["rest"])


def test_a_held_key_presses_once(keyboard, bench):
    for _ in range(3):
        keyboard.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    keyboard.app.step()
    assert bench.pressed == ["rest"]


def test_keys_can_be_rebound(keyboard, bench):
    keyboard.app.keymap = Keymap({**DEFAULT_KEYS, Command.REST: ("f7",)})
    keyboard.keys("r", "f7")
    assert bench.pressed == ["rest"]
    assert "F7" in keyboard.reads()


def test_every_command_has_keys_of_its_own(app):
    keys = [key for command in Command for key in DEFAULT_KEYS[command]]
    assert len(keys) == len(set(keys))
    for key in keys:
        name = key.removeprefix("shift+")
        assert key_name(pygame.key.key_code(name)) == name


@pytest.mark.parametrize(("answer", "pressed"), [("Leave", ["left"]), ("Cancel", [])])
def test_a_question_takes_all_input_until_it_is_answered(player, bench, answer, pressed):
    player.open(Confirm(player.app, "Leave?", "Really?", "Leave", partial(bench.pressed.append, "left")))
    player.click((30, 30))
    player.keys("r")
    player.press(answer)
    assert (player.app.top, bench.pressed) == (bench, pressed)


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1280, 720), 1), ((1920, 1080), 1.5), ((3840, 2160), 3), ((3440, 1440), 2), ((960, 1080), 0.75)],
)
def test_the_layout_grows_with_the_window(size, scale):
    assert layout_scale(size) == scale


def test_clicks_land_in_a_resized_window(mouse, bench):
    mouse.app.window.size = (1920, 1080)
    mouse.app.step()
    mouse.press("Row 2")
    assert (mouse.app.scale, bench.pressed) == (1.5, [2])


@pytest.mark.parametrize(
    ("desktop", "size"), [((1280, 720), (1280, 720)), ((1920, 1080), (1280, 720)), ((2560, 1440), (1920, 1080))]
)
def test_the_window_opens_as_large_as_the_desktop_easily_holds(desktop, size):
    assert opening_size(desktop) == size
