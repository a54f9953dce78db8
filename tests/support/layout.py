"""Finds faults in the top scene's layout: text cut short or over other text, controls that overlap or stray."""

from pygame import Rect

from game.ui.graphics import text as lettering
from game.ui.graphics import theme
from game.ui.widgets.canvas import Canvas, layout_scale

SLACK = 2  # layout units


class Inspector(Canvas):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.inks = []  # of each line in sight, with its text
        self.cut = []

    def box(self, rect, fill, *arguments, **options):
        if fill:
            self.inks = [(ink, text) for ink, text in self.inks if not rect.contains(ink)]

    def text(self, text, rect, style=theme.BODY, colour=theme.TEXT, align="left"):
        room = self.px(rect).width
        shown = lettering.shorten(text, style, self.scale, room)
        if shown != text:
            self.cut.append((text, rect))
        width = lettering.width(shown, style, self.scale) / self.scale
        left = rect.left + (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        ink = Rect(left, rect.centery - style.size * 0.4, width, style.size * 0.8)
        if ink := ink.clip(self.scroll.rect) if self.scroll else ink:
            self.inks.append((ink, shown))

    def paragraph(self, text, rect, style=theme.BODY, *arguments, **options):
        if self.height(text, rect.width, style) > max(style.line, rect.height):
            self.cut.append((text, rect))
        return super().paragraph(text, rect, style, *arguments, **options)

    def picture(self, *_, **__):
        pass

    def shade(self, *_):
        pass


def faults(app, surface, may_shorten=()):
    """Text may be shortened if a tooltip has it in full, or if it holds one of the player's own words."""
    focus = app.top.focus
    ui = Inspector(surface, layout_scale(surface.size), focus, app.keymap, None, True)
    focus.begin()
    app.top.draw(ui)
    window = ui.rect.inflate(2 * SLACK, 2 * SLACK)
    found = [
        f"{text!r} is cut short"
        for text, rect in ui.cut
        if not any(word in text for word in may_shorten)
        and not any(text in control.tip and control.rect.colliderect(rect) for control in focus.controls)
    ]
    found += [f"{text!r} leaves the window" for ink, text in ui.inks if not window.contains(ink)]
    found += [f"a panel at {panel} leaves the window" for panel in focus.panels if not window.contains(panel)]
    for (_, text), (_, other) in _overlapping(ui.inks):
        if text != other:  # the same text twice is a shadow
            found.append(f"{text!r} overlaps {other!r}")
    stops = [(_in_sight(control), control.name) for control in focus.controls if control.focusable]
    found += [f"the control {name!r} leaves the window" for rect, name in stops if rect and not window.contains(rect)]
    for (rect, name), (other_rect, other) in _overlapping(stops):
        if not _is_badge(other_rect, rect):
            found.append(f"the control {name!r} overlaps {other!r}")
    if app.top.overlay and focus.panels:
        frame = focus.panels[0].unionall(focus.panels[1:])
        found += [f"{text!r} leaves its dialog" for ink, text in ui.inks if not frame.contains(ink)]
    return found


def _in_sight(control):
    return control.rect.clip(control.scroll.rect) if control.scroll else control.rect


def _is_badge(rect, on):
    return on.contains(rect) and rect.width < on.width / 2


def _overlapping(placed):
    rects = [rect for rect, _ in placed]
    for index, rect in enumerate(rects):
        for other in rect.collidelistall(rects):
            if other > index and min(rect.clip(rects[other]).size) > SLACK:
                yield placed[index], placed[other]
