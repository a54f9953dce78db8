"""Draws what lies on the ground and hangs over it, at the art's own size, and gives the light of what burns."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect

from game.ui.play.animation.camera import ART
from game.ui.play.animation.effects import Glow
from game.ui.play.animation.shown_ground import Patch
from game.ui.play.animation.stage import Stage
from game.ui.play.render.lighting import flicker
from game.ui.scenery.surfaces import rescale

FLAME_RATE, DRIFT_RATE = 8, 2.5  # frames a second
FLAME_LIGHT = (255, 150, 60)
GLOW_RADIUS, GLOW_POWER = 1.5, 0.5


def draw_floor(tiles: pygame.Surface, stage: Stage, area: Rect) -> None:
    patches = stage.ground.patches_within(area)
    _draw(tiles, stage, area, (patch for patch in patches if not patch.in_the_air))


def draw_clouds(tiles: pygame.Surface, stage: Stage, area: Rect) -> None:
    _draw(tiles, stage, area, (patch for patch in stage.ground.patches_within(area) if patch.in_the_air))


def draw_flames(tiles: pygame.Surface, stage: Stage, area: Rect) -> None:
    """Again, once the tiles are lit: what shines of itself is never in shadow. Remembered flames stay dim."""
    _draw(tiles, stage, area, _shining(stage, area))


def firelight(stage: Stage, area: Rect, share: float) -> list[Glow]:
    squares = (patch.square for patch in _shining(stage, area))
    return [
        Glow((x, y), GLOW_RADIUS, FLAME_LIGHT, GLOW_POWER * share * flicker(1.4 * stage.clock, x * 1.7 + y * 2.3))
        for x, y in squares
    ]


def _shining(stage: Stage, area: Rect) -> Iterable[Patch]:
    return (one for one in stage.ground.patches_within(area) if one.shines and one.square in stage.fog.visible)


def _draw(tiles: pygame.Surface, stage: Stage, area: Rect, patches: Iterable[Patch]) -> None:
    grain, stamps = stage.camera.grain, []
    for patch in patches:
        if patch.frames:
            (x, y), beat = patch.square, 0
            if patch.square in stage.fog.visible:
                is_flame = patch.shines and stage.ground.kinds[stage.ground.lying_at(patch.square)].spreads
                # Flames leap each in their own time, but a pool or a cloud moves as one.
                beat = int(stage.clock * FLAME_RATE + x * 1.3 + y * 2.1 if is_flame else stage.clock * DRIFT_RATE)
            picture = patch.frames[beat % len(patch.frames)]
            stamps.append((_at_grain(picture, grain), ((x - area.x) * grain, (y - area.y) * grain)))
    tiles.fblits(stamps)


@lru_cache(maxsize=1024)
def _at_grain(picture: pygame.Surface, grain: int) -> pygame.Surface:
    return picture if grain == ART else rescale(picture, (grain, grain))
