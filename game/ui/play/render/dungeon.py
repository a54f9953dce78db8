"""Draws the lit level. Tiles and light are put together at the art's own size and enlarged once."""

import math
from functools import lru_cache

import pygame
from pygame import Rect

from game.core.grid import Square
from game.defs.level import Lighting
from game.ui.graphics import theme
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.camera import ART
from game.ui.play.animation.effects import Glow
from game.ui.play.animation.fog import sides
from game.ui.play.animation.stage import Stage
from game.ui.play.render import surfaces
from game.ui.play.render.creatures import stands_in_sight
from game.ui.play.render.floor_marks import ReachOverlay
from game.ui.play.render.lighting import flicker, illuminate
from game.ui.play.render.overhead_map import GROUND
from game.ui.scenery.surfaces import rescale
from game.views.records import ThingView

FLAME_FRAMES_A_SECOND = 6
MENACE = (255, 50, 70)  # the light round a boss or an elite
FIRELIGHT = {Lighting.DARK: 1.0, Lighting.LIT: 0.55, Lighting.DAYLIGHT: 0.25}  # how much a flame adds


def draw_dungeon(surface: pygame.Surface, stage: Stage, reach: ReachOverlay | None) -> None:
    camera = stage.camera
    area = camera.area()
    tiles = pygame.Surface((area.width * camera.grain, area.height * camera.grain))
    if stage.painter:
        stage.painter.draw(tiles, area, camera.grain, seconds=stage.clock)
    else:
        _draw_bare(tiles, stage, area)
    surfaces.draw_floor(tiles, stage, area)
    _cover_gaps(tiles, stage, area)
    for thing in sorted(stage.things_within(area.inflate(4, 4)), key=_depth):
        if stands_in_sight(stage, thing):
            continue
        image = _picture(stage, thing)
        x, y = stage.place_of(thing)
        tiles.blit(image, image.get_rect(center=((x - area.x + 0.5) * camera.grain, (y - area.y + 0.5) * camera.grain)))
    surfaces.draw_clouds(tiles, stage, area)
    illuminate(tiles, area, stage.fog, _glows(stage, area))
    if reach:
        tiles.blit(reach.picture, (pygame.Vector2(reach.corner) - area.topleft) * camera.grain)
    surfaces.draw_flames(tiles, stage, area)
    enlarged = _scratch((area.width * camera.cell, area.height * camera.cell))
    surface.blit(pygame.transform.scale(tiles, enlarged.size, enlarged), camera.rect(area.topleft))


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size)


def _cover_gaps(tiles: pygame.Surface, stage: Stage, area: Rect) -> None:
    """With the plain colour of what lies round them, so that lighting them gives nothing away."""
    grain = stage.camera.grain

    def place(square: Square) -> Rect:
        return Rect((square[0] - area.x) * grain, (square[1] - area.y) * grain, grain, grain)

    for gap in filter(area.collidepoint, stage.fog.gaps):
        known = [side for side in sides(gap) if side in stage.fog.known and area.collidepoint(side)]
        around = [pygame.transform.average_color(tiles, place(side)) for side in known]
        tiles.fill([sum(parts) // len(around) for parts in zip(*around, strict=True)][:3] or theme.NIGHT, place(gap))


def _depth(thing: ThingView) -> tuple[int, int]:
    return thing.square[1], thing.id


def _picture(stage: Stage, thing: ThingView) -> pygame.Surface:
    grain = stage.camera.grain
    if stage.painter and not thing.changed and (own := stage.painter.picture(thing.map_id, grain, stage.clock)):
        return own
    lively = thing.square in stage.fog.visible
    art = sprite(thing.sprite, int(stage.clock * FLAME_FRAMES_A_SECOND + thing.id) if lively else 0)
    return art if grain == ART else rescale(art, (art.width * grain // ART, art.height * grain // ART))


def _draw_bare(tiles: pygame.Surface, stage: Stage, area: Rect) -> None:
    """A level with no tileset."""
    grain, shown = stage.camera.grain, area.clip(stage.fog.bounds)
    for y in range(shown.top, shown.bottom):
        for x in range(shown.left, shown.right):
            square = (x - area.x) * grain, (y - area.y) * grain, grain - 1, grain - 1
            tiles.fill(GROUND[stage.view.rows[y][x]], square)


def _glows(stage: Stage, area: Rect) -> list[Glow]:
    glows, share = stage.effects.glows(), FIRELIGHT[stage.view.lighting]
    glows += surfaces.firelight(stage, area, share)
    for light in stage.view.lights:
        if light.carrier is None:
            power = share * flicker(stage.clock, light.square[0] * 1.7 + light.square[1] * 2.3)
            glows.append(Glow(light.square, light.radius, light.color, power, light.squares))
        elif actor := stage.actor_sprites.get(light.carrier):
            glows.append(
                Glow(actor.place, light.radius, light.color, 0.8 * share * flicker(stage.clock, light.carrier))
            )
    for actor in stage.actor_sprites.values():
        if (
            (actor.view.boss or actor.view.elite)
            and actor.present
            and not (actor.down or actor.view.peaceful or actor.view.friendly)
        ):
            glows.append(Glow(actor.place, 3, MENACE, 0.8 + 0.2 * math.sin(stage.clock * 2.2)))
    return glows
