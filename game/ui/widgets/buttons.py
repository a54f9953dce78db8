"""Things to press. One with a `why_not` is dimmed, and gives that reason in place of acting."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.ui.devices.keymap import Command
from game.ui.graphics import theme
from game.ui.graphics.sprites import sprite
from game.ui.graphics.theme import Colour, Style
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

Press = Callable[[], object]
Icon = str | pygame.Surface  # a sprite's name, or a shared sprite
FACE_BUTTONS = {"A": theme.GOOD, "B": theme.BAD, "X": theme.STAR, "Y": theme.GOLD}


def button(
    ui: Canvas,
    rect: Rect,
    label: str,
    press: Press,
    *,
    icon: Icon = "",
    key: Command | None = None,
    tip: str = "",
    why_not: str = "",
    primary: bool = False,
    selected: bool = False,
    style: Style = theme.BODY,
    name: str = "",
) -> None:
    control = Control(name or label, rect, press, key=key, tip=tip, why_not=why_not)
    lit = ui.control(control)
    _slab(ui, rect, lit, bool(why_not), primary, selected)
    room = rect.inflate(-16, 0)
    if key and (hint := ui.keymap.hint(key)):
        room.width -= key_cap(ui, hint, midright=room.midright).width + 4
    if icon:
        side = min(40, rect.height)
        _icon(ui, icon, Rect(room.left - 2, rect.centery - side // 2, side, side), bool(why_not))
        room = Rect(room.left + side + 4, room.top, room.width - side - 4, room.height)
    colour = _label_colour(faint=bool(why_not), bright=lit or primary)
    ui.text(label, room, style, colour, "left" if icon else "centre")
    _tell_in_full(ui, control, label, room, style)


def icon_button(
    ui: Canvas,
    rect: Rect,
    label: str,
    press: Press,
    icon: Icon,
    *,
    key: Command | None = None,
    tip: str = "",
    why_not: str = "",
    selected: bool = False,
    badge: str = "",
    name: str = "",
) -> None:
    """A square with its key in one corner and a badge in another. The label heads its tooltip."""
    lit = ui.control(Control(name or label, rect, press, key=key, tip=f"{label}\n{tip}".strip(), why_not=why_not))
    _slab(ui, rect, lit, bool(why_not), False, selected)
    _icon(ui, icon, rect.inflate(-6, -6), bool(why_not))
    if key and (hint := ui.keymap.hint(key)):
        key_cap(ui, hint, topleft=(rect.left - 2, rect.top - 4))
    if badge:
        corner = Rect(rect.left, rect.bottom - 16, rect.width - 4, 14)
        ui.text(badge, corner.move(1, 1), theme.TINY, theme.NIGHT, "right")
        ui.text(badge, corner, theme.TINY, theme.STAR, "right")


def list_row(
    ui: Canvas,
    rect: Rect,
    label: str,
    press: Press,
    *,
    icon: Icon = "",
    detail: str = "",
    note: str = "",
    note_colour: Colour = theme.STAR,
    selected: bool = False,
    select: Press | None = None,
    tip: str = "",
    why_not: str = "",
    dim: bool = False,
    wraps: bool = False,
    name: str = "",
) -> None:
    """A line of a list, with `detail` under its label and `note` on the right. Keys call `select` on arriving.

    One that `wraps` its detail should be as tall as `wrapped_row_height` says.
    """
    control = Control(name or label, rect, press, select=select, tip=tip, why_not=why_not)
    lit = ui.control(control)
    dim = dim or bool(why_not)
    if lit or selected:
        ui.box(rect, theme.RAISED, theme.GOLD if lit else None)
    if selected:
        ui.box(Rect(rect.left, rect.top + 4, 3, rect.height - 8), theme.GOLD, radius=0)
    room = rect.inflate(-20, 0)
    if icon:
        side = min(40, rect.height)
        _icon(ui, icon, Rect(room.left - 4, rect.centery - side // 2, side, side), dim)
        room = Rect(room.left + side + 2, room.top, room.width - side - 2, room.height)
    line = Rect(room.left, room.top + 4 if wraps else room.centery - 19, room.width, 20) if detail else room.copy()
    if note:
        width = min(ui.width(note, theme.SMALL), room.width // 2)
        ui.text(note, line.move_to(width=width, left=line.right - width), theme.SMALL, note_colour, "right")
        line.width -= width + 8
    ui.text(label, line, theme.BODY, _label_colour(faint=bool(dim), bright=lit or selected))
    if wraps:
        below = Rect(room.left, line.bottom, room.width, room.bottom - line.bottom)
        ui.paragraph(detail, below, theme.SMALL, theme.FAINT if dim else theme.MUTED)
    elif detail:
        below = Rect(room.left, room.centery + 1, room.width, 18)
        ui.text(detail, below, theme.SMALL, theme.FAINT if dim else theme.MUTED)
        _tell_in_full(ui, control, detail, below, theme.SMALL)
    _tell_in_full(ui, control, label, line, theme.BODY)


def wrapped_row_height(ui: Canvas, detail: str, width: int) -> int:
    """Of a `list_row` with an icon."""
    return 28 + max(theme.SMALL.line, ui.height(detail, width - 62, theme.SMALL))


def key_cap(ui: Canvas, hint: str, **anchor: tuple[int, int]) -> Rect:
    """A key's name, placed by a point of its rectangle such as `midright=`. A gamepad's buttons are round."""
    if not hint:
        return Rect(0, 0, 0, 17).move_to(**anchor)
    face = FACE_BUTTONS.get(hint) if ui.keymap.on_pad else None
    cap = Rect(0, 0, 17 if face else max(17, ui.width(hint, theme.TINY) + 8), 17).move_to(**anchor)
    if face:
        ui.box(cap, face, None, radius=9)
    else:
        ui.box(cap, theme.WELL, theme.EDGE, radius=6 if ui.keymap.on_pad else 3)
    ui.text(hint, cap, theme.TINY._replace(bold=bool(face)), theme.NIGHT if face else theme.MUTED, "centre")
    return cap


def key_hints(ui: Canvas, rect: Rect, *more: tuple[str, Sequence[Command]]) -> None:
    """A line that names the keys of any menu, and then more."""
    x = rect.left
    for label, commands in (("Move", (Command.UP, Command.DOWN)), ("Choose", (Command.CONFIRM,)), *more):
        hints = [hint for command in commands if (hint := ui.keymap.hint(command))]
        needed = sum(ui.width(hint, theme.TINY) + 12 for hint in hints) + ui.width(label, theme.SMALL)
        if not hints or x + needed > rect.right:  # a player's own keys may have long names
            continue
        for hint in hints:
            x = key_cap(ui, hint, midleft=(x, rect.centery)).right + 3
        ui.text(label, rect.move_to(left=x + 3), theme.SMALL, theme.MUTED)
        x += ui.width(label, theme.SMALL) + 20


def _tell_in_full(ui: Canvas, control: Control, words: str, room: Rect, style: Style) -> None:
    """Words that had to be shortened head the tooltip."""
    if ui.width(words, style) > room.width and words not in control.tip:
        control.tip = f"{words}\n{control.tip}".strip()


def _slab(ui: Canvas, rect: Rect, lit: bool, disabled: bool, primary: bool, selected: bool) -> None:
    if disabled:
        fill, edge = theme.PANEL, theme.RAISED
    elif primary:
        fill, edge = theme.mix(theme.PANEL, theme.BRONZE, 0.75 if lit else 0.5), theme.BRONZE
    else:
        fill, edge = theme.LIT if lit or selected else theme.RAISED, theme.EDGE
    ui.box(rect, theme.mix(fill, theme.NIGHT, 0.4))
    ui.box(rect.move_to(height=rect.height - 3), fill)
    resting = theme.STAR if selected else edge
    ui.box(rect, None, theme.GOLD if lit else resting, line=2 if lit or selected else 1)


def _icon(ui: Canvas, icon: Icon, rect: Rect, faded: bool) -> None:
    ui.picture(sprite(icon) if isinstance(icon, str) else icon, rect, faded)


def _label_colour(faint: bool, bright: bool) -> theme.Colour:
    if faint:
        return theme.FAINT
    return theme.PALE_GOLD if bright else theme.TEXT
