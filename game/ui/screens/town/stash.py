"""A hero's pack beside the stash. One press moves a thing across."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from game.engine.actions.items import Stow
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.screens.party.game_overlay import GameOverlay
from game.ui.screens.party.sheet import piled
from game.ui.widgets import heading, list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import ItemView


class Stash(GameOverlay):
    def draw(self, ui: Canvas) -> None:
        own, stored = split(self.hero_frame(ui, "The stash", 1000, 640), 0, 0, gap=14)
        self.focus.name = self.focus.name or "Carried 0"
        self._draw_side(ui, own, "Carried", self.hero.items, "Store →", "Nothing to leave.")
        self._draw_side(ui, stored, "Stored", self.view.stash, "← Take", "Empty. What is left here is safe.")

    def _draw_side(self, ui: Canvas, rect: Rect, title: str, items: Iterable[ItemView], verb: str, empty: str) -> None:
        moves = {choice.item: choice for choice in self.choices if isinstance(choice.action, Stow)}
        listed = piled(sorted((item for item in items if item.id in moves), key=lambda item: item.equipped))
        top, rest = stack(rect, 26, 0, gap=2)
        heading(ui, top, title)
        with scrolling(ui, well(ui, rest, 6), title) as column:
            for index, item in enumerate(listed):
                move = moves[item.id]
                in_use = "In use" if item.equipped else ""
                list_row(
                    ui, column.take(46), item.name, partial(self.attempt, move.action), icon=item.icon,
                    detail=" · ".join(filter(None, (in_use, item.summary))), note=verb,
                    why_not=move.why_not, name=f"{title} {index}",
                )  # fmt: skip
            if not listed:
                column.skip(24)
                words = f"{self.hero.name} is dead." if self.hero.dead else empty
                prose(ui, column, words, colour=theme.MUTED, align="centre")
