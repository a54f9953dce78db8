"""Which part of the map is on screen, and how large."""

import math
from collections.abc import Sequence

import pygame

from game.core.grid import Square

Place = tuple[float, float]  # in squares, with whole numbers at their centres

ART = 16
SQUARES_DOWN = 13  # what the first zoom aims to fit in the viewport
FINEST = 64
LARGEST = 128  # a square on screen, in pixels
EASE = 7.0
SETTLING = 0.5  # squares of shake a second
HEADROOM = 0.6  # squares, for the turn order along the top
TOP_BAND = 0.11  # the share of the viewport that the turn order and the buttons cover


class Camera:
    def __init__(self, tile: int, squares: tuple[int, int]) -> None:
        self.grain = min(FINEST, tile * math.ceil(ART / tile))  # pixels to a square before zooming
        self.squares = squares
        self.centre = pygame.Vector2()
        self.goal = pygame.Vector2()
        self.panned = False
        self.nudge = 0  # the player's steps away from the first zoom
        self.jolt = 0.0  # how hard it is shaking, in squares
        self.fit(pygame.Rect(0, 0, 1, 1))

    def fit(self, viewport: pygame.Rect, nudge: int | None = None) -> None:
        """The sizes are worked out here, since every frame asks for them thousands of times."""
        self.viewport, self.nudge = viewport, self.nudge if nudge is None else nudge
        usual = max(1, int(viewport.height / SQUARES_DOWN / self.grain + 0.55))
        self.zoom = max(1, min(usual + self.nudge, max(usual, LARGEST // self.grain)))
        self.cell = self.grain * self.zoom
        self.art_scale = max(1, round(self.cell / ART))  # the whole number by which our own sprites are enlarged

    def zoom_by(self, steps: int) -> None:
        before = self.zoom
        self.fit(self.viewport, self.nudge + steps)
        if self.zoom == before:
            self.nudge -= steps

    def point(self, place: Place) -> tuple[int, int]:
        """Where the centre of a square is on screen."""
        cell, jolt = self.cell, self.jolt
        x, y = self.centre + pygame.Vector2(jolt, 0).rotate(jolt * 11000) if jolt else self.centre
        return (
            self.viewport.centerx + round(place[0] * cell) - round(x * cell),
            self.viewport.centery + round(place[1] * cell) - round(y * cell),
        )

    def rect(self, place: Place) -> pygame.Rect:
        cell = self.cell
        return pygame.Rect(0, 0, cell, cell).move_to(center=self.point(place))

    def square_at(self, point: tuple[int, int]) -> Square:
        origin = self.rect((0, 0))
        return (point[0] - origin.x) // origin.width, (point[1] - origin.y) // origin.height

    def area(self) -> pygame.Rect:
        """The squares on screen. Its size doesn't change as the camera moves."""
        size = self.viewport.width // self.cell + 2, self.viewport.height // self.cell + 2
        return pygame.Rect(self.square_at(self.viewport.topleft), size)

    def jump(self, place: Place) -> None:
        self.centre.update(place)
        self.goal.update(place)

    def frame(self, subject: Place, company: Sequence[Place]) -> None:
        """Shows the subject with as much of its company as fits, and little of the void round the map."""
        if self.panned:
            return
        for axis in (0, 1):
            along = [place[axis] for place in (subject, *company)]
            half = self.viewport.size[axis] / self.cell / 2
            middle = (min(along) + max(along)) / 2 - (HEADROOM if company and axis else 0)
            if company:  # a fight's picture holds still for small changes
                slack = pygame.math.clamp(half - 2.5 - (max(along) - middle), 0, 2)
                middle = pygame.math.clamp(self.goal[axis], middle - slack, middle + slack)
            margin = min(half - 1.5, (self.squares[axis] - 1) / 2)
            first = min(margin, half - 1 - 2 * half * TOP_BAND) if axis else margin
            self.goal[axis] = pygame.math.clamp(middle, first, self.squares[axis] - 1 - margin)
        # With room for whoever is next to it. It may stand lower than it may high, as the top has the buttons.
        self.reveal((subject[0], subject[1] - 0.4), slack=0.62)

    def reveal(self, place: Place, slack: float) -> None:
        """Brings a place within `slack` of the way from the middle to the edge."""
        for axis in (0, 1):
            room = slack * self.viewport.size[axis] / self.cell / 2
            self.goal[axis] = pygame.math.clamp(self.goal[axis], place[axis] - room, place[axis] + room)

    def pan(self, by: Place) -> None:
        self.panned = True
        for axis in (0, 1):
            self.goal[axis] = pygame.math.clamp(self.goal[axis] + by[axis], 0, self.squares[axis])

    def look_at(self, square: Square) -> None:
        self.pan((square[0] - self.goal.x, square[1] - self.goal.y))

    def drag(self, pixels: tuple[int, int]) -> None:
        self.pan((-pixels[0] / self.cell, -pixels[1] / self.cell))
        self.centre.update(self.goal)

    def update(self, seconds: float, glide: bool = True) -> None:
        self.jolt = max(0, self.jolt - SETTLING * seconds)
        self.centre += (self.goal - self.centre) * (1 - math.exp(-EASE * seconds))
        if not glide or self.centre.distance_to(self.goal) < 0.01:
            self.centre.update(self.goal)
