"""Keeps a fight in the part of the window that no panel covers, and moves the camera as seldom as it can."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Rect

from game.ui.play.animation.camera import Camera

SPARE = 2  # squares that must be left over before the camera closes in again


class Framing:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._round = 0
        self._fitted_to: object = None

    def release(self) -> None:
        """The fight is over."""
        if self._fitted_to:
            self._fitted_to, self.camera.zoom_is_held = None, False
            self.camera.pull_back(0)

    def frame(self, extents: Sequence[FRect], round_number: int) -> None:
        """`extents` are in squares, the most important first. Those that can't be fitted in are left out."""
        camera = self.camera
        if camera.panned:
            return
        fresh = self._fitted_to != (tuple(camera.clear), camera.nudge)
        self._fitted_to, before = (tuple(camera.clear), camera.nudge), camera.cell
        if not camera.zoom_is_held:
            self._choose_zoom(extents, fresh, new_round=round_number != self._round)
        self._round = round_number
        shown = _as_many_as_fit(extents, camera.uncovered, camera.cell)
        room = camera.clear if _fits(shown, camera.clear, camera.cell) else camera.uncovered
        for axis in (0, 1):
            self._centre(shown, room, axis, afresh=fresh or camera.cell != before)
        if camera.cell != before:
            camera.centre.update(camera.goal)  # one cut is easier to follow than a cut and a glide

    def _choose_zoom(self, extents: Sequence[FRect], fresh: bool, new_round: bool) -> None:
        camera = self.camera
        cells = camera.cells_for_a_fight()
        shown = _as_many_as_fit(extents, camera.uncovered, cells[-1])

        def steps_back(box: FRect) -> int:
            return next((steps for steps, cell in enumerate(cells) if _fits(box, camera.clear, cell)), len(cells) - 1)

        if fresh or steps_back(shown) > camera.pulled_back:
            camera.pull_back(steps_back(shown))
        elif new_round:
            camera.pull_back(min(camera.pulled_back, steps_back(shown.inflate(SPARE, SPARE))))

    def _centre(self, shown: FRect, room: Rect, axis: int, afresh: bool) -> None:
        """The picture holds still for as long as everything is in it."""
        camera = self.camera
        middle = shown.center[axis] - (room.center[axis] - camera.viewport.center[axis]) / camera.cell
        slack = max(0, (room.size[axis] / camera.cell - shown.size[axis]) / 2)
        if afresh or abs(camera.goal[axis] - middle) > slack:
            camera.goal[axis] = pygame.math.clamp(
                self._off_the_void(middle, room, axis), middle - slack, middle + slack
            )

    def _off_the_void(self, goal: float, room: Rect, axis: int) -> float:
        """The nearest goal that shows the most of the map."""
        camera = self.camera
        offset = (room.center[axis] - camera.viewport.center[axis]) / camera.cell
        margin = min(room.size[axis] / camera.cell / 2 - 0.5, (camera.squares[axis] - 1) / 2)
        return pygame.math.clamp(goal + offset, margin, camera.squares[axis] - 1 - margin) - offset


def _fits(box: FRect, room: Rect, cell: int) -> bool:
    return box.width * cell <= room.width and box.height * cell <= room.height


def _as_many_as_fit(extents: Sequence[FRect], room: Rect, cell: int) -> FRect:
    shown = extents[0]
    for extent in extents[1:]:
        if _fits(shown.union(extent), room, cell):
            shown = shown.union(extent)
    return shown
