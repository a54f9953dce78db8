"""What takes no input: panels, headings, prose and bars."""

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import Column
from game.ui.graphics.theme import Colour, Style
from game.ui.widgets.canvas import Align, Canvas


def panel(ui: Canvas, rect: Rect, ornate: bool = False, padding: int = 12) -> Rect:
    """A slab that keeps clicks from what lies under it. Returns the room inside."""
    ui.focus.panels.append(rect)
    ui.box(rect.inflate(2, 2), None, theme.NIGHT, radius=4)
    ui.box(rect, theme.PANEL, theme.BRONZE if ornate else theme.EDGE)
    if ornate:
        ui.box(rect.inflate(-8, -8), None, theme.RAISED, radius=0)
        for corner in ("topleft", "topright", "bottomleft", "bottomright"):
            for size, inset, colour in (((18, 2), 0, theme.GOLD), ((2, 18), 0, theme.GOLD), ((4, 4), 8, theme.BRONZE)):
                place = {corner: getattr(rect.inflate(-inset, -inset), corner)}
                ui.box(Rect((0, 0), size).move_to(**place), colour, radius=0)
    return rect.inflate(-2 * padding, -2 * padding)


def well(ui: Canvas, rect: Rect, padding: int = 10) -> Rect:
    """A hollow in a panel. Returns the room inside."""
    ui.box(rect, theme.WELL, theme.RAISED)
    return rect.inflate(-2 * padding, -2 * padding)


def heading(ui: Canvas, rect: Rect, title: str) -> None:
    """One of our own titles, with a rule running on from it."""
    ui.text(title, rect, theme.CAPTION, theme.GOLD)
    start = ui.width(title, theme.CAPTION) + 10
    if start < rect.width:
        ui.box(Rect(rect.left + start, rect.centery, rect.width - start, 1), theme.EDGE, radius=0)


def prose(
    ui: Canvas, column: Column, text: str, style: Style = theme.BODY, colour: Colour = theme.TEXT, align: Align = "left"
) -> None:
    """Wrapped text that takes as much of the column as it needs."""
    if text:
        ui.paragraph(text, column.take(ui.height(text, column.rect.width, style)), style, colour, align)


def bar(ui: Canvas, rect: Rect, value: float, most: float, colour: Colour = theme.BLOOD, label: str = "") -> None:
    ui.box(rect, theme.NIGHT, theme.RAISED, radius=2)
    if value > 0 and most > 0:
        full = rect.inflate(-2, -2)
        full.width = max(2, round(full.width * min(1, value / most)))
        ui.box(full, colour, radius=1)
        ui.box(full.move_to(height=max(1, full.height // 5)), theme.mix(colour, theme.TEXT, 0.18), radius=1)
    if label:
        bar_label(ui, rect, label)


def bar_label(ui: Canvas, rect: Rect, label: str) -> None:
    style = theme.SMALL if rect.height >= 16 else theme.TINY
    ui.text(label, rect.move(1, 1), style, theme.NIGHT, "centre")
    ui.text(label, rect, style, theme.TEXT, "centre")
