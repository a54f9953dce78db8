"""A dialog in front of the title's scene, which goes on flickering."""

from pygame import Rect

from game.ui.graphics import theme
from game.ui.screens.backdrop.camp import FRAME_RATE, draw_backdrop
from game.ui.shell.dialogs import Dialog
from game.ui.widgets.canvas import Canvas


class Menu(Dialog):
    overlay = False

    def frame_rate(self) -> int:
        return 0 if self.app.settings.reduced_motion else FRAME_RATE

    def frame(self, ui: Canvas, title: str, width: int, height: int, *, ours: bool = True) -> tuple[Rect, Rect]:
        self.app.audio.music("title")
        draw_backdrop(ui.surface, self.app.time)
        ui.shade(ui.rect.inflate(2, 2), theme.NIGHT, 70)
        return super().frame(ui, title, width, height, ours=ours)

    @property
    def breath(self) -> int:
        """The frame of an idle sprite."""
        return int(self.app.time * 2)
