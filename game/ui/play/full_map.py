"""All that the party knows of the level, at once."""

from collections.abc import Callable

from game.engine.level import Square
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Dialog
from game.ui.keymap import Command
from game.ui.layout import split
from game.ui.play.hud.minimap import Chart
from game.ui.widgets import button, well


class FullMap(Dialog):
    def __init__(self, app: App, chart: Chart, look_at: Callable[[Square], object]) -> None:
        super().__init__(app)
        self.chart = chart
        self.look_at = look_at

    def on_command(self, command: Command) -> bool:
        return super().on_command(Command.BACK if command is Command.MAP else command)

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.chart.stage.view.title, ui.rect.width - 160, ui.rect.height, ours=False)
        self.chart.draw(ui, well(ui, body, padding=4), self._go, least=1, most=16)
        legend, close = split(foot, 0, 160)
        words = "Circles are the party and red squares are foes. Click a place to look at it."
        ui.text(words, legend, theme.SMALL, theme.MUTED)
        button(ui, close, "Close", self.close, key=Command.BACK)

    def _go(self, square: Square) -> None:
        self.close()
        self.look_at(square)
