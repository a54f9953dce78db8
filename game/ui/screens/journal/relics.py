"""A page for each of some relics: the party's own, or all that there are."""

from collections.abc import Mapping, Sequence
from functools import partial

from pygame import Rect

from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.graphics.sprites import sprite
from game.ui.screens.party.relics import draw_relic_words
from game.ui.widgets import list_row, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.views.records import RelicView


class RelicPages:
    title, icon = "Relics", "icon/relic"

    def __init__(self, relics: Sequence[RelicView], locks: Mapping[str, str] | None = None) -> None:
        """`locks` says what unlocks each that is locked."""
        self.relics, self.locks, self.chosen = relics, locks or {}, relics[0]
        self.progress = f"{len(relics) - len(self.locks)} of {len(relics)}" if self.locks else str(len(relics))

    @property
    def chosen_name(self) -> str:
        return f"relic {self.chosen.id}"

    def draw(self, ui: Canvas, rect: Rect) -> None:
        listing, leaf = split(rect, 440, 0)
        with scrolling(ui, listing, "relics") as column:
            for relic in self.relics:
                show, is_locked = partial(setattr, self, "chosen", relic), relic.id in self.locks
                list_row(
                    ui, column.take(40), relic.name, show, icon=relic.icon, dim=is_locked, select=show,
                    note="Locked" if is_locked else "Cursed" if relic.curse else "", note_colour=theme.VIOLET,
                    selected=relic is self.chosen, name=f"relic {relic.id}",
                )  # fmt: skip
        column, relic = Column(well(ui, leaf, 24), gap=12), self.chosen
        picture, name = split(column.take(96), 96, 0, gap=16)
        ui.picture(sprite(relic.icon), picture)
        ui.text(relic.name, name, theme.Style(24, bold=True), theme.PALE_GOLD)
        draw_relic_words(ui, column, relic)
        if lock := self.locks.get(relic.id):
            prose(ui, column, f"To unlock it: {lock}", theme.STRONG, theme.STAR)
