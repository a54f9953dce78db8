"""A panel that is drawn again only when what it shows has changed."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control, Scroll


class CachedPanel:
    def __init__(self) -> None:
        self._state: object = None
        self._picture = pygame.Surface((0, 0))
        self._declared: tuple[list[Control], list[Rect], list[Scroll]] = [], [], []

    def draw(self, ui: Canvas, rect: Rect, shows: object, paint: Callable[[], object]) -> None:
        """`shows` must compare unequal whenever `paint` would differ. What lies under it must never change."""
        focus, area = ui.focus, ui.px(rect).clip(ui.surface.get_rect())
        mouse = ui.mouse if ui.mouse and rect.collidepoint(ui.mouse) else None
        state = shows, area, mouse, focus.name, ui.active, ui.keymap, type(ui)
        if state == self._state:
            ui.surface.blit(self._picture, area)
            focus.controls += self._declared[0]
            focus.panels += self._declared[1]
            focus.shown_scrolls += self._declared[2]
            return
        controls, panels, scrolls = len(focus.controls), len(focus.panels), len(focus.shown_scrolls)
        paint()
        self._state, self._picture = state, ui.surface.subsurface(area).copy()
        self._declared = focus.controls[controls:], focus.panels[panels:], focus.shown_scrolls[scrolls:]
