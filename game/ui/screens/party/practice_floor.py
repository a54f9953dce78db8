"""The spell maker's board, on which the caster tries the spell on dummies, over and over."""

import math

from pygame import Rect, Surface, Vector2

from game.core.grid import Square
from game.engine.messages.sketch import HEIGHT, WIDTH, Sketch
from game.ui.graphics import theme
from game.ui.graphics.layout import centred
from game.ui.graphics.sprites import sprite
from game.ui.widgets.canvas import Canvas

TILE = 32
LOOP, SPREAD, BURST, SLIDE = 3.0, 0.4, 0.4, 0.3  # seconds
STILL = LOOP - 0.1  # the moment at which all has come to rest


def draw_practice(ui: Canvas, rect: Rect, sketch: Sketch, caster: Surface, time: float) -> None:
    floor, moment = centred(rect, WIDTH * TILE, HEIGHT * TILE), time % LOOP

    def tile(square: Square | Vector2) -> Rect:
        return Rect(floor.left + square[0] * TILE, floor.top + square[1] * TILE, TILE, TILE)

    for x in range(WIDTH):
        for y in range(HEIGHT):
            ui.box(tile((x, y)), theme.RAISED if (x + y) % 2 else theme.mix(theme.RAISED, theme.PANEL, 0.4), radius=0)
    for square in sketch.squares:
        ui.box(tile(square).inflate(-2, -2), theme.mix(theme.WELL, theme.GOLD, 0.25), theme.BRONZE, radius=0)
        if sketch.surface and moment > SPREAD:
            ui.picture(sprite(f"ground/{sketch.surface}", int(time * 4)), tile(square))
    ui.picture(caster, tile(sketch.caster).inflate(14, 14))
    slid = min(1, max(0, (moment - SPREAD - BURST) / SLIDE))
    for dummy in sketch.dummies:
        place = tile(Vector2(dummy.square).lerp(dummy.ends_at, slid))
        if dummy.ends_at != dummy.square and slid:
            ui.picture(sprite("monster/dummy"), tile(dummy.square).inflate(14, 14), faded=True)
        ui.picture(sprite("monster/dummy"), place.inflate(14, 14))
        if dummy.is_caught and sketch.status and slid:
            ui.picture(sprite(f"status/{sketch.status}"), centred(place, 24, 24).move(12, -14))
    for index, square in enumerate(sketch.squares):
        progress = (moment - SPREAD * index / len(sketch.squares)) / BURST
        if 0 <= progress < 1:
            ui.picture(sprite(f"fx/burst-{sketch.plan.look}", math.floor(4 * progress)), tile(square).inflate(8, 8))
