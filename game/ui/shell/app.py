"""The window, its stack of scenes and its loop."""

import gc
from math import inf
from typing import TYPE_CHECKING

import pygame

from game.core.errors import InputError
from game.ui.devices.keyboard_layout import read_layout
from game.ui.devices.keymap import Keymap
from game.ui.graphics import theme
from game.ui.graphics.sprites import sprite, use_pictures_of
from game.ui.settings.storage import SettingsFile
from game.ui.shell.dialogs import Message
from game.ui.shell.display import open_display, window_size
from game.ui.shell.frame_pacing import LIVELY_RATE, frame_rate, wait_for_input
from game.ui.shell.input_router import InputRouter
from game.ui.shell.scene import Scene
from game.ui.sound import Audio
from game.ui.widgets.canvas import LEAST_SCALE, SMALLEST, Canvas, layout_scale
from game.ui.widgets.tooltips import draw_notice, draw_tooltip

if TYPE_CHECKING:
    from game.defs.catalog import Catalog
    from game.ui.shell.navigation import MainScreens

NOTICE_SECONDS = 3.5


class App:
    def __init__(self, main_screens: "MainScreens", size: tuple[int, int] | None = None) -> None:
        open_display()
        self.main_screens = main_screens
        self.settings_file = SettingsFile()
        self.settings = self.settings_file.load()
        self._size_set = size or window_size(self.settings.window_size)
        self.window = pygame.Window("Starvault", self._size_set, resizable=True)
        self.window.minimum_size = SMALLEST
        self._spare = pygame.Surface((SMALLEST[0] * LEAST_SCALE, SMALLEST[1] * LEAST_SCALE))
        self._catalog: Catalog | None = None  # of the adventure whose pictures and sounds are in use
        self._complaints: list[str] = []  # waiting for their turn as the notice
        use_pictures_of(None, self._complain)
        self.window.set_icon(sprite("icon/star", scale=4))
        pygame.key.set_repeat(280, 70)
        self.keymap = Keymap(self.settings.keys, self.settings.pad, layout=read_layout())
        self.audio = Audio(self._volumes, self._complain)
        self.input = InputRouter(self)
        self.scenes: list[Scene] = []
        self.time = 0.0  # the clock of flames, stars and breath, which reduced motion stops
        self.notice = ""
        self._notice_left = 0.0
        self._replaced = False
        if self.settings.full_screen:
            self.fit_window()

    @property
    def surface(self) -> pygame.Surface:
        """What scenes draw on. A tiling desktop may make the window smaller than any layout, and it is then cropped."""
        own = self.window.get_surface()
        return own if own.width >= self._spare.width and own.height >= self._spare.height else self._spare

    @property
    def scale(self) -> float:
        largest, wanted = layout_scale(self.surface.size), self.settings.ui_scale
        return largest if wanted == "auto" else min(largest, wanted // 25 / 4)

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
        self.scenes, self._replaced = [], True
        self.push(scene)

    def use_media_of(self, catalog: "Catalog | None") -> None:
        """The scenes decide this at each frame. One that needs pictures while it is being built calls it first."""
        catalog = catalog if catalog and catalog.adventure else None
        if catalog != self._catalog:
            self._catalog, self._complaints = catalog, []
            use_pictures_of(catalog, self._complain)
            self.audio.use(catalog.adventure if catalog else None)

    def _follow_the_scenes(self) -> None:
        self.use_media_of(next((scene.catalog for scene in reversed(self.scenes) if scene.catalog), None))

    def _complain(self, text: str) -> None:
        self._complaints.append(text)

    def quit(self) -> None:
        self.scenes[0].leave(self._end)

    def _end(self) -> None:
        self.scenes = []

    def notify(self, text: str) -> None:
        """Shows a line for a moment, such as why something was refused."""
        self.notice, self._notice_left = text, max(NOTICE_SECONDS, len(text) / 20)

    def save_settings(self) -> None:
        """Call after any change to `settings`."""
        try:
            self.settings_file.save(self.settings)
        except InputError as error:
            self.notify(str(error))

    def rebind(self, on_pad: bool | None = None) -> None:
        """Takes up the settings' keys and buttons, the keyboard's layout, and perhaps another device's hints."""
        on_pad = self.keymap.on_pad if on_pad is None else on_pad
        self.keymap = Keymap(self.settings.keys, self.settings.pad, on_pad, read_layout())

    def toggle_full_screen(self) -> None:
        self._note_size()
        self.settings.full_screen = not self.settings.full_screen
        self.fit_window()
        self.save_settings()

    def fit_window(self) -> None:
        """Makes the window as the settings say."""
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._size_set = window_size(self.settings.window_size)

    def run(self) -> None:
        clock = pygame.Clock()
        began = pygame.time.get_ticks()
        self.step()
        while self.scenes:
            self.free_replaced_scenes()
            rate = frame_rate(self)
            events = wait_for_input(self.input.gamepad, began + 1000 / rate if rate else inf)
            seconds = clock.tick(60) / 1000
            began = pygame.time.get_ticks()
            self.step(min(seconds, 0.25) if rate else 0.0, *events)
        if self._note_size():
            self.save_settings()
        self.window.destroy()

    def free_replaced_scenes(self) -> None:
        """Frees the scenes that `show` replaced. They hold cycles, and the collector can't see their surfaces' size."""
        if self._replaced:
            self._replaced = False
            gc.unfreeze()
            gc.collect()
            gc.freeze()  # searching all that is left, later, would drop several frames, often at an autosave

    def step(self, seconds: float = 0.0, *taken: pygame.Event) -> None:
        """One frame: input, time, drawing. `taken` are events already off the queue."""
        events, shown = (*taken, *pygame.event.get()), (self.notice, list(self.scenes))
        for event in events:
            if self.scenes:
                self.input.handle(event)
        self.time += 0 if self.settings.reduced_motion else seconds
        self._notice_left -= seconds
        if self._notice_left < 0:
            self.notice = ""
        self._follow_the_scenes()
        if self._complaints and not self.notice:
            self.notify(self._complaints.pop(0))
        if self.scenes and self.settings_file.complaint:
            self.push(Message(self, "Your settings couldn’t all be used", self.settings_file.complaint))
            self.settings_file.complaint = ""
        if self.scenes:
            self.input.update(seconds)
        if self.scenes:
            self.top.update(seconds)
        if self.scenes:
            self.scenes[0].save_when_idle(seconds)
        lively = any(scene.frame_rate() >= LIVELY_RATE for scene in self.scenes[-1:])
        news = events or lively or shown != (self.notice, self.scenes)
        if news or self.input.attended:  # in the background, flames needn't flicker
            self.draw()
            if self.surface is self._spare:
                self.window.get_surface().blit(self._spare)
            self.window.flip()
        self.audio.update(seconds)

    def draw(self) -> None:
        self.input.stale = False
        if not self.scenes:
            return
        self._follow_the_scenes()
        self.surface.fill(theme.NIGHT)
        base = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene in self.scenes[base:]:
            ui = self._draw_scene(scene)
        if ui.redraw or self.top.focus.settle():
            self.draw()
            return
        if not self.input.just_clicked:
            draw_tooltip(ui)
        if self.notice and self.notice not in ui.said:
            draw_notice(ui, self.notice, self.top.notice_top, self.top.overlay)

    def _draw_scene(self, scene: Scene) -> Canvas:
        active = scene is self.top
        ui = Canvas(self.surface, self.scale, scene.focus, self.keymap, self.input.mouse if active else None, active)
        if scene.overlay:
            ui.shade(ui.rect.inflate(2, 2), theme.NIGHT, scene.dimming)
        scene.focus.begin()
        scene.draw(ui)
        return ui

    def _note_size(self) -> bool:
        """True if the player has dragged the window to a size of their own."""
        dragged = not self.settings.full_screen and self.window.size != self._size_set
        if dragged:
            self.settings.window_size = self._size_set = self.window.size
        return dragged

    def _volumes(self) -> tuple[float, float]:
        share = self.settings.master_volume / 100**2
        return self.settings.effects_volume * share, self.settings.music_volume * share
