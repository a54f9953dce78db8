"""How each kind of row in a hero's draft is drawn."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.messages.descriptions import Row, RowKind
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.graphics.sprites import sprite
from game.ui.widgets import button, picker, stepper, text_field, tooltip
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.dice import TUMBLE_SECONDS, tumbling_die

Change = Callable[[str | int], object]
LABEL = 104


def row_height(row: Row) -> int:
    if row.icon:
        return 44
    return 46 if row.kind is RowKind.FACT else 37


def draw_row(ui: Canvas, rect: Rect, row: Row, change: Change, age: float) -> None:
    """`age` is the time since the row's dice were thrown."""
    name = f"row {row.key}"
    if row.icon:
        _draw_ware(ui, rect, row, change)
        return
    if row.kind is RowKind.FACT:
        _draw_score(ui, rect, row, age)
        return
    label, field = split(rect.inflate(0, -4), LABEL, 0)
    if row.kind is RowKind.BUTTON:
        button(ui, field, row.label, partial(change, ""), tip=row.tip, name=name)
        return
    ui.text(row.label, label)
    if row.kind is RowKind.TEXT:
        text_field(ui, field, name, str(row.value), change, limit=row.high, placeholder="None", tip=row.tip)
    elif row.kind is RowKind.PICK:
        picker(ui, field, name, row.options, str(row.value), change)
    else:
        number, note = split(field, 140, 0, gap=12)
        stepper(ui, number, name, int(row.value), row.low, row.high, change, tip=row.tip)
        ui.text(row.note, note, theme.SMALL, theme.STAR)


def draw_total(ui: Canvas, rect: Rect, row: Row) -> None:
    ui.box(rect, theme.WELL)
    ui.text(row.label, rect.inflate(-16, 0), theme.SMALL, theme.MUTED)
    ui.text(str(row.value), rect.inflate(-16, 0), theme.STRONG, theme.PALE_GOLD, "right")
    tooltip(ui, rect, row.tip, name=f"row {row.key}")


def _draw_score(ui: Canvas, rect: Rect, row: Row, age: float) -> None:
    label, *dice, value, note = split(rect, LABEL + 6, *[44] * len(row.faces), 48, 0, gap=2)
    ui.text(row.label, label)
    for place, face in zip(dice, row.faces, strict=True):
        tumbling_die(ui, place, 6, face, age, pips=True)
    if age >= TUMBLE_SECONDS or not row.faces:
        ui.text(str(row.value), value, theme.LARGE, theme.PALE_GOLD, "centre")
    ui.text(row.note, note, theme.SMALL, theme.STAR)
    tooltip(ui, rect.inflate(0, -2), row.tip, name=f"row {row.key}")


def _draw_ware(ui: Canvas, rect: Rect, row: Row, change: Change) -> None:
    owned = int(row.value)
    if owned:
        ui.box(rect.inflate(0, -2), theme.mix(theme.PANEL, theme.BRONZE, 0.22))
    icon, words, count = split(rect.inflate(-8, 0), 36, 0, 100)
    ui.picture(sprite(row.icon), icon)
    label, note = stack(words.inflate(0, -6), 0, 0, gap=0)
    ui.text(row.label, label, colour=theme.PALE_GOLD if owned else theme.TEXT)
    ui.text(row.note, note, theme.SMALL, theme.MUTED)
    tooltip(ui, icon.union(words), row.tip)
    stepper(ui, count.inflate(0, -12), f"row {row.key}", owned, row.low, row.high, change, tip=row.tip)
