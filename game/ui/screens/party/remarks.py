"""What a companion adds to someone's words: told apart from them, and drawn under its maker's name."""

from typing import NamedTuple

from game.engine.messages.descriptions import Look
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split
from game.ui.graphics.portraits import portrait
from game.ui.graphics.theme import Style
from game.ui.widgets.canvas import Canvas
from game.views.records import View

FACE, GAP = 40, 10


class Remark(NamedTuple):
    name: str
    words: str  # in their quotation marks
    look: Look | None  # a follower may be out of sight


def remark_in(paragraph: str, view: View) -> Remark | None:
    """Anyone may be quoted in the same form, and reads as well so."""
    name, colon, words = paragraph.partition(": “")
    if not (colon and words.endswith("”")):
        return None
    look = next((one.look for one in (*view.heroes, *view.creatures) if one.name == name), None)
    is_a_name = len(name) <= 30 and name.istitle()
    return Remark(name, f"“{words}", look) if look or is_a_name else None


def split_remark(text: str, view: View) -> tuple[str, Remark | None]:
    """The speaker's own words, and any remark after them."""
    own, _, last = text.rpartition("\n")
    remark = remark_in(last, view) if own else None
    return (own, remark) if remark else (text, None)


def remark_height(ui: Canvas, remark: Remark, width: int, style: Style) -> int:
    return theme.STRONG.line + ui.height(remark.words, width - 2 - FACE - 2 * GAP, style)


def draw_remark(ui: Canvas, column: Column, remark: Remark, style: Style, shown: float = 1) -> None:
    """It is fading in while `shown` is below 1."""
    rule, face, words = split(column.take(remark_height(ui, remark, column.rect.width, style)), 2, FACE, 0, gap=GAP)
    star = theme.mix(theme.NIGHT, theme.STAR, shown)
    ui.box(rule, star, radius=0)
    if remark.look:
        ui.picture(portrait(remark.look), face.move_to(height=FACE), faded=shown < 0.5)
    ui.text(remark.name, words.move_to(height=theme.STRONG.line), theme.STRONG, star)
    ui.paragraph(remark.words, words.move(0, theme.STRONG.line), style, theme.mix(theme.NIGHT, theme.TEXT, shown))
