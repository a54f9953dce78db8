"""The known level from above, for the minimap and the full map."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.grid import Square, Terrain
from game.ui.graphics import theme
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.camera import ART
from game.ui.play.animation.fog import enclosing
from game.ui.play.animation.stage import Stage
from game.ui.scenery import Painter
from game.ui.scenery.surfaces import rescale
from game.ui.widgets.canvas import Canvas
from game.views.records import ThingView

PICTURED = 7  # from this many units a square, the map's own tiles can be made out
GROUND = {
    Terrain.FLOOR.value: (46, 46, 68),
    Terrain.WALL.value: (122, 116, 132),
    Terrain.ORE.value: (122, 116, 132),
    Terrain.WATER.value: (40, 74, 140),
    Terrain.PIT.value: (4, 4, 8),
    Terrain.LAVA.value: (214, 84, 24),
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


class OverheadMap:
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
        for actor in self.stage.actor_sprites.values():
            place = projection.rect(actor.square)
            if projection.size >= ART:
                if actor.view.friendly or not actor.down:
                    figure = portrait(actor.view.look, scale=round(projection.size / ART))
                    surface.blit(figure, figure.get_rect(midbottom=place.midbottom))
            elif actor.view.friendly or (actor.view.peaceful and not actor.down):
                radius = max(2, projection.size * 0.55)
                pygame.draw.circle(surface, theme.INK, place.center, radius + 1)
                pygame.draw.circle(surface, theme.STAR if actor.view.friendly else theme.TEXT, place.center, radius)
            elif not actor.down:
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
