"""A name in a tight place."""

from pygame import Rect

from game.ui.graphics.theme import Colour, Style
from game.ui.widgets.canvas import Align, Canvas

LEAST = 9
PITCH = 10


def small_label(ui: Canvas, rect: Rect, text: str, style: Style, colour: Colour, align: Align = "centre") -> None:
    """It shrinks, and then takes two close lines, before it is cut short."""
    style = ui.fitted(text, rect.width, style, LEAST)
    first, *rest = ui.wrap(text, rect.width, style) or ("",)
    if not rest or not text.startswith(f"{first} "):
        ui.text(text, rect, style, colour, align)
        return
    for row, line in enumerate((first, text.removeprefix(first).lstrip())):
        ui.text(line, Rect(rect.left, rect.top + row * PITCH, rect.width, PITCH), style, colour, align)
