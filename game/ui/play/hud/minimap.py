"""The known level from above, small in the corner, with the clock and the days."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.core.grid import Square
from game.ui.graphics import theme
from game.ui.graphics.sprites import sprite
from game.ui.play.render.overhead_map import OverheadMap
from game.ui.widgets import tooltip, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, Point
from game.views.days import days_in_words

HEIGHT = 136


def draw_minimap(ui: Canvas, rect: Rect, chart: OverheadMap, look_at: Callable[[Square], object]) -> None:
    view = chart.stage.view
    minutes, seconds = divmod(view.seconds, 60)
    clock = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    top = rect.move_to(height=20)
    timepiece = top.move_to(width=ui.width(clock, theme.SMALL), right=top.right)
    ui.text(view.title, top.move_to(width=top.width - timepiece.width - 8), theme.STRONG, theme.GOLD)
    ui.text(clock, timepiece, theme.SMALL, theme.MUTED, "right")
    tooltip(ui, timepiece, "Time in the dungeon: hours, minutes and seconds.")
    room = well(ui, Rect(rect.left, top.bottom + 3, rect.width, rect.height - 23), padding=2)
    projection = chart.draw(ui, room, least=3, most=5)

    def clicked(point: Point) -> None:
        look_at(projection.square_at(pygame.Vector2(point) * ui.scale))

    ui.control(Control("chart", room, drag=clicked, focusable=False))
    if view.counts_days:
        words = f"{days_in_words(view.days)} here"
        tag = Rect(0, 0, ui.width(words, theme.SMALL) + 12, 20).move_to(bottomright=room.bottomright)
        ui.box(tag, theme.NIGHT)
        ui.text(words, tag, theme.SMALL, theme.STAR if view.days else theme.MUTED, "centre")
        tooltip(ui, tag, "Whole days since the party first came to this level. A night at a camp or an inn adds one.")
    if view.exit_bearing:
        words = f"Exit: {view.exit_bearing}"
        tag = Rect(0, 0, ui.width(words, theme.TINY) + 26, 20).move_to(bottomleft=room.bottomleft)
        ui.box(tag, theme.NIGHT)
        ui.picture(sprite("icon/compass"), tag.move_to(width=20))
        ui.text(words, tag.move(22, 0), theme.TINY, theme.VIOLET)
        tooltip(ui, tag, "Someone in the party can feel the way out.")
