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
from game.ui.play.render.glyphs import glyph
from game.ui.widgets.canvas import Canvas

REACH = (150, 205, 255)
REACH_FILL = (70, 150, 255)
SHADES = (84, 48, 20)  # of each band, from best to worst; the later ones have a dot and a bar too
AIM = (255, 170, 70)
THREAT = (255, 84, 72)


@lru_cache(maxsize=32)
def band_swatch(band: int, size: int, is_covered: bool = False) -> pygame.Surface:
    """It is faint over a surface or a thing, or oil would pass for water and a door for floor."""
    shade = SHADES[min(band, len(SHADES) - 1)] // (4 if is_covered else 1)
    tile = pygame.Surface((ART, ART), pygame.SRCALPHA)
    tile.fill((*REACH_FILL, shade // 2))
    tile.fill((*REACH_FILL, shade), (0, 0, ART - 1, ART - 1))
    if band == 1:
        tile.fill((*REACH, 130), (7, 7, 1, 1))
    elif band > 1:
        tile.fill((*REACH, 110), (6, 7, 3, 1))
    return pygame.transform.scale(tile, (size, size))


@lru_cache(maxsize=32)
def _pattern(kind: str, size: int) -> pygame.Surface:
    """Each can be told from the others, from reach and from the ground without its colour."""
    tile = pygame.Surface((ART, ART), pygame.SRCALPHA)
    if kind == "fixed":
        tile.fill((*theme.BLOOD, 105))
        for colour, down in (((*theme.INK, 200), 1), ((255, 200, 185, 255), 0)):
            for left, right in ((4, 10), (10, 4)):
                pygame.draw.line(tile, colour, (left, 4 + down), (right, 10 + down), 2)
    elif kind == "following":
        tile.fill((*theme.BLOOD, 45))
        for start in range(0, 2 * ART, 4):
            pygame.draw.line(tile, (*THREAT, 105), (start - ART, 0), (start, ART))
    else:
        tile.fill((*AIM, 60))
        pygame.draw.polygon(tile, (*AIM, 200), ((7, 4), (10, 7), (7, 10), (4, 7)), 1)
    return pygame.transform.scale(tile, (size, size))


class ReachOverlay(NamedTuple):
    """A picture at the art's own size, and the square at its top left."""

    picture: pygame.Surface
    corner: Square


@lru_cache(maxsize=1)
def reach_overlay(squares: tuple[tuple[Square, int], ...], covered: frozenset[Square], grain: int) -> ReachOverlay:
    extent = enclosing(square for square, _ in squares)
    picture = pygame.Surface((extent.width * grain, extent.height * grain), pygame.SRCALPHA)
    origin = Rect(-extent.x * grain, -extent.y * grain, grain, grain)
    for (x, y), band in squares:
        picture.blit(band_swatch(band, grain, (x, y) in covered), origin.move(x * grain, y * grain))
    _outline(picture, origin, {square for square, _ in squares}, (*REACH, 190), grain // ART)
    return ReachOverlay(picture, extent.topleft)


def draw_aim(surface: pygame.Surface, camera: Camera, squares: Collection[Square]) -> None:
    """What the party aims at."""
    _draw_area(surface, camera, squares, "aim", AIM)


def draw_fixed_threat(surface: pygame.Surface, camera: Camera, squares: Collection[Square]) -> None:
    """Squares that will be struck whoever stands there: crossed, within a solid line."""
    _draw_area(surface, camera, squares, "fixed", THREAT)


def draw_following_threat(surface: pygame.Surface, camera: Camera, squares: Collection[Square]) -> None:
    """An area that goes where its target goes: striped, within a broken line."""
    _draw_area(surface, camera, squares, "following", THREAT)


def draw_catching(surface: pygame.Surface, camera: Camera, squares: Collection[Square]) -> None:
    """Where the fire goes next: a hollow flame."""
    sign = glyph("catching", max(1, round(camera.cell / 20)))
    for square in squares:
        pygame.draw.circle(surface, theme.NIGHT, camera.point(square), sign.height * 0.62)
        surface.blit(sign, sign.get_rect(center=camera.point(square)))


def _draw_area(surface: pygame.Surface, camera: Camera, squares: Collection[Square], kind: str, edge: Colour) -> None:
    if squares:
        origin, cell = camera.rect((0, 0)), camera.cell
        surface.fblits([(_pattern(kind, cell), origin.move(x * cell, y * cell)) for x, y in squares])
        _outline(surface, origin, set(squares), edge, camera.art_scale, broken=kind == "following")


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


def _outline(
    surface: pygame.Surface, origin: Rect, squares: set[Square], colour: Sequence[int], line: int, broken: bool = False
) -> None:
    cell = origin.width
    gap = cell // 2 if broken else 0
    sides = (
        (0, -1, Rect(gap // 2, 0, cell - gap, line)),
        (0, 1, Rect(gap // 2, cell - line, cell - gap, line)),
        (-1, 0, Rect(0, gap // 2, line, cell - gap)),
        (1, 0, Rect(cell - line, gap // 2, line, cell - gap)),
    )
    for x, y in squares:
        for dx, dy, side in sides:
            if (x + dx, y + dy) not in squares:
                pygame.draw.rect(surface, colour, side.move(origin.x + x * cell, origin.y + y * cell))
