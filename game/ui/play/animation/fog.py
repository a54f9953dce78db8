"""What the party sees, senses and remembers, as pictures of one pixel a square that fade when sight changes."""

from collections.abc import Iterable

import pygame

from game.core.grid import Square
from game.defs.level import Lighting

# The light map is doubled when it is applied, so 128 leaves a tile as it was drawn.
AMBIENT = {Lighting.DARK: (78, 80, 100), Lighting.LIT: (124, 120, 118), Lighting.DAYLIGHT: (152, 150, 140)}
REMEMBERED = (46, 56, 98)
SENSED = (52, 112, 108)
FADE_SECONDS = 0.18


class FogLayer:
    """A colour for each square. `shown` moves towards what was last painted."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.shown = pygame.Surface(size)
        self.wanted = pygame.Surface(size)

    def paint(self, squares: Iterable[Square], colour: tuple[int, int, int]) -> None:
        for square in squares:
            self.wanted.set_at(square, colour)

    def fade(self, area: pygame.Rect, step: int) -> None:
        shown = self.shown.subsurface(area)
        lowest = shown.copy()
        lowest.fill((step,) * 3, special_flags=pygame.BLEND_RGB_SUB)
        shown.fill((step,) * 3, special_flags=pygame.BLEND_RGB_ADD)
        shown.blit(self.wanted, (0, 0), area, pygame.BLEND_RGB_MIN)
        shown.blit(lowest, (0, 0), special_flags=pygame.BLEND_RGB_MAX)


class Fog:
    def __init__(self, size: tuple[int, int], lighting: Lighting) -> None:
        self.bounds = pygame.Rect((0, 0), size)
        self.ambient = AMBIENT[lighting]
        self.visible: frozenset[Square] = frozenset()
        self.sensed: frozenset[Square] = frozenset()
        self.known: set[Square] = set()
        self.gaps: set[Square] = set()  # unknown, but between two known squares
        self.discoveries: list[set[Square]] = []  # the same squares, in the order learnt
        self.tint, self.in_sight, self.charted = FogLayer(size), FogLayer(size), FogLayer(size)
        self._changing: pygame.Rect | None = None
        self._seconds_left = 0.0

    def look(
        self, visible: frozenset[Square], sensed: frozenset[Square], known: frozenset[Square] | None = None
    ) -> None:
        learnt = (visible | sensed) - self.known
        if known is not None and len(known) != len(self.known) + len(learnt):
            learnt |= known - self.known
        changed = learnt | (visible ^ self.visible) | (sensed ^ self.sensed)
        if not changed:
            return
        if learnt:
            self.known |= learnt
            self.discoveries.append(set(learnt))
        self.visible, self.sensed = visible, sensed
        self.charted.paint(learnt, (255, 255, 255))
        self.in_sight.paint(changed - visible, (0, 0, 0))
        self.in_sight.paint(changed & visible, (255, 255, 255))
        self.tint.paint(changed - visible - sensed, REMEMBERED)
        self.tint.paint(changed & sensed, SENSED)
        self.tint.paint(changed & visible, self.ambient)
        self._shade_gaps(learnt)
        area = enclosing(changed).inflate(2, 2).clip(self.bounds)
        self._changing = area.union(self._changing or area)
        self._seconds_left = FADE_SECONDS

    def _shade_gaps(self, learnt: frozenset[Square]) -> None:
        """A sliver of the unknown is lit as a shadow, for in black it looks like a hole."""
        unknown = {side for square in learnt for side in sides(square) if side not in self.known}
        fresh = {square for square in unknown if self._is_flanked(square)}
        self.gaps = (self.gaps - learnt) | fresh
        self.charted.paint(fresh, (255, 255, 255))
        self.tint.paint(fresh, REMEMBERED)

    def _is_flanked(self, square: Square) -> bool:
        west, east, north, south = (side in self.known for side in sides(square))
        return (west and east) or (north and south)

    def update(self, seconds: float) -> None:
        if self._changing is None:
            return
        self._seconds_left -= seconds
        step = 255 if self._seconds_left <= 0 else round(255 * seconds / FADE_SECONDS)
        for layer in (self.tint, self.in_sight, self.charted):
            layer.fade(self._changing, step)
        if self._seconds_left <= 0:
            self._changing = None


def sides(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def enclosing(squares: Iterable[Square]) -> pygame.Rect:
    xs, ys = zip(*squares, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
