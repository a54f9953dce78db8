import pygame
import pytest
from pygame import Rect
from support.layout import faults
from support.screens import NAMES, tour

from game.ui.devices.gamepad import D_PAD
from game.ui.devices.line_editor import LineEditor
from game.ui.shell.scene import Scene
from game.ui.shell.screen_keyboard import PAGES, ScreenKeyboard
from game.ui.widgets import button

OWN_WORDS = [name[:8] for name in NAMES]


def beyond_the_d_pad(focus):
    """The controls that steering never reaches. Left and right change a field, so they don't leave it."""
    reached = [focus.current]
    for here in reached:
        ahead = (focus.neighbour(here, dx, dy) for dx, dy in D_PAD.values() if not (dx and here.adjust))
        reached += [there for there in ahead if there and there.name not in [each.name for each in reached]]
    return {control.name for control in focus.controls if control.focusable} - {control.name for control in reached}


@pytest.mark.parametrize(
    ("device", "rules", "sizes"),
    [
        ("mouse", "d20", [(1280, 720), (3840, 2160)]),
        ("keyboard", "3d6", [(1280, 720), (1600, 900)]),
        ("pad", "d20", [(1280, 720), (1920, 1080)]),
    ],
)
def test_one_device_opens_and_leaves_every_screen_and_nothing_clips(request, tmp_path, device, rules, sizes):
    player = request.getfixturevalue(device)
    app, surfaces, found = player.app, [pygame.Surface(size) for size in sizes], []
    for screen in tour(player, tmp_path, rules):
        for surface in reversed(surfaces):
            found += [(screen, surface.size, fault) for fault in faults(app, surface, OWN_WORDS)]
        if device == "pad" and app.top.always_focused:
            found += [(screen, "out of the d-pad's reach", name) for name in beyond_the_d_pad(player.focus)]
    assert found == []


def test_every_page_of_the_screen_keyboard_fits(pad):
    pad.open(ScreenKeyboard(pad.app, LineEditor("name", "", 9, print)))
    for _ in PAGES:
        pad.tap("rb")
        assert (faults(pad.app, pad.app.surface), beyond_the_d_pad(pad.focus)) == ([], set())


def test_the_layout_check_finds_each_kind_of_fault(mouse):
    class Jumble(Scene):
        def draw(self, ui):
            ui.text("Far too long a line", Rect(0, 0, 40, 20))
            ui.paragraph("One\nTwo", Rect(0, 30, 100, 21))
            ui.text("Over", Rect(0, 60, 100, 20))
            ui.text("Under", Rect(9, 62, 100, 20))
            button(ui, Rect(0, 100, 200, 40), "A", print)
            button(ui, Rect(180, 100, 200, 40), "B", print)
            button(ui, Rect(1260, 100, 200, 40), "C", print)

    mouse.open(Jumble(mouse.app))
    assert faults(mouse.app, mouse.app.surface) == [
        "'Far too long a line' is cut short",
        "'One\\nTwo' is cut short",
        "'C' leaves the window",
        "'Over' overlaps 'Under'",
        "the control 'C' leaves the window",
        "the control 'A' overlaps 'B'",
    ]
