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
FURTHEST = 2 / 3  # of the first zoom, when pulling back for a fight
TOP_BAND = 0.11  # the share of the viewport that the turn order and the buttons cover


class Camera:
    def __init__(self, tile: int, squares: tuple[int, int]) -> None:
        self.grain = min(FINEST, tile * math.ceil(ART / tile))  # pixels to a square before zooming
        self.squares = squares
        self.centre = pygame.Vector2()
        self.goal = pygame.Vector2()
        self.panned = False
        self.nudge = 0  # the player's steps away from the first zoom
        self.pulled_back = 0  # the steps further out that a fight needs
        self.zoom_is_held = False  # the player has zoomed, and is left to it until the fight ends
        self.jolt = 0.0  # how hard it is shaking, in squares
        self.uncovered = pygame.Rect(0, 0, 1, 1)  # the part of the viewport between the tools and the line of keys
        self.clear = self.uncovered  # and the part of that which a fight's cards leave too
        self.fit(pygame.Rect(0, 0, 1, 1))

    def fit(self, viewport: pygame.Rect, nudge: int | None = None) -> None:
        """The sizes are worked out here, since every frame asks for them thousands of times."""
        self.viewport, self.nudge = viewport, self.nudge if nudge is None else nudge
        usual = max(1, int(viewport.height / SQUARES_DOWN / self.grain + 0.55))
        self._own_zoom = max(1, min(usual + self.nudge, max(usual, LARGEST // self.grain)))
        self._least_zoom = min(self._own_zoom, math.ceil(usual * FURTHEST))
        self.zoom = max(1, self._own_zoom - self.pulled_back)
        self.cell = self.grain * self.zoom
        self.art_scale = max(1, round(self.cell / ART))  # the whole number by which our own sprites are enlarged

    def zoom_by(self, steps: int) -> None:
        before, self.zoom_is_held = self.zoom, True
        if steps > 0 and self.pulled_back:
            self.pull_back(self.pulled_back - 1)
            return
        self.fit(self.viewport, self.nudge + steps)
        if self.zoom == before:
            self.nudge -= steps

    def pull_back(self, steps: int) -> None:
        self.pulled_back = steps
        self.fit(self.viewport)

    def cells_for_a_fight(self) -> list[int]:
        """The size of a square at each step back, starting with none."""
        return [self.grain * zoom for zoom in range(self._own_zoom, self._least_zoom - 1, -1)]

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

    def follow(self, subject: Place) -> None:
        """Shows the subject, and little of the void round the map."""
        if self.panned:
            return
        for axis in (0, 1):
            half = self.viewport.size[axis] / self.cell / 2
            margin = min(half - 1.5, (self.squares[axis] - 1) / 2)
            first = min(margin, half - 1 - 2 * half * TOP_BAND) if axis else margin
            self.goal[axis] = pygame.math.clamp(subject[axis], first, self.squares[axis] - 1 - margin)
        # With room for whoever is next to it. It may stand lower than it may high, as the top has the buttons.
        self.reveal((subject[0], subject[1] - 0.4), slack=0.62)

    def reveal(self, place: Place, slack: float) -> None:
        """Brings a place within `slack` of the way from the middle to the edge."""
        for axis in (0, 1):
            room = slack * self.viewport.size[axis] / self.cell / 2
            self.goal[axis] = pygame.math.clamp(self.goal[axis], place[axis] - room, place[axis] + room)

    def bring_clear(self, square: Square) -> None:
        """Moves no further than will take the square out from under the panels and a fight's cards."""
        for axis in (0, 1):
            middle = square[axis] - (self.clear.center[axis] - self.viewport.center[axis]) / self.cell
            room = max(0, self.clear.size[axis] / self.cell / 2 - 0.5)
            self.goal[axis] = pygame.math.clamp(self.goal[axis], middle - room, middle + room)

    def lift_above(self, squares: Sequence[Square], edge: int) -> None:
        """Brings the squares above a panel whose top is at that pixel. If there is no room for all, the first wins."""
        below, above = (
            (edge - self.viewport.centery) / self.cell,
            (self.viewport.top - self.viewport.centery) / self.cell,
        )
        if below - above >= 1:
            spare = min(0.5, (below - above - 1) / 2)
            for _, y in reversed(squares):
                self.goal.y = pygame.math.clamp(self.goal.y, y + 0.5 + spare - below, y - 0.5 - spare - above + 1e-6)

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
