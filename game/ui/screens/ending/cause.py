"""What ended a game, and the odds of it."""

from game.ui.graphics import theme
from game.ui.graphics.layout import Column
from game.ui.graphics.lettering import percent
from game.ui.widgets import prose
from game.ui.widgets.canvas import Align, Canvas
from game.views.last_blow import Cause

WORDS = theme.Style(17)


def odds_in_words(cause: Cause) -> str:
    if cause.lands is None:
        return ""
    lands = "It could not miss" if cause.lands == 1 else f"Its chance to land was {percent(cause.lands)}"
    return f"{lands}, and its chance to deal that much or more was {percent(cause.as_hard)}."


def draw_cause(ui: Canvas, column: Column, cause: Cause, align: Align = "left") -> None:
    prose(ui, column, cause.what, WORDS, align=align)
    prose(ui, column, odds_in_words(cause), WORDS, theme.STAR, align)
