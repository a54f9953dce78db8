"""What is marked on the floor: reach, a path, an area, a threat, the cursor."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.grid import Square
from game.ui.graphics import theme
from game.ui.graphics.lettering import outlined_text
from game.ui.graphics.theme import Colour
from game.ui.play.animation.camera import ART, Camera
from game.ui.play.animation.fog import enclosing
from game.ui.widgets.canvas import Canvas

BANDS = ((110, 190, 255), (245, 200, 80), (245, 120, 110))  # each has a pattern too: plain, dotted, barred
AREA = (255, 150, 60)


@lru_cache(maxsize=32)
def band_swatch(band: int, size: int, strength: int = 9) -> pygame.Surface:
    colour = BANDS[min(band, len(BANDS) - 1)]
    tile = pygame.Surface((ART, ART), pygame.SRCALPHA)
    tile.fill((*colour, strength), (0, 0, ART, ART))
    if band == 1:
        tile.fill((*colour, 170), (7, 7, 2, 2))
    elif band > 1:
        tile.fill((*colour, 170), (5, 7, 6, 2))
    return pygame.transform.scale(tile, (size, size))


@lru_cache(maxsize=16)
def _hatching(colour: Colour, size: int, crossed: bool) -> pygame.Surface:
    tile = pygame.Surface((ART, ART), pygame.SRCALPHA)
    tile.fill((*colour, 55))
    if crossed:
        for ends in (((4, 4), (11, 11)), ((11, 4), (4, 11))):
            pygame.draw.line(tile, (*colour, 210), *ends, 2)
    else:
        for start in range(3, 2 * ART, 8):
            pygame.draw.line(tile, (*colour, 130), (start, 0), (0, start))
    return pygame.transform.scale(tile, (size, size))


class ReachOverlay(NamedTuple):
    """A picture at the art's own size, and the square at its top left."""

    picture: pygame.Surface
    corner: Square


@lru_cache(maxsize=1)
def reach_overlay(squares: tuple[tuple[Square, int], ...], grain: int) -> ReachOverlay:
    extent = enclosing(square for square, _ in squares)
    picture = pygame.Surface((extent.width * grain, extent.height * grain), pygame.SRCALPHA)
    origin = Rect(-extent.x * grain, -extent.y * grain, grain, grain)
    picture.fblits([(band_swatch(band, grain), origin.move(x * grain, y * grain)) for (x, y), band in squares])
    for band in sorted({band for _, band in squares}, reverse=True):
        within = {square for square, its in squares if its <= band}
        _outline(picture, origin, within, (*BANDS[min(band, len(BANDS) - 1)], 135), grain // ART)
    return ReachOverlay(picture, extent.topleft)


def draw_area(
    surface: pygame.Surface, camera: Camera, squares: Collection[Square], colour: Colour, crossed: bool = False
) -> None:
    """What the party aims at is hatched, and what a monster aims at is `crossed`."""
    surface.fblits([(_hatching(colour, camera.cell, crossed), camera.rect(square)) for square in squares])
    _outline(surface, camera.rect((0, 0)), set(squares), colour, camera.art_scale)


def draw_path(ui: Canvas, camera: Camera, path: Sequence[Square], cost: str) -> None:
    unit = camera.art_scale
    for square in path:
        dot = Rect(0, 0, *(unit * (4 if square == path[-1] else 2),) * 2).move_to(center=camera.point(square))
        pygame.draw.rect(ui.surface, theme.INK, dot.inflate(unit + 1, unit + 1), border_radius=unit)
        pygame.draw.rect(ui.surface, theme.PALE_GOLD, dot, border_radius=unit // 2)
    if path and cost:
        words = outlined_text(cost, theme.STRONG, ui.scale, theme.PALE_GOLD)
        ui.surface.blit(words, words.get_rect(bottomright=camera.rect(path[-1]).move(-unit, 0).bottomright))


def draw_brackets(surface: pygame.Surface, camera: Camera, square: Square, colour: Colour, clock: float = 0) -> None:
    unit = camera.art_scale
    swell = 2 * round(unit * abs(math.sin(clock * 3)))
    frame = camera.rect(square).inflate(swell, swell)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for size in ((4 * unit, unit), (unit, 4 * unit)):
            pygame.draw.rect(surface, colour, Rect((0, 0), size).move_to(**{corner: getattr(frame, corner)}))


def _outline(surface: pygame.Surface, origin: Rect, squares: set[Square], colour: Sequence[int], line: int) -> None:
    cell = origin.width
    sides = (
        (0, -1, Rect(0, 0, cell, line)),
        (0, 1, Rect(0, cell - line, cell, line)),
        (-1, 0, Rect(0, 0, line, cell)),
        (1, 0, Rect(cell - line, 0, line, cell)),
    )
    for x, y in squares:
        for dx, dy, side in sides:
            if (x + dx, y + dy) not in squares:
                pygame.draw.rect(surface, colour, side.move(origin.x + x * cell, origin.y + y * cell))
