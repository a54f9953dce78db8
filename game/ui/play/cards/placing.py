"""Where cards may go, and what they must keep clear of. All is in layout units."""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.core.grid import Square
from game.ui.play.animation.stage import Stage, extent_of
from game.ui.widgets.canvas import Canvas

CARD = 304  # the widest
DOCK = CARD + 10  # the column that the camera leaves free for cards in a fight
TOOLS, KEYS = 66, 24  # the bands along the top and the bottom of the dungeon


def room_for_cards(viewport: Rect) -> Rect:
    return Rect(6, TOOLS, viewport.width - 12, viewport.height - TOOLS - KEYS - 6)


def dock_in(room: Rect, covered: Sequence[Rect]) -> Rect:
    """The column for a fight's cards, below whatever hangs from its top."""
    top = room.top
    for panel in sorted(covered, key=lambda one: one.top):
        if panel.left < room.left + CARD and panel.top <= top + 6:
            top = max(top, panel.bottom + 6)
    return Rect(room.left, top, CARD, room.bottom - top)


def square_on_screen(ui: Canvas, stage: Stage, square: Square) -> Rect:
    return Rect(*(round(part / ui.scale) for part in stage.camera.rect(square)))


def what_matters(ui: Canvas, stage: Stage) -> list[Rect]:
    """Every figure with its badge, and every threatened square."""
    (x, y), cell = stage.camera.point((0, 0)), stage.camera.cell

    def on_screen(extent: FRect) -> Rect:
        pixels = x + extent.x * cell, y + extent.y * cell, extent.width * cell, extent.height * cell
        return Rect(*(round(part / ui.scale) for part in pixels))

    figures = [one for one in stage.actor_sprites.values() if one.present and (one.view.hero or not one.down)]
    places = [on_screen(extent_of(one)) for one in figures]
    places += [square_on_screen(ui, stage, square) for square in stage.threatened]
    return [place for place in places if place.colliderect(ui.rect)]
