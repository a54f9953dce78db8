"""Things to set: a number, a share, a switch, one of several options, a line of text."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.messages.descriptions import Option
from game.ui.devices.keymap import Command
from game.ui.devices.line_editor import LineEditor
from game.ui.graphics import theme
from game.ui.graphics.layout import centred, split
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, Point

NOTCH = 5  # of a slider, in per cent


def stepper(
    ui: Canvas,
    rect: Rect,
    name: str,
    value: int,
    low: int,
    high: int,
    change: Callable[[int], object],
    *,
    shown: str = "",
    tip: str = "",
) -> None:
    def adjust(step: int) -> None:
        if low <= value + step <= high:
            change(value + step)

    ends = (("−", value > low), ("+", value < high))
    _spinner(ui, Control(name, rect, adjust=adjust, tip=tip), adjust, shown or str(value), ends)


def picker(
    ui: Canvas,
    rect: Rect,
    name: str,
    options: Sequence[Option],
    value: str,
    change: Callable[[str], object],
    *,
    tip: str = "",
) -> None:
    """Goes round its options."""
    index = next((index for index, option in enumerate(options) if option.value == value), 0)

    def adjust(step: int) -> None:
        change(options[(index + step) % len(options)].value)

    ends = (("←", len(options) > 1), ("→", len(options) > 1))
    _spinner(ui, Control(name, rect, partial(adjust, 1), adjust, tip=tip), adjust, options[index].label, ends)


def switch(ui: Canvas, rect: Rect, name: str, on: bool, change: Callable[[bool], object]) -> None:
    lit = ui.control(Control(name, rect, partial(change, not on), lambda _: change(not on)))
    ui.box(rect, theme.WELL, theme.GOLD if lit else theme.EDGE, line=2 if lit else 1)
    track = Rect(0, 0, 40, 18).move_to(midright=rect.move(-12, 0).midright)
    ui.box(track, theme.BRONZE if on else theme.RAISED, radius=9)
    ui.box(centred(track, 14, 14).move(11 if on else -11, 0), theme.PALE_GOLD if on else theme.FAINT, radius=7)
    ui.text("On" if on else "Off", rect, theme.BODY, theme.PALE_GOLD if lit else theme.TEXT, "centre")


def slider(ui: Canvas, rect: Rect, name: str, percent: int, change: Callable[[int], object]) -> None:
    groove, figure = split(rect.inflate(-28, 0), 0, 46, gap=12)

    def move(to: float) -> None:
        if (notched := max(0, min(100, round(to / NOTCH) * NOTCH))) != percent:
            ui.focus.sound("move")
            change(notched)

    def drag(point: Point) -> None:
        move(100 * (point[0] - groove.left) / groove.width)

    lit = ui.control(Control(name, rect, adjust=lambda step: move(percent + step * NOTCH), drag=drag))
    ui.box(rect, theme.WELL, theme.GOLD if lit else theme.EDGE, line=2 if lit else 1)
    track = centred(groove, groove.width, 6)
    filled = track.move_to(width=track.width * percent // 100)
    ui.box(track, theme.RAISED)
    ui.box(filled, theme.BRONZE)
    ui.box(Rect(0, 0, 10, 20).move_to(center=filled.midright), theme.PALE_GOLD if lit else theme.GOLD)
    ui.text(f"{percent}%", figure, theme.BODY, theme.PALE_GOLD if lit else theme.TEXT, "right")


def text_field(
    ui: Canvas,
    rect: Rect,
    name: str,
    value: str,
    change: Callable[[str], object],
    *,
    limit: int = 80,
    placeholder: str = "",
    tip: str = "",
) -> None:
    """A press starts the typing. Enter or leaving the field keeps it, and Esc drops it."""

    def edit(on_screen: bool = False) -> None:
        ui.focus.editor = LineEditor(control.name, value, limit, change, on_screen=on_screen)

    control = Control(name, rect, edit, tip=tip)
    lit = ui.control(control)
    editor = ui.focus.editor if ui.focus.editor and ui.focus.editor.name == control.name else None
    resting = theme.GOLD if lit else theme.EDGE
    ui.box(rect, theme.WELL, theme.STAR if editor else resting, line=2 if lit else 1)
    room = rect.inflate(-20, -10)
    room.width -= 30
    _keyboard_button(ui, rect, control.name, partial(edit, on_screen=True))
    if editor:
        draw_typing(ui, room, editor)
        return
    advice = f"{ui.keymap.hint(Command.CONFIRM)} to type"
    if lit and not ui.mouse and ui.width(value or placeholder) + ui.width(advice, theme.TINY) + 8 < room.width:
        ui.text(advice, room, theme.TINY, theme.FAINT, "right")
    ui.text(value or placeholder, room, theme.BODY, theme.TEXT if value else theme.FAINT)


def _keyboard_button(ui: Canvas, field: Rect, name: str, press: Callable[[], object]) -> None:
    end = field.move_to(width=36, left=field.right - 36)
    lit = ui.control(Control(f"{name} keyboard", end, press, tip="Type with the mouse", focusable=False))
    case, colour = centred(end, 21, 14), theme.GOLD if lit else theme.FAINT
    ui.box(case, None, colour, radius=2)
    for key in (*(Rect(3 + 4 * x, y, 3, 2) for x in range(4) for y in (3, 6)), Rect(5, 9, 11, 2)):
        ui.box(key.move(case.topleft), colour, radius=0)


def draw_typing(ui: Canvas, room: Rect, editor: LineEditor) -> None:
    if ui.active:
        editor.area = ui.px(room)
    if editor.caret is None and not editor.composing:
        ui.box(room.move_to(width=min(room.width, ui.width(editor.text))), theme.LIT, radius=0)
        ui.text(editor.text, room)
        return
    before, after = editor.halves()
    to_caret = before + editor.composing
    start = 0
    while ui.width(to_caret[start:]) > room.width - 16:
        start += 8
    ui.text(to_caret[start:] + after, room)
    caret = room.left + ui.width(to_caret[start:]) - 1
    ui.box(room.move_to(width=1, left=caret), theme.STAR, radius=0)
    if editor.composing:
        left = room.left + ui.width(before[start:]) - 1
        ui.box(Rect(left, room.bottom - 1, caret - left, 2), theme.STAR, radius=0)


def _spinner(
    ui: Canvas, control: Control, adjust: Callable[[int], object], shown: str, ends: Sequence[tuple[str, bool]]
) -> None:
    rect = control.rect
    lit = ui.control(control)
    ui.box(rect, theme.WELL)
    side = min(rect.height, 30)
    for step, left, (sign, live) in zip((-1, 1), (rect.left, rect.right - side), ends, strict=True):
        end = Rect(left, rect.top, side, rect.height)
        arrow = Control(f"{control.name} {sign}", end, partial(adjust, step), tip=control.tip, focusable=False)
        under_mouse = ui.control(arrow)
        fill = theme.LIT if under_mouse else theme.RAISED
        ui.box(end, fill if live else theme.PANEL)
        ui.text(sign, end, theme.BODY, theme.TEXT if live else theme.EDGE, "centre")
    ui.box(rect, None, theme.GOLD if lit else theme.EDGE, line=2 if lit else 1)
    ui.text(shown, rect.inflate(-2 * side - 4, 0), theme.BODY, theme.PALE_GOLD if lit else theme.TEXT, "centre")
