"""A first-time hint, in a corner of the dungeon."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.teaching import Hint
from game.ui.devices.keymap import Command, Keymap
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.sprites import sprite
from game.ui.widgets import button, key_cap, panel
from game.ui.widgets.canvas import Canvas

WIDTH = 286
PADDING = 10


def worded(hint: Hint, keymap: Keymap) -> str:
    return hint.text.format(**{command.name: f"[{keymap.way_to(command)}]" for command in Command})


def hint_height(ui: Canvas, hint: Hint) -> int:
    return ui.height(worded(hint, ui.keymap), WIDTH - 2 * PADDING, theme.SMALL) + 70


def draw_hint(
    ui: Canvas, bottom_left: tuple[int, int], hint: Hint, dismiss: Callable[[], object], read: Callable[[str], object]
) -> Rect:
    text = worded(hint, ui.keymap)
    height = ui.height(text, WIDTH - 2 * PADDING, theme.SMALL)
    card = Rect(0, 0, WIDTH, hint_height(ui, hint)).move_to(bottomleft=bottom_left)
    room = panel(ui, card, padding=PADDING)
    ui.box(card, None, theme.BLUE)
    ui.picture(sprite("icon/hint"), Rect(room.left - 3, room.top - 4, 24, 24))
    ui.text(hint.title, Rect(room.left + 24, room.top - 3, room.width - 24, 22), theme.STRONG, theme.STAR)
    ui.paragraph(text, room.move_to(top=room.top + 21, height=height), theme.SMALL)
    more, done = split(room.move_to(height=26, bottom=room.bottom + 3), 0, 0)
    if hint.page:
        button(ui, more, "Read more", partial(read, hint.page), style=theme.SMALL)
    button(ui, done, "Got it", dismiss, style=theme.SMALL)
    key_cap(ui, ui.keymap.hint(Command.BACK), midright=(done.right - 6, done.centery - 1))
    return card
