"""Tooltips, and the passing notice at the top of the window."""

from pygame import Rect

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.focus import Control

TIP_WIDTH = 300
NOTICE_WIDTH = 720


def tooltip(ui: Canvas, rect: Rect, text: str, name: str = "") -> None:
    """Explains what is drawn in the rect. With a name, the keys can reach it too."""
    if ui.control(Control(name or "tip", rect, tip=text, focusable=bool(name))) and name:
        ui.box(rect, None, theme.GOLD)


def draw_tooltip(ui: Canvas) -> None:
    control = ui.focus.at(ui.mouse) if ui.mouse else ui.focus.current
    if not control or ui.focus.editor or not control.holds(ui.mouse or control.rect.center):
        return
    parts = [(text, colour) for text, colour in ((control.tip, theme.TEXT), (control.why_not, theme.BAD)) if text]
    if not parts:
        return
    width = max(ui.width(line, theme.SMALL) for text, _ in parts for line in ui.wrap(text, TIP_WIDTH, theme.SMALL)) + 2
    height = min(ui.rect.height - 40, sum(ui.height(text, width, theme.SMALL) for text, _ in parts))
    card = Rect(0, 0, width + 20, height + 14).move_to(midtop=control.rect.move(0, 6).midbottom)
    if card.bottom > ui.rect.bottom - 4:
        card.bottom = control.rect.top - 6
    card.clamp_ip(ui.rect.inflate(-8, -8))
    ui.box(card, theme.NIGHT, theme.BRONZE)
    room = card.inflate(-20, -14)
    for text, colour in parts:
        room.top += ui.paragraph(text, room, theme.SMALL, colour)


def draw_notice(ui: Canvas, text: str, top: int) -> None:
    width = min(NOTICE_WIDTH, ui.width(text) + 2)
    height = min(6 * theme.BODY.line, ui.height(text, width))
    card = Rect(0, 0, width + 40, height + 20).move_to(midtop=(ui.rect.centerx, top))
    ui.box(card, theme.mix(theme.NIGHT, theme.BRONZE, 0.25), theme.GOLD)
    ui.paragraph(text, card.inflate(-40, -20), align="centre")
