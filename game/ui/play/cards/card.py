"""A card that floats by something on the map. It is filled row by row, and clicks pass through it."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect, Surface

from game.ui.graphics import theme
from game.ui.graphics.theme import Colour, Style
from game.ui.widgets.canvas import Canvas

PADDING = 11
GAP = 14


class Card:
    def __init__(self, ui: Canvas, width: int, edge: Colour = theme.BRONZE) -> None:
        self.ui = ui
        self.width = width - 2 * PADDING
        self.edge = edge
        self._rows: list[tuple[int, Callable[[Rect], object]]] = []
        self._spare: list[range] = []  # runs of rows that may be left out

    @contextmanager
    def if_there_is_room(self) -> Iterator[None]:
        """Rows added within this are left out of a docked card that is too tall, the last added first."""
        first = len(self._rows)
        yield
        self._spare.append(range(first, len(self._rows)))

    def row(self, height: int, paint: Callable[[Rect], object]) -> None:
        self._rows.append((height, paint))

    def words(self, text: str, colour: Colour = theme.TEXT, style: Style = theme.SMALL, most: int = 5) -> None:
        if text:
            height = min(most * style.line, self.ui.height(text, self.width, style))
            self.row(height, lambda rect: self.ui.paragraph(text, rect, style, colour))

    def pair(self, left: str, right: str, colour: Colour = theme.TEXT, style: Style = theme.SMALL) -> None:
        self.row(style.line, lambda rect: pair(self.ui, rect, left, right, colour, style))

    def signed(self, sign: Surface, text: str, colour: Colour = theme.TEXT) -> None:
        """Words after a small picture, such as the one that stands for them on the board."""

        def paint(rect: Rect) -> None:
            self.ui.picture(sign, rect.move_to(size=(18, 18)))
            self.ui.paragraph(text, rect.move_to(left=rect.left + 22, width=rect.width - 22), theme.SMALL, colour)

        self.row(self.ui.height(text, self.width - 22, theme.SMALL), paint)

    def rule(self) -> None:
        self.row(9, lambda rect: self.ui.box(Rect(rect.left, rect.centery, rect.width, 1), theme.RAISED, radius=0))

    @property
    def size(self) -> Rect:
        return Rect(0, 0, self.width + 2 * PADDING, sum(height for height, _ in self._rows) + 2 * PADDING - 4)

    def draw_docked(self, dock: Rect, within: Rect, keep_clear: Sequence[Rect], panels: Sequence[Rect]) -> Rect:
        """In the dock, which the camera leaves free. If the fight has spread there, in the corner that hides least."""
        while self._spare and self.size.height > dock.height:
            spare = self._spare.pop()
            del self._rows[spare.start : spare.stop]
        corners = ("topleft", "bottomleft", "topright", "bottomright", "midtop", "midbottom")
        places = [self.size.move_to(topleft=dock.topleft).clamp(within)]
        places += [self.size.move_to(**{corner: getattr(within, corner)}) for corner in corners]

        def harm(at: Rect) -> tuple[int, int]:
            return sum(_hidden(at, it) for it in keep_clear), sum(_hidden(at, it) for it in panels)

        return self.draw_at(min(places, key=harm))

    def draw_beside(
        self, subject: Rect, hero: Rect, within: Rect, keep_clear: Sequence[Rect], panels: Sequence[Rect]
    ) -> Rect:
        """Goes wherever it hides least of the subject, then of the hero, the panels and what should be kept clear."""
        size = self.size
        places = [
            size.move_to(**{own: getattr(around.inflate(2 * GAP, 2 * GAP), theirs)}).clamp(within)
            for around in (subject, subject.union(hero), subject.unionall([hero, *keep_clear]))
            for own, theirs in (
                ("midleft", "midright"),
                ("midright", "midleft"),
                ("topleft", "topright"),
                ("topright", "topleft"),
                ("bottomleft", "bottomright"),
                ("bottomright", "bottomleft"),
                ("midbottom", "midtop"),
                ("midtop", "midbottom"),
            )
        ]

        def harm(at: Rect) -> float:
            hidden = 40 * _hidden(at, subject) + 10 * _hidden(at, hero) + sum(_hidden(at, it) for it in keep_clear)
            hidden += 4 * sum(_hidden(at, it) for it in panels)  # half a sentence is no use
            return hidden + 6 * math.dist(at.center, subject.center)

        return self.draw_at(min(places, key=harm))

    def draw_at(self, place: Rect) -> Rect:
        self.ui.box(place.inflate(4, 4).move(0, 1), theme.NIGHT, radius=6)
        self.ui.box(place, theme.mix(theme.WELL, theme.PANEL, 0.6), self.edge, radius=4)
        self.ui.taken.append(self.ui.px(place))
        y = place.top + PADDING - 3
        for height, paint in self._rows:
            paint(Rect(place.left + PADDING, y, self.width, height))
            y += height
        return place


def pair(
    ui: Canvas, rect: Rect, left: str, right: str, colour: Colour = theme.TEXT, style: Style = theme.SMALL
) -> None:
    """A quiet label, and its value on the right."""
    width = min(ui.width(right, style), rect.width * 3 // 4)
    ui.name(left, rect.move_to(width=rect.width - width - 4), style, theme.MUTED)
    ui.name(right, rect.move_to(width=width, left=rect.right - width), style, colour, "right")


def _hidden(card: Rect, rect: Rect) -> int:
    overlap = card.clip(rect)
    return overlap.width * overlap.height
