"""The bestiary: every monster's shape, and a page for each that the party has met."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect

from game.engine.messages.descriptions import Fact, Look
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.graphics.portraits import portrait
from game.ui.graphics.sprites import sprite_cache
from game.ui.screens.party.hero_card import draw_facts
from game.ui.widgets import heading, prose, scrolling, well
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control
from game.views.records import BeastView

ACROSS, CELL, GAP = 9, 64, 4
PICTURE = 156


class BeastPages:
    title, icon = "Bestiary", "icon/skull"

    def __init__(self, beasts: Sequence[BeastView]) -> None:
        self.beasts = beasts
        self.chosen = next((beast for beast in beasts if beast.met), beasts[0])
        self.progress = f"{sum(beast.met for beast in beasts)} of {len(beasts)} met"

    @property
    def chosen_name(self) -> str:
        return f"beast {self.chosen.id}"

    def draw(self, ui: Canvas, rect: Rect) -> None:
        grid, leaf = split(rect, ACROSS * (CELL + GAP) + 10, 0, gap=4)
        with scrolling(ui, grid, "beasts", gap=GAP) as column:
            for start in range(0, len(self.beasts), ACROSS):
                cells = split(column.take(CELL), *[CELL] * ACROSS, gap=GAP)
                for cell, beast in zip(cells, self.beasts[start:], strict=False):
                    self._draw_cell(ui, cell, beast)
        with scrolling(ui, well(ui, leaf, 14).inflate(8, 0).move(4, 0), f"leaf {self.chosen.id}", gap=4) as column:
            _draw_page(ui, column, self.chosen)

    def _draw_cell(self, ui: Canvas, rect: Rect, beast: BeastView) -> None:
        show = partial(setattr, self, "chosen", beast)
        lit, chosen = ui.control(Control(f"beast {beast.id}", rect, show, select=show)), beast is self.chosen
        if lit:
            edge = theme.GOLD
        elif chosen:
            edge = theme.STAR
        elif beast.met:
            edge = theme.EDGE
        else:
            edge = theme.RAISED
        ui.box(rect, theme.RAISED if beast.met else theme.WELL, edge, line=2 if lit or chosen else 1)
        ui.picture(_picture(beast.look, beast.met), rect.inflate(-8, -8))


@sprite_cache(256)
def _picture(look: Look, met: bool) -> pygame.Surface:
    art = portrait(look)
    art = art.subsurface(art.get_bounding_rect())
    return art if met else pygame.mask.from_surface(art, 200).to_surface(setcolor=theme.RAISED, unsetcolor=(0, 0, 0, 0))


def _draw_page(ui: Canvas, column: Column, beast: BeastView) -> None:
    frame, words = split(column.take(PICTURE), PICTURE, 0, gap=14)
    ui.box(frame, theme.PANEL, theme.RAISED)
    ui.picture(_picture(beast.look, beast.met), frame.inflate(-12, -12))
    lines = Column(words, gap=4)
    ui.text(beast.name or "Not yet met", lines.take(32), theme.LARGE, theme.PALE_GOLD if beast.met else theme.MUTED)
    if not beast.met:
        prose(ui, lines, "Its page fills in when the party first sees it.", colour=theme.FAINT)
        return
    defeated = f"{beast.defeated:,} defeated" if beast.defeated else "none defeated"
    ui.text(f"{beast.weight:,.10g} lb · {defeated}", lines.take(22), colour=theme.STAR)
    ui.paragraph(beast.text, lines.rest(), colour=theme.MUTED)
    column.skip(4)
    figures = [Fact(gauge.name, str(gauge.most), gauge.tip) for gauge in beast.gauges]
    figures += [fact for fact in beast.facts if fact.id != "weight"]
    draw_facts(ui, column, figures)
    heading(ui, column.take(28), "How it fights")
    prose(ui, column, beast.behaviour)
    for trait in beast.traits:
        prose(ui, column, trait.name, theme.STRONG, theme.VIOLET)
        prose(ui, column, trait.tip, theme.SMALL)
