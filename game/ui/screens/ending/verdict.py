"""The large word at the top of an ending."""

from game.ui.graphics import theme
from game.ui.graphics.layout import Column, centred
from game.ui.graphics.sprites import sprite
from game.ui.graphics.theme import Style
from game.ui.widgets.canvas import Canvas

VERDICT = Style(54, bold=True, carved=True)
_BY_OUTCOME = {"won": ("Victory", theme.GOLD, "icon/star"), "draw": ("Draw", theme.MUTED, "")}
_DEFEAT = ("Defeat", theme.BAD, "icon/skull")


def draw_verdict(ui: Canvas, column: Column, outcome: str | None, story: str) -> None:
    word, colour, emblem = _BY_OUTCOME.get(outcome or "", _DEFEAT)
    line = column.take(72)
    ui.text(word, line, VERDICT, colour, "centre")
    for side in (-1, 1) if emblem else ():
        ui.picture(sprite(emblem), centred(line, 48, 48).move(side * (ui.width(word, VERDICT) // 2 + 48), 0))
    ui.text(story, column.take(28), Style(17), theme.TEXT, "centre")
