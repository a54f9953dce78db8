"""Things to set: a number, one of several options, a line of text."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine.descriptions import Option
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.line_editor import LineEditor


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

    def edit() -> None:
        ui.focus.editor = LineEditor(control.name, value, limit, change)

    control = Control(name, rect, edit, tip=tip)
    lit = ui.control(control)
    editor = ui.focus.editor if ui.focus.editor and ui.focus.editor.name == control.name else None
    ui.box(rect, theme.WELL, theme.STAR if editor else theme.GOLD if lit else theme.EDGE, line=2 if lit else 1)
    room = rect.inflate(-20, -10)
    if editor:
        _typing(ui, room, editor)
        return
    if lit:
        ui.text("Enter to type", room, theme.TINY, theme.FAINT, "right")
        room.width -= 76
    ui.text(value or placeholder, room, theme.BODY, theme.TEXT if value else theme.FAINT)


def _typing(ui: Canvas, room: Rect, editor: LineEditor) -> None:
    if editor.caret is None:
        ui.box(room.move_to(width=min(room.width, ui.width(editor.text))), theme.LIT, radius=0)
        ui.text(editor.text, room)
        return
    start = 0
    while ui.width(editor.text[start : editor.caret]) > room.width - 16:
        start += 8
    ui.text(editor.text[start:], room)
    ui.box(
        room.move_to(width=1, left=room.left + ui.width(editor.text[start : editor.caret]) - 1), theme.STAR, radius=0
    )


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
        ui.box(end, (theme.LIT if under_mouse else theme.RAISED) if live else theme.PANEL)
        ui.text(sign, end, theme.BODY, theme.TEXT if live else theme.EDGE, "centre")
    ui.box(rect, None, theme.GOLD if lit else theme.EDGE, line=2 if lit else 1)
    ui.text(shown, rect.inflate(-2 * side - 4, 0), theme.BODY, theme.PALE_GOLD if lit else theme.TEXT, "centre")
