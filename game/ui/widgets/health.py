"""How healthy a creature is, as a share, a colour and a bar."""

from pygame import Rect

from game.engine.messages.descriptions import Gauge
from game.ui.graphics import theme
from game.ui.widgets import bar
from game.ui.widgets.canvas import Canvas
from game.views.records import CreatureView

BADLY_HURT = 0.3
HEALTHY, WOUNDED = (58, 124, 60), (170, 112, 30)


def health(creature: CreatureView, harm: int = 0) -> float:
    """The share that is left of all its vital gauges, or will be once the harm tells."""
    vital = [gauge for gauge in creature.gauges if gauge.vital]
    most = sum(gauge.most for gauge in vital)
    return max(0, sum(max(0, gauge.value) for gauge in vital) - harm) / most if most else 1


def is_doomed(creature: CreatureView, harm: int) -> bool:
    return 0 < harm >= sum(gauge.value for gauge in creature.gauges if gauge.vital)


def health_colour(creature: CreatureView) -> theme.Colour:
    if creature.down or not creature.friendly:
        return theme.BLOOD
    share = health(creature)
    if share > 0.6:
        return HEALTHY
    return WOUNDED if share > BADLY_HURT else theme.BLOOD


def draw_gauge(ui: Canvas, rect: Rect, gauge: Gauge, creature: CreatureView) -> None:
    cramped = rect.width < 84 and len(gauge.name) > 4
    name = gauge.name[:3] if cramped else gauge.name
    label = f"{name} {gauge.value}/{gauge.most}"
    bar(ui, rect, gauge.value, gauge.most, theme.BLOOD if gauge.warning else health_colour(creature), label)


def why_out(creature: CreatureView) -> str:
    """Empty for a creature that is on its feet."""
    if creature.dead:
        return "Dead"
    return "Down" if creature.down else ""
