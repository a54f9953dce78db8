"""Lines and arrowheads over the board, each with a dark rim so that it shows on any floor."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Vector2

from game.ui.graphics import theme
from game.ui.graphics.theme import Colour


def draw_line(surface: pygame.Surface, points: Sequence[Vector2], colour: Colour, width: int) -> None:
    for ink, thickness in ((theme.INK, width + 2), (colour, width)):
        for start, end in pairwise(points):
            if start != end:
                aside = (end - start).normalize().rotate(90) * (thickness - 1) / 2
                pygame.draw.polygon(surface, ink, (start + aside, end + aside, end - aside, start - aside))
        for corner in points[1:-1]:
            pygame.draw.circle(surface, ink, corner, thickness / 2)


def draw_dots(
    surface: pygame.Surface, start: Vector2, end: Vector2, colour: Colour, width: int, pitch: int, rim: int = 1
) -> None:
    count = max(1, round(start.distance_to(end) / pitch))
    for index in range(count):
        dot = pygame.Rect(0, 0, width, width).move_to(center=start.lerp(end, index / count))
        surface.fill(theme.INK, dot.inflate(2 * rim, 2 * rim))
        surface.fill(colour, dot)


def draw_head(surface: pygame.Surface, tip: Vector2, heading: Vector2, colour: Colour, size: float) -> None:
    if heading:
        back = heading.normalize() * -size
        corners = tip, tip + back.rotate(34), tip + back * 0.62, tip + back.rotate(-34)
        pygame.draw.polygon(surface, theme.INK, corners, max(3, round(size / 4)))
        pygame.draw.polygon(surface, colour, corners)
