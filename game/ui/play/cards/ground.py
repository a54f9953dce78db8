"""What the party knows about a square and what lies on it, for its card."""

from functools import partial

from pygame import Rect

from game.core.grid import Square, Terrain
from game.defs.surfaces import Surface
from game.ui.graphics import theme
from game.ui.graphics.layout import split
from game.ui.graphics.sprites import sprite
from game.ui.play.animation.stage import Stage
from game.ui.play.cards.card import Card
from game.ui.play.render.glyphs import glyph
from game.ui.widgets.canvas import Canvas

NOTABLE = {
    Terrain.PIT.value: (
        "A drop",
        "Only what flies can cross it. A foe that is shoved in is out of the fight.",
    ),
    Terrain.LEDGE.value: ("A ledge", "It is high ground. Climbing it takes a roll, unless the party has the gear."),
}
PLAIN = {Terrain.FLOOR.value: ("Floor", ""), Terrain.WALL.value: ("Wall", "It blocks the way, and sight.")}
WADING = "In a fight, wading costs 1 more movement a square."


def is_notable(stage: Stage, square: Square) -> bool:
    if square not in stage.view.known:
        return False
    marked = square in stage.threatened or square in stage.ground.catching
    return marked or _terrain(stage, square) in NOTABLE or bool(_surfaces(stage, square))


def describe_ground(card: Card, stage: Stage, square: Square) -> None:
    view = stage.view
    if square not in view.known:
        card.words("Unexplored", theme.MUTED, theme.STRONG)
        return
    terrain, surfaces = _terrain(stage, square), _surfaces(stage, square)
    if terrain in NOTABLE or not surfaces:
        name, text = (NOTABLE | PLAIN).get(terrain, PLAIN[Terrain.FLOOR])
        card.words(name, theme.PALE_GOLD, theme.STRONG)
        card.words(text, theme.MUTED)
    for surface in surfaces:
        card.row(22, partial(_draw_title, card.ui, surface))
        wading = f" {WADING}" if terrain == surface.mark == Terrain.WATER else ""
        card.words(surface.text + wading, theme.MUTED)
    _warn(card, stage, square)
    if square in view.threatened:
        card.words("A great blow or a charge will land here.", theme.BAD)
    if square not in view.visible:
        card.words("Sensed through stone." if square in view.sensed else "Out of sight, as last seen.", theme.FAINT)


def describe_underfoot(card: Card, stage: Stage, square: Square) -> None:
    """In brief, for the card of whoever stands there."""
    for surface in _surfaces(stage, square):
        card.signed(sprite(f"ground/{surface.id}"), f"{surface.name}: {surface.text}", theme.MUTED)
    _warn(card, stage, square)


def _warn(card: Card, stage: Stage, square: Square) -> None:
    if square in stage.ground.catching:
        card.signed(glyph("catching"), "The fire will reach this square next.", theme.BAD)


def _draw_title(ui: Canvas, surface: Surface, rect: Rect) -> None:
    picture, name = split(rect, 18, 0, gap=6)
    ui.picture(sprite(f"ground/{surface.id}"), picture)
    ui.text(surface.name, name, theme.STRONG, theme.PALE_GOLD)


def _surfaces(stage: Stage, square: Square) -> list[Surface]:
    ground = stage.ground
    return [ground.kinds[one] for one in (ground.hanging_at(square), ground.lying_at(square)) if one]


def _terrain(stage: Stage, square: Square) -> str:
    return stage.view.rows[square[1]][square[0]]
