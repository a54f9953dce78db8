"""What the party knows about a bare square, for its card."""

from game.core.grid import Square, Terrain
from game.ui.graphics import theme
from game.ui.play.cards.card import Card
from game.views.records import View

NOTABLE = {
    Terrain.WATER.value: ("Water", "In a fight, wading costs 1 more movement a square."),
    Terrain.PIT.value: ("A drop", "Only something that flies can cross it."),
    Terrain.LEDGE.value: ("A ledge", "Climbing it takes a roll, unless the party has the gear. Few monsters can."),
}
PLAIN = {Terrain.FLOOR.value: ("Floor", ""), Terrain.WALL.value: ("Wall", "It blocks the way, and sight.")}


def is_notable(view: View, square: Square) -> bool:
    return square in view.known and (_terrain(view, square) in NOTABLE or square in view.smoke + view.threatened)


def describe_ground(card: Card, view: View, square: Square) -> None:
    if square not in view.known:
        card.words("Unexplored", theme.MUTED, theme.STRONG)
        return
    name, text = (NOTABLE | PLAIN)[_terrain(view, square)]
    card.words(name, theme.PALE_GOLD, theme.STRONG)
    card.words(text, theme.MUTED)
    if square in view.smoke:
        card.words("Smoke blocks sight here, but not arrows.", theme.STAR)
    if square in view.threatened:
        card.words("A great blow will land here.", theme.BAD)
    if square not in view.visible:
        card.words("Sensed through stone." if square in view.sensed else "Out of sight, as last seen.", theme.FAINT)


def _terrain(view: View, square: Square) -> str:
    return view.rows[square[1]][square[0]]
