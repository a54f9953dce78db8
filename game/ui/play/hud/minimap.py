"""The known level from above: small in the corner, with the clock, or large on its own."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.grid import Square, Terrain
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Control, Point
from game.ui.play.camera import ART
from game.ui.play.fog import enclosing
from game.ui.play.stage import Stage
from game.ui.portraits import portrait
from game.ui.scenery import Painter
from game.ui.scenery.surfaces import rescale
from game.ui.sprites import sprite
from game.ui.widgets import tooltip, well
from game.views.records import ThingView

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
# Each mark has a shape as well as a colour, as rows of a small grid.
_LOOT = theme.GOLD, (".#.", "###", ".#.")
MARKS = {
    "door": ((194, 136, 76), ("###", "###", "###")),
    "exit": (theme.GOOD, ("#######", ".#####.", "..###..", "...#...")),
    "trap": (theme.VIOLET, ("#.#", ".#.", "#.#")),
    "camp": ((251, 143, 44), ("..#..", ".###.", "##.##")),
    "person": (theme.TEXT, (".#.", "###", ".#.", "#.#")),
    "shortcut": (theme.STAR, (".###.", "#...#", "#...#", ".###.")),
    **dict.fromkeys(("chest", "key", "item", "goal", "lever"), _LOOT),
}


class Projection(NamedTuple):
    """Where a chart lies on the screen, in pixels."""

    corner: pygame.Vector2
    size: int

    def rect(self, square: Square) -> Rect:
        return Rect(self.corner + pygame.Vector2(square) * self.size, (self.size, self.size))

    def square_at(self, pixel: pygame.Vector2) -> Square:
        x, y = (pixel - self.corner) // self.size
        return int(x), int(y)


class Chart:
    """A pixel for each known square."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._picture = pygame.Surface(stage.fog.bounds.size)
        self._picture.fill(theme.WELL)
        self._drawn = 0  # discoveries
        self._extent: Rect | None = None

    def draw(self, ui: Canvas, rect: Rect, *, least: int, most: int) -> Projection:
        """All that is known if it fits at `least` units a square, or else the part round the camera."""
        extent, area = self._catch_up(), ui.px(rect)
        fit = min(area.width // extent.width, area.height // extent.height)
        size = max(round(least * ui.scale), min(fit, round(most * ui.scale)))
        window = Rect(0, 0, area.width // size, area.height // size).move_to(center=extent.center)
        if fit < size:
            window.center = round(self.stage.camera.centre.x), round(self.stage.camera.centre.y)
            window.clamp_ip(extent)
        corner = (
            pygame.Vector2(area.center) - pygame.Vector2(window.size) * size / 2 - pygame.Vector2(window.topleft) * size
        )
        projection, part = Projection(corner, size), window.clip(self._picture.get_rect())
        things = self.stage.things_within(part)
        ui.surface.set_clip(area)
        if part and self.stage.painter and size >= PICTURED * ui.scale:
            ui.surface.blit(self._pictured(self.stage.painter, part, size, things), projection.rect(part.topleft))
        elif part:
            plan = pygame.transform.scale_by(self._picture.subsurface(part), size)
            ui.surface.blit(plan, projection.rect(part.topleft))
            for thing in things:
                if thing.fixture in MARKS and (thing.fixture == "door" or not thing.changed):
                    mark = _mark(thing.fixture, max(1, size // 3))
                    ui.surface.blit(mark, mark.get_rect(center=projection.rect(thing.square).center))
        self.draw_creatures(ui.surface, projection)
        ui.surface.set_clip(None)
        return projection

    def draw_creatures(self, surface: pygame.Surface, projection: Projection) -> None:
        for puppet in self.stage.puppets.values():
            place = projection.rect(puppet.square)
            if projection.size >= ART:
                if puppet.view.friendly or not puppet.down:
                    figure = portrait(puppet.view.look, scale=round(projection.size / ART))
                    surface.blit(figure, figure.get_rect(midbottom=place.midbottom))
            elif puppet.view.friendly:
                radius = max(2, projection.size * 0.55)
                pygame.draw.circle(surface, theme.INK, place.center, radius + 1)
                pygame.draw.circle(surface, theme.STAR, place.center, radius)
            elif not puppet.down:
                pygame.draw.rect(surface, theme.INK, place.inflate(2, 2))
                pygame.draw.rect(surface, theme.BAD, place)

    def _pictured(self, painter: Painter, part: Rect, size: int, things: list[ThingView]) -> pygame.Surface:
        picture = pygame.Surface((part.width * size, part.height * size))
        painter.draw(picture, part, size)
        for thing in things:
            place = (pygame.Vector2(thing.square) - part.topleft) * size
            picture.blit(rescale(sprite(thing.sprite), (size, size)), place)
        known = pygame.transform.scale_by(self.stage.fog.charted.wanted.subsurface(part), size)
        picture.blit(known, special_flags=pygame.BLEND_RGB_MULT)
        picture.set_colorkey("black")
        return picture

    def _catch_up(self) -> Rect:
        fog, rows = self.stage.fog, self.stage.view.rows
        for fresh in fog.discoveries[self._drawn :]:
            for x, y in filter(fog.bounds.collidepoint, fresh):
                self._picture.set_at((x, y), GROUND[rows[y][x]])
            self._extent = enclosing(fresh).union(self._extent or enclosing(fresh))
        self._drawn = len(fog.discoveries)
        return self._extent or self.stage.fog.bounds


@cache
def _mark(fixture: str, scale: int) -> pygame.Surface:
    colour, rows = MARKS[fixture]
    mark = pygame.Surface((len(rows[0]), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            mark.set_at((x, y), colour if cell == "#" else (0, 0, 0, 0))
    return pygame.transform.scale_by(mark, scale)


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
    projection = chart.draw(ui, room, least=3, most=5)

    def clicked(point: Point) -> None:
        look_at(projection.square_at(pygame.Vector2(point) * ui.scale))

    ui.control(Control("chart", room, drag=clicked, focusable=False))
    if view.exit_bearing:
        words = f"Exit: {view.exit_bearing}"
        tag = Rect(0, 0, ui.width(words, theme.TINY) + 26, 20).move_to(bottomleft=room.bottomleft)
        ui.box(tag, theme.NIGHT)
        ui.picture(sprite("icon/compass"), tag.move_to(width=20))
        ui.text(words, tag.move(22, 0), theme.TINY, theme.VIOLET)
        tooltip(ui, tag, "Someone in the party can feel the way out.")
