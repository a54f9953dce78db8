"""Widgets are functions that a scene calls as it draws: `button(ui, rect, "Rest", self.rest, key=Command.REST)`.

Each draws itself and tells the scene's focus what input does there. Callbacks run between frames, never while drawing.
"""

from game.ui.widgets.buttons import button, icon_button, key_cap, key_hints, list_row
from game.ui.widgets.dice import die_face
from game.ui.widgets.fields import picker, stepper, text_field
from game.ui.widgets.panels import bar, heading, panel, prose, well
from game.ui.widgets.scrolling import scrolling
from game.ui.widgets.tooltips import tooltip

__all__ = [
    "bar",
    "button",
    "die_face",
    "heading",
    "icon_button",
    "key_cap",
    "key_hints",
    "list_row",
    "panel",
    "picker",
    "prose",
    "scrolling",
    "stepper",
    "text_field",
    "tooltip",
    "well",
]
