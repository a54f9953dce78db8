"""The known level from above: small in the corner, with the clock, or large on its own."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.engine.level import Square, Terrain
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Control, Point
from game.ui.play.fog import enclosing
from game.ui.play.stage import Stage
from game.ui.scenery import Painter
from game.ui.scenery.surfaces import rescale
from game.ui.sprites import sprite
from game.ui.widgets import tooltip, well

HEIGHT = 136
PICTURED = 7  # from this many units a square, the map's own tiles can be made out
GROUND = {
    Terrain.FLOOR.value: (46, 46, 68),
    Terrain.WALL.value: (122, 116, 132),
    Terrain.ORE.value: (122, 116, 132),
    Terrain.WATER.value: (40, 74, 140),
    Terrain.PIT.value: (4, 4, 8),
    Terrain.LEDGE.value: (104, 84, 62),
}
FIXTURES = {"door": (194, 136, 76), "exit": theme.GOOD, "trap": theme.VIOLET, "camp": (251, 143, 44)}
PRIZES = {"chest", "key", "item", "goal", "lever"}


class Chart:
    """A pixel for each known square."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._picture = pygame.Surface(stage.fog.bounds.size)
        self._picture.fill(theme.WELL)
        self._drawn: set[Square] = set()
        self._extent: Rect | None = None

    def draw(self, ui: Canvas, rect: Rect, go: Callable[[Square], object], *, least: int, most: int) -> None:
        """All that is known if it fits at `least` units a square, or else the part round the camera."""
        extent, area = self._catch_up(), ui.px(rect)
        fit = min(area.width // extent.width, area.height // extent.height)
        size = max(round(least * ui.scale), min(fit, round(most * ui.scale)))
        window = Rect(0, 0, area.width // size, area.height // size).move_to(center=extent.center)
        if fit < size:
            window.center = round(self.stage.camera.centre.x), round(self.stage.camera.centre.y)
        corner = (
            pygame.Vector2(area.center) - pygame.Vector2(window.size) * size / 2 - pygame.Vector2(window.topleft) * size
        )

        def on_chart(square: Square) -> Rect:
            return Rect(corner + pygame.Vector2(square) * size, (size, size))

        def clicked(point: Point) -> None:
            x, y = (pygame.Vector2(point) * ui.scale - corner) // size
            go((int(x), int(y)))

        ui.control(Control("chart", rect, drag=clicked, focusable=False))
        ui.surface.set_clip(area)
        part = window.clip(self._picture.get_rect())
        if part and self.stage.painter and size >= PICTURED * ui.scale:
            self._draw_pictured(ui.surface, self.stage.painter, part, on_chart)
        elif part:
            ui.surface.blit(pygame.transform.scale_by(self._picture.subsurface(part), size), on_chart(part.topleft))
            for thing in self.stage.things.values():
                prize = theme.GOLD if thing.fixture in PRIZES and not thing.changed else None
                if colour := FIXTURES.get(thing.fixture, prize):
                    ui.surface.fill(colour, on_chart(thing.square))
        for puppet in self.stage.puppets.values():
            if puppet.view.friendly:
                pygame.draw.circle(ui.surface, theme.STAR, on_chart(puppet.square).center, size * 0.6)
            elif not puppet.down:
                ui.surface.fill(theme.BAD, on_chart(puppet.square))
        ui.surface.set_clip(None)

    def _draw_pictured(
        self, surface: pygame.Surface, painter: Painter, part: Rect, on_chart: Callable[[Square], Rect]
    ) -> None:
        first = on_chart(part.topleft)
        surface.fill("black")
        painter.draw(surface, part, first.width, first.topleft)
        for thing in self.stage.things.values():
            surface.blit(rescale(sprite(thing.sprite), first.size), on_chart(thing.square))
        known = pygame.transform.scale_by(self.stage.fog.charted.wanted.subsurface(part), first.width)
        surface.blit(known, first, special_flags=pygame.BLEND_RGB_MULT)

    def _catch_up(self) -> Rect:
        known, rows = self.stage.fog.known, self.stage.view.rows
        if len(known) != len(self._drawn):
            fresh = known - self._drawn
            for x, y in fresh:
                if self.stage.fog.bounds.collidepoint(x, y):
                    self._picture.set_at((x, y), GROUND[rows[y][x]])
            self._drawn |= fresh
            self._extent = enclosing(fresh).union(self._extent or enclosing(fresh))
        return self._extent or self.stage.fog.bounds


def draw_minimap(ui: Canvas, rect: Rect, chart: Chart, look_at: Callable[[Square], object]) -> None:
    view = chart.stage.view
    minutes, seconds = divmod(view.seconds, 60)
    clock = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    top = rect.move_to(height=20)
    timepiece = top.move_to(width=ui.width(clock, theme.SMALL), right=top.right)
    ui.text(view.title, top.move_to(width=top.width - timepiece.width - 8), theme.STRONG, theme.GOLD)
    ui.text(clock, timepiece, theme.SMALL, theme.MUTED, "right")
    tooltip(ui, timepiece, "Time in the dungeon: hours, minutes and seconds.")
    room = well(ui, Rect(rect.left, top.bottom + 3, rect.width, rect.height - 23), padding=2)
    chart.draw(ui, room, look_at, least=3, most=5)
    if view.exit_bearing:
        words = f"Exit: {view.exit_bearing}"
        tag = Rect(0, 0, ui.width(words, theme.TINY) + 26, 20).move_to(bottomleft=room.bottomleft)
        ui.box(tag, theme.NIGHT)
        ui.picture(sprite("icon/compass"), tag.move_to(width=20))
        ui.text(words, tag.move(22, 0), theme.TINY, theme.VIOLET)
        tooltip(ui, tag, "Someone in the party can feel the way out.")
