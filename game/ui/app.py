"""The window, its stack of scenes and its loop."""

import gc
import os

import pygame

from game.engine.errors import InputError
from game.ui import theme
from game.ui.canvas import SMALLEST, Canvas, layout_scale
from game.ui.input import Input
from game.ui.keymap import Keymap
from game.ui.scene import Scene
from game.ui.settings.storage import SettingsFile
from game.ui.sprites import sprite
from game.ui.widgets.tips import draw_notice, draw_tooltip

NOTICE_SECONDS = 3.5
BACKGROUND_RATE = 4  # frames a second while another window has the keys


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest size in half steps that leaves room for the desktop's own bars."""
    halves = max(2, int(1.8 * min(desktop[0] / SMALLEST[0], desktop[1] / SMALLEST[1])))
    return SMALLEST[0] * halves // 2, SMALLEST[1] * halves // 2


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _open_display()
        self.settings_file = SettingsFile()
        self.settings = self.settings_file.load()
        self.window = pygame.Window(
            "Starvault", size or opening_size(pygame.display.get_desktop_sizes()[0]), resizable=True
        )
        self.window.minimum_size = SMALLEST
        self.window.set_icon(sprite("icon/star", scale=4))
        pygame.key.set_repeat(280, 70)
        self.keymap = Keymap(self.settings.keys, self.settings.pad)
        self.input = Input(self)
        self.scenes: list[Scene] = []
        self.time = 0.0
        self.notice = ""
        self._notice_ends = 0.0
        self._full_screen = False

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def scale(self) -> float:
        return layout_scale(self.surface.size)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.notice = ""
        self.scenes.append(scene)

    def remove(self, scene: Scene) -> None:
        self.scenes = [other for other in self.scenes if other is not scene]

    def show(self, scene: Scene) -> None:
        """Puts a scene in place of all others."""
        self.scenes = []
        self.push(scene)

    def quit(self) -> None:
        self.scenes[0].leave(self._end)

    def _end(self) -> None:
        self.scenes = []

    def notify(self, text: str) -> None:
        """Shows a line for a moment, such as why something was refused."""
        self.notice, self._notice_ends = text, self.time + NOTICE_SECONDS

    def save_settings(self) -> None:
        """Call after any change to `settings`."""
        try:
            self.settings_file.save(self.settings)
        except InputError as error:
            self.notify(str(error))

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def run(self) -> None:
        gc.freeze()  # searching the modules for garbage would drop several frames, often at an autosave
        clock = pygame.Clock()
        began = pygame.time.get_ticks()
        self.step()
        while self.scenes:
            rate = self._frame_rate()
            patience = max(1, began + 1000 // rate - pygame.time.get_ticks()) if rate else 0  # 0 has no limit
            first = pygame.event.wait(patience)
            seconds = clock.tick(60) / 1000
            began = pygame.time.get_ticks()
            self.step(min(seconds, 0.25) if rate else 0.0, first)
        self.window.destroy()

    def step(self, seconds: float = 0.0, *taken: pygame.Event) -> None:
        """One frame: input, time, drawing. `taken` are events already off the queue."""
        stale = False
        for event in (*taken, *pygame.event.get()):
            if stale and self.input.acts(event):
                self.draw()  # so that quick input meets the controls that the last input brought up
                stale = False
            if self.scenes:
                stale |= self.input.acts(event)
                self.input.handle(event)
        self.time += seconds
        if self.time > self._notice_ends:
            self.notice = ""
        if self.scenes:
            self.top.update(seconds)
        self.draw()
        self.window.flip()

    def draw(self) -> None:
        if not self.scenes:
            return
        self.surface.fill(theme.NIGHT)
        base = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene in self.scenes[base:]:
            ui = self._draw_scene(scene)
        if ui.redraw or self.top.focus.settle():
            self.draw()
            return
        if not self.input.just_clicked:
            draw_tooltip(ui)
        if self.notice:
            draw_notice(ui, self.notice, self.top.notice_top)

    def _draw_scene(self, scene: Scene) -> Canvas:
        active = scene is self.top
        ui = Canvas(self.surface, self.scale, scene.focus, self.keymap, self.input.mouse if active else None, active)
        if scene.overlay:
            ui.shade(ui.rect.inflate(2, 2), theme.NIGHT, 165)
        scene.focus.begin()
        scene.draw(ui)
        return ui

    def _frame_rate(self) -> int:
        rate = max(self.top.frame_rate(), BACKGROUND_RATE if self.notice else 0)
        return rate if self.input.attended else min(rate, BACKGROUND_RATE)


def _open_display() -> None:
    for hint in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ[hint] = "starvault"  # importing pygame has set the script's name
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("no desktop was found")  # SDL would carry on, showing nothing
    if driver == "x11":  # a plain copy of the frame costs less than passing it through OpenGL
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
