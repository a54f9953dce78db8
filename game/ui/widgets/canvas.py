"""Drawing in layout units. The window is always at least 1280 × 720 of them, whatever its pixels."""

from functools import lru_cache
from math import ceil
from typing import Literal

import pygame
from pygame import Rect

from game.ui.devices.keymap import Keymap
from game.ui.graphics import text as lettering
from game.ui.graphics import theme
from game.ui.graphics.theme import Colour, Style
from game.ui.widgets.focus import Control, Focus, Point, Scroll

SMALLEST = (1280, 720)
LEAST_SCALE = 0.5
Align = Literal["left", "centre", "right"]


def layout_scale(size: tuple[int, int]) -> float:
    """Pixels to a layout unit. It goes in quarters, so that dragging a window's edge needs few fonts.

    It falls below 1 only where a tiling desktop ignores the window's least size.
    """
    return max(LEAST_SCALE, int(4 * min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])) / 4)


class Canvas:
    """What a scene draws on for one frame. `surface` and `px` are there for drawing in pixels."""

    def __init__(
        self, surface: pygame.Surface, scale: float, focus: Focus, keymap: Keymap, mouse: Point | None, active: bool
    ) -> None:
        self.surface = surface
        self.scale = scale
        self.rect = Rect(0, 0, surface.width / scale, surface.height / scale)
        self.focus = focus
        self.keymap = keymap
        self.mouse = mouse  # None while the keys are in use
        self.active = active  # False under an overlay
        self.scroll: Scroll | None = None
        self.redraw = False  # set by a scene that has only now learnt its own size
        self.taken: list[Rect] = []  # in pixels: the words and cards that a notice must not cover
        self.said: set[str] = set()  # what can be read in full, so that no tooltip or notice repeats it

    def px(self, rect: Rect) -> Rect:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return Rect(left, top, round(rect.right * self.scale) - left, round(rect.bottom * self.scale) - top)

    def control(self, control: Control) -> bool:
        """Declares something that takes input or has a tooltip. True if it should be drawn lit."""
        control.scroll = self.scroll
        self.focus.add(control)
        if not control.focusable:
            return self.mouse is not None and control.holds(self.mouse)
        return self.active and control.name == self.focus.name

    def box(self, rect: Rect, fill: Colour | None, edge: Colour | None = None, radius: int = 3, line: int = 1) -> None:
        area, corner = self.px(rect), round(radius * self.scale)
        if fill:
            pygame.draw.rect(self.surface, fill, area, border_radius=corner)
        if edge:
            pygame.draw.rect(self.surface, edge, area, max(1, int(line * self.scale)), border_radius=corner)

    def shade(self, rect: Rect, colour: Colour, alpha: int) -> None:
        area, layer = self.px(rect), _veil(colour, alpha)
        for y in range(area.top, area.bottom, layer.height):
            for x in range(area.left, area.right, layer.width):
                self.surface.blit(layer, (x, y), (0, 0, area.right - x, area.bottom - y))

    def width(self, text: str, style: Style = theme.BODY) -> int:
        return ceil(lettering.width(text, style, self.scale) / self.scale) + 1

    def text(
        self, text: str, rect: Rect, style: Style = theme.BODY, colour: Colour = theme.TEXT, align: Align = "left"
    ) -> None:
        """One line, centred on the rect's height, with an ellipsis if it is too long."""
        area = self.px(rect)
        shown = lettering.shorten(text, style, self.scale, area.width)
        image = lettering.render(shown, style, self.scale, colour)
        spare = area.width - image.width
        x = area.left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        if ink := self.surface.blit(image, (x, area.centery - int(image.height * 0.47))):
            self.taken.append(ink)
            self.said.add(shown)

    def fitted(self, text: str, width: int, style: Style, least: int = 10) -> Style:
        """The style, made smaller if need be until the text fits, or until it is as small as it may be."""
        while style.size > least and self.width(text, style) > width:
            style = style._replace(size=style.size - 1)
        return style

    def name(self, text: str, rect: Rect, style: Style, colour: Colour = theme.TEXT, align: Align = "left") -> None:
        """One line that would sooner shrink than be cut short."""
        self.text(text, rect, self.fitted(text, rect.width + 1, style), colour, align)

    def wrap(self, text: str, width: int, style: Style = theme.BODY) -> tuple[str, ...]:
        return lettering.wrap(text, style, self.scale, int(width * self.scale) - 1)

    def height(self, text: str, width: int, style: Style = theme.BODY) -> int:
        return len(self.wrap(text, width, style)) * style.line

    def paragraph(
        self, text: str, rect: Rect, style: Style = theme.BODY, colour: Colour = theme.TEXT, align: Align = "left"
    ) -> int:
        """Wrapped text from the rect's top, cut short if it overflows. Returns the height used."""
        lines = list(self.wrap(text, rect.width, style))
        most = max(1, rect.height // style.line)
        if len(lines) > most:
            lines[most - 1 :] = [lines[most - 1] + lettering.ELLIPSIS]
        elif self.surface.get_clip().contains(self.px(rect.move_to(height=len(lines) * style.line))):
            self.said.add(text)
        for index, line in enumerate(lines):
            place = Rect(rect.left, rect.top + index * style.line, rect.width, style.line)
            if self.px(place).colliderect(self.surface.get_clip()):
                self.text(line, place, style, colour, align)
        return len(lines) * style.line

    def picture(self, art: pygame.Surface, rect: Rect, faded: bool = False) -> None:
        """A shared sprite, centred, at the largest whole scale that fits."""
        area = self.px(rect)
        image = _enlarged(art, max(1, min(area.width // art.width, area.height // art.height)), faded)
        self.surface.blit(image, image.get_rect(center=area.center))


@lru_cache(maxsize=512)
def _enlarged(art: pygame.Surface, zoom: int, faded: bool) -> pygame.Surface:
    image = pygame.transform.scale_by(pygame.transform.grayscale(art) if faded else art, zoom)
    if faded:
        image.set_alpha(130)
    return image


@lru_cache(maxsize=8)
def _veil(colour: Colour, alpha: int) -> pygame.Surface:
    """A strip to repeat. One as large as the window would be made and kept anew at each resize."""
    layer = pygame.Surface((2048, 32), pygame.SRCALPHA)
    layer.fill((*colour, alpha))
    return layer
