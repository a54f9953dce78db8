"""The surfaces as the screen shows them, which may be a little behind the rules."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

import pygame

from game.core.grid import Square, Terrain
from game.defs.surfaces import Surface
from game.ui.graphics.ground_sprites import ground_sprite
from game.ui.graphics.sprites import frame_count
from game.views.records import View

ASH, SMOKE = "ash", "smoke"
_IN_THE_TILESET = {Terrain.WATER.value: "water", Terrain.LAVA.value: "lava"}


class Patch(NamedTuple):
    """One surface on one square."""

    square: Square
    frames: tuple[pygame.Surface, ...]  # none where the map's own tile shows it
    shines: bool
    in_the_air: bool


class ShownGround:
    def __init__(self, view: View, kinds: Mapping[str, Surface]) -> None:
        self.kinds = kinds
        self.show(view)

    def show(self, view: View) -> None:
        """Catches up."""
        self._view = view
        self._lying: dict[Square, str] = {}  # these two hold the changes shown since the View
        self._hanging: dict[Square, str] = dict.fromkeys(view.smoke, SMOKE)
        self._burnt: set[Square] = set()
        self._within: tuple[pygame.Rect, list[Patch]] | None = None
        self.catching = view.catching

    def change(self, squares: tuple[Square, ...], topmost: str) -> None:
        for square in squares:
            before = self.kinds.get(self.lying_at(square))
            if self._is_airborne(topmost):
                self._hanging[square] = topmost
                if before and before.leaves == topmost:
                    self._lying[square] = ""
            else:
                self._lying[square], self._hanging[square] = topmost, ""
            if before and before.spreads:
                self._burnt.add(square)
        self.catching = tuple(square for square in self.catching if square not in squares)
        self._within = None

    def learn(self, squares: frozenset[Square], view: View) -> None:
        """Squares that come into sight in the middle of a walk are shown as a later View has them."""
        for square in squares - self._view.known:
            if square in view.surfaces and square not in self._lying:
                self._lying[square], self._within = "", None
                for surface in dict.fromkeys((view.floors.get(square, ""), view.surfaces[square])):
                    (self._hanging if self._is_airborne(surface) else self._lying)[square] = surface

    def lying_at(self, square: Square) -> str:
        surface = self._lying[square] if square in self._lying else self._view.floors.get(square, "")
        return "" if self._is_airborne(surface) else surface

    def hanging_at(self, square: Square) -> str:
        surface = self._hanging[square] if square in self._hanging else self._view.surfaces.get(square, "")
        return surface if self._is_airborne(surface) else ""

    def patches_within(self, area: pygame.Rect) -> list[Patch]:
        """From the bottom up."""
        if self._within is None or self._within[0] != area:
            self._within = area.copy(), self._patches(area)
        return self._within[1]

    def _is_airborne(self, surface: str) -> bool:
        return surface in self.kinds and self.kinds[surface].airborne

    def _patches(self, area: pygame.Rect) -> list[Patch]:
        view, around = self._view, area.inflate(2, 2)
        squares = set(product(range(around.left, around.right), range(around.top, around.bottom)))
        squares = (squares & view.known) | (squares & self._lying.keys())
        lying = {square: surface for square in squares if (surface := self.lying_at(square))}
        hanging = {square: surface for square in squares if (surface := self.hanging_at(square))}
        burning = {square for square, surface in lying.items() if self.kinds[surface].spreads}
        scorched = {square for square in squares if square in view.bared} | burning | (self._burnt & squares)
        ash = {square: ASH for square in scorched if square in burning or square not in lying}
        layers = ash, lying, hanging
        return [self._patch(square, layer, layer is hanging) for layer in layers for square in sorted(layer)]

    def _patch(self, square: Square, layer: Mapping[Square, str], in_the_air: bool) -> Patch:
        (x, y), surface = square, layer[square]
        shines = surface in self.kinds and self.kinds[surface].light
        if self._view.scenery and _IN_THE_TILESET.get(self._view.rows[y][x]) == surface:
            return Patch(square, (), shines, in_the_air)
        joined = {
            (x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2) if layer.get((x + dx, y + dy)) == surface
        }
        frames = (
            ground_sprite(surface, x, y, lambda *near: near in joined, frame)
            for frame in range(frame_count(f"ground/{surface}"))
        )
        return Patch(square, tuple(frames), shines, in_the_air)
