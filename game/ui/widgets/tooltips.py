"""Tooltips, and the passing notice."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.graphics import theme
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

TIP_WIDTH = 300
NOTICE_WIDTHS = (720, 400, 260)
NOTICE_HEIGHT = 6 * theme.BODY.line + 14  # at most
NOTICE_STEP = 12


def tooltip(ui: Canvas, rect: Rect, text: str, name: str = "") -> None:
    """Explains what is drawn in the rect. With a name, the keys can reach it too."""
    if ui.control(Control(name or "tip", rect, tip=text, focusable=bool(name))) and name:
        ui.box(rect, None, theme.GOLD)


def draw_tooltip(ui: Canvas) -> None:
    control = ui.focus.at(ui.mouse) if ui.mouse else ui.focus.current
    if not control or ui.focus.editor or not control.holds(ui.mouse or control.rect.center):
        return
    why_not = "" if control.why_not in ui.said else control.why_not
    parts = [(text, colour) for text, colour in ((control.tip, theme.TEXT), (why_not, theme.BAD)) if text]
    if not parts:
        return
    width = max(ui.width(line, theme.SMALL) for text, _ in parts for line in ui.wrap(text, TIP_WIDTH, theme.SMALL)) + 2
    height = min(ui.rect.height - 40, sum(ui.height(text, width, theme.SMALL) for text, _ in parts))
    card = Rect(0, 0, width + 20, height + 14).move_to(midtop=control.rect.move(0, 6).midbottom)
    if card.bottom > ui.rect.bottom - 4:
        card.bottom = control.rect.top - 6
    card.clamp_ip(ui.rect.inflate(-8, -8))
    ui.box(card, theme.NIGHT, theme.BRONZE)
    ui.taken.append(ui.px(card))
    room = card.inflate(-20, -14)
    for text, colour in parts:
        room.top += ui.paragraph(text, room, theme.SMALL, colour)


def draw_notice(ui: Canvas, text: str, top: int, overlay: bool) -> Rect:
    """In the first place from `top` down where it hides nothing. An overlay's own panel may be written on."""
    controls = [one.rect.clip(one.scroll.rect) if one.scroll else one.rect for one in ui.focus.controls]
    taken = ui.taken + [ui.px(rect) for rect in (controls if overlay else controls + ui.focus.panels)]

    def hides(place: Rect) -> int:
        return len(ui.px(place.inflate(8, 4)).collidelistall(taken))

    places = _notice_places(ui, text, top)
    card = next((place for place in places if not hides(place)), None) or min(_notice_places(ui, text, top), key=hides)
    ui.box(card, theme.mix(theme.NIGHT, theme.BRONZE, 0.25), theme.GOLD)
    ui.paragraph(text, card.inflate(-32, -14), align="centre")
    return card


def _notice_places(ui: Canvas, text: str, top: int) -> Iterator[Rect]:
    """Row by row, the widest shape first, from the middle outwards."""
    widths = dict.fromkeys(min(most, ui.width(text) + 2) for most in NOTICE_WIDTHS)
    shapes = [Rect(0, 0, width + 32, ui.height(text, width) + 14) for width in widths]
    shapes[0].height = min(shapes[0].height, NOTICE_HEIGHT)
    for y in range(top, ui.rect.bottom - NOTICE_HEIGHT, NOTICE_STEP):
        for shape in (shape for shape in shapes if shape.height <= NOTICE_HEIGHT):
            for aside in range(0, (ui.rect.width - shape.width) // 2 - 4, 2 * NOTICE_STEP):
                for x in dict.fromkeys((-aside, aside)):
                    yield shape.move_to(midtop=(ui.rect.centerx + x, y))
