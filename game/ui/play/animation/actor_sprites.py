"""A creature as the screen shows it, which may be a little behind the rules."""

import math
from dataclasses import dataclass, field

from pygame import Vector2

from game.core.grid import Square
from game.views.records import CreatureView

HOP = 0.1  # squares
LUNGE_SECONDS = 0.22
FLASH_SECONDS = 0.05
FALL_SECONDS = 0.25
FADE_SECONDS = 0.15
CORPSE_SECONDS = 0.8
SINK_SECONDS = 0.45
REFILL_SECONDS = 0.9


@dataclass(slots=True)
class ActorSprite:
    view: CreatureView
    square: Square
    down: bool
    present: bool = True  # the party knows where it is
    faces_left: bool = False
    opacity: float = 0
    fallen: float = 0  # from upright at 0 to flat at 1
    sinking: bool = False  # into a pit
    sunk: float = 0  # out of sight at 1
    flash: float = 0
    harm: int = 0  # seen to land, but not yet on its gauges
    unfilled: float = 0  # the share of its bar that has yet to fill, as a boss rises
    walk_left: float = 0
    _walk_seconds: float = 1
    _hop: float = 0
    _came_from: Vector2 = field(default_factory=Vector2)
    _lunge_left: float = 0
    _lunge: Vector2 = field(default_factory=Vector2)

    @property
    def place(self) -> tuple[float, float]:
        x, y = Vector2(self.square).lerp(self._came_from, self.walk_left / self._walk_seconds)
        return x, y

    @property
    def sway(self) -> Vector2:
        """How far a hop or a lunge takes the picture from its place."""
        hop = self._hop * math.sin(math.pi * self.walk_left / self._walk_seconds)
        return self._lunge * math.sin(math.pi * self._lunge_left / LUNGE_SECONDS) - (0, hop)

    def face(self, square: Square) -> None:
        if square[0] != self.square[0]:
            self.faces_left = square[0] < self.square[0]

    def put(self, square: Square) -> None:
        if square != self.square:
            self.square, self.walk_left = square, 0

    def walk(self, start: Square, end: Square, seconds: float, hops: bool = True) -> None:
        self._hop = HOP if hops else 0
        self.put(start)
        self.face(end)
        self._came_from, self.square = Vector2(self.place), end
        self.walk_left = self._walk_seconds = seconds

    def lunge(self, towards: Square, distance: float) -> None:
        self.face(towards)
        heading = Vector2(towards) - self.square
        self._lunge = (heading.normalize() if heading else Vector2(0, -1)) * distance
        self._lunge_left = LUNGE_SECONDS

    def update(self, seconds: float) -> None:
        self.walk_left = max(0, self.walk_left - seconds)
        self._lunge_left = max(0, self._lunge_left - seconds)
        self.unfilled = max(0, self.unfilled - seconds / REFILL_SECONDS)
        self.flash = max(0, self.flash - seconds)
        self.opacity = _towards(self.opacity, self.present, seconds / (CORPSE_SECONDS if self.down else FADE_SECONDS))
        self.sunk = _towards(self.sunk, self.sinking, seconds / SINK_SECONDS)
        self.fallen = _towards(self.fallen, self.down, seconds / FALL_SECONDS)


def _towards(value: float, goal: float, step: float) -> float:
    return min(value + step, max(value - step, goal))
