"""How healthy a creature is, as a share, a colour and a bar."""

import pygame
from pygame import Rect

from game.engine.messages.descriptions import Gauge
from game.ui.graphics import theme
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.panels import bar, bar_label
from game.views.records import CreatureView

BADLY_HURT = 0.3
GHOST = (226, 84, 76)
HEALTHY, WOUNDED = (58, 124, 60), (170, 112, 30)


def health(creature: CreatureView, harm: float = 0) -> float:
    """The share that is left of all its vital gauges, or will be once the harm tells."""
    vital = [gauge for gauge in creature.gauges if gauge.vital]
    most = sum(gauge.most for gauge in vital)
    return max(0, sum(max(0, gauge.value) for gauge in vital) - harm) / most if most else 1


def is_doomed(creature: CreatureView, harm: int) -> bool:
    return 0 < harm >= sum(gauge.value for gauge in creature.gauges if gauge.vital)


def health_colour(creature: CreatureView) -> theme.Colour:
    if creature.down or not (creature.friendly or creature.peaceful):
        return theme.BLOOD
    share = health(creature)
    if share > 0.6:
        return HEALTHY
    return WOUNDED if share > BADLY_HURT else theme.BLOOD


def draw_gauge(ui: Canvas, rect: Rect, gauge: Gauge, creature: CreatureView, expected: float = 0) -> None:
    """The `expected` harm is shown as a ghost at the end of the bar."""
    cramped = rect.width < 84 and len(gauge.name) > 4
    name = gauge.name[:3] if cramped else gauge.name
    label = f"{name} {gauge.value}/{gauge.most}"
    bar(ui, rect, gauge.value, gauge.most, theme.BLOOD if gauge.warning else health_colour(creature))
    if expected and gauge.value > 0:
        track = ui.px(rect.inflate(-2, -2))
        left, right = (round(track.width * min(1, max(0, gauge.value - harm) / gauge.most)) for harm in (expected, 0))
        draw_ghost_of_harm(ui.surface, track.move_to(left=track.left + left, width=max(2, right - left)), 3)
    bar_label(ui, rect, label)


def draw_ghost_of_harm(surface: pygame.Surface, area: Rect, stripe: int) -> None:
    """In pixels. It is striped, so that it isn't taken for health or for a wound."""
    outer = surface.get_clip()
    surface.set_clip(area.clip(outer))
    surface.fill(theme.mix(theme.BLOOD, theme.NIGHT, 0.55), area)
    for x in range(area.left - area.height, area.right, 2 * stripe):
        pygame.draw.line(surface, GHOST, (x, area.bottom), (x + area.height, area.top), stripe - 1)
    surface.fill(theme.TEXT, area.move_to(width=1))
    surface.set_clip(outer)


def why_out(creature: CreatureView) -> str:
    """Empty for a creature that is on its feet."""
    if creature.dead:
        return "Dead"
    return "Down" if creature.down else ""
