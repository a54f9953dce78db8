"""The settings screen. A change takes effect at once."""

from functools import partial

from pygame import Rect

from game.engine.messages.descriptions import Option
from game.ui.devices.keymap import TURNS, Command, turned
from game.ui.graphics import theme
from game.ui.graphics.layout import Column, split, stack
from game.ui.screens.backdrop.menu import Menu
from game.ui.screens.menus.rebinding import draw_bindings
from game.ui.settings.values import SPEEDS, Settings
from game.ui.shell.app import App
from game.ui.shell.dialogs import Confirm, Dialog
from game.ui.shell.display import COMMON_SIZES, window_size
from game.ui.widgets import button, heading, key_hints, picker
from game.ui.widgets.canvas import Canvas, layout_scale
from game.ui.widgets.fields import slider, switch

VOLUMES = {"master_volume": "All sound", "music_volume": "Music", "effects_volume": "Effects"}
DISPLAY, PLAY, KEYS, PAD = "Display and sound", "Play", "Keys", "Gamepad"
TABS = {
    DISPLAY: ("window_size", "full_screen", "ui_scale", "reduced_motion", *VOLUMES),
    PLAY: ("speed", "ends_turns", "hints"),
    KEYS: ("keys",),
    PAD: ("pad",),
}


class SettingsScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = next(iter(TABS))
        self._unsaved = False

    def on_command(self, command: Command) -> bool:
        if command not in TURNS:
            return super().on_command(command)
        self.tab = self.focus.name = turned(TABS, self.tab, command)
        return True

    def update(self, seconds: float) -> None:
        if self._unsaved and not self.app.input.dragged:  # a slider is saved when it is let go
            self._unsaved = False
            self.app.save_settings()

    def close(self) -> None:
        super().close()
        if self._unsaved:  # in the same frame as the change
            self.app.save_settings()

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, "Settings", 900, 640)
        tabs, room = stack(body, 40, 0, gap=12)
        for rect, tab in zip(split(tabs, *[0] * len(TABS)), TABS, strict=True):
            show = partial(setattr, self, "tab", tab)
            button(ui, rect, tab, show, selected=tab == self.tab)
        if self.tab in (KEYS, PAD):
            draw_bindings(ui, room, self.app, on_pad=self.tab == PAD)
        elif self.tab == PLAY:
            self._draw_play(ui, Column(room, gap=4))
        else:
            self._draw_display(ui, column := Column(room, gap=4))
            self._draw_sound(ui, column)
        hints, reset, close = split(foot, 0, 170, 140)
        key_hints(
            ui, hints, ("Change", (Command.LEFT, Command.RIGHT)), ("Page", (Command.PREVIOUS_TAB, Command.NEXT_TAB))
        )
        button(ui, reset, "Reset this page", self._ask_to_reset)
        button(ui, close, "Close", self.close, key=Command.BACK)

    def _draw_display(self, ui: Canvas, column: Column) -> None:
        app, settings = self.app, self.app.settings
        heading(ui, column.take(26), "Display")
        field = _row(ui, column, "Full screen", "Fill the desktop, at its own resolution.")
        switch(ui, field, "full_screen", settings.full_screen, lambda _: app.toggle_full_screen())
        now = window_size(settings.window_size) if settings.full_screen else app.window.size
        sizes = sorted({now, *(size for size in COMMON_SIZES if window_size(size) == size)})
        field = _row(ui, column, "Window size", "You can also drag the window’s edge.")
        self._pick(ui, field, "window_size", {size: "{} × {}".format(*size) for size in sizes}, now)
        most = round(100 * layout_scale(app.surface.size))
        scales: dict[object, str] = {percent: f"{percent}%" for percent in range(100, most, 25)}
        field = _row(
            ui, column, "Interface scale", "In a large window, a smaller interface leaves more room for the map."
        )
        chosen = settings.ui_scale if settings.ui_scale in scales else "auto"
        self._pick(ui, field, "ui_scale", scales | {"auto": f"Largest ({most}%)"}, chosen)
        self._switch(ui, column, "reduced_motion", "Reduced motion", "Less flicker, shaking and movement.")

    def _draw_sound(self, ui: Canvas, column: Column) -> None:
        column.skip(8)
        heading(ui, column.take(26), "Sound")
        for name, label in VOLUMES.items():
            slider(ui, _row(ui, column, label), name, getattr(self.app.settings, name), partial(self._set, name))

    def _draw_play(self, ui: Canvas, column: Column) -> None:
        settings = self.app.settings
        heading(ui, column.take(26), "Pace")
        field = _row(ui, column, "Animation speed", "Any input skips an animation, whatever its speed.")
        self._pick(ui, field, "speed", {speed: f"×{speed}" for speed in SPEEDS}, settings.speed)
        about = "Once a hero has acted beside a foe, unless a step would avoid harm."
        self._switch(ui, column, "ends_turns", "End turns for me", about)
        column.skip(8)
        heading(ui, column.take(26), "Learning")
        self._switch(ui, column, "hints", "Hints", "Explain each rule the first time that it matters.")
        field = _row(ui, column, "Hints seen", f"{len(settings.hints_seen)} so far.")
        why_not = "" if settings.hints_seen else "You haven’t seen any yet."
        button(ui, field, "Show them again", partial(self._set, "hints_seen", set()), why_not=why_not)

    def _switch(self, ui: Canvas, column: Column, name: str, label: str, about: str) -> None:
        switch(ui, _row(ui, column, label, about), name, getattr(self.app.settings, name), partial(self._set, name))

    def _pick(self, ui: Canvas, field: Rect, name: str, labels: dict[object, str], chosen: object) -> None:
        values = {label: value for value, label in labels.items()}
        options = [Option(label, label) for label in values]
        picker(ui, field, name, options, labels[chosen], lambda label: self._set(name, values[label]))

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self._unsaved = True
        if name in ("window_size", "full_screen"):
            self.app.fit_window()
        elif name in ("keys", "pad"):
            self.app.rebind()

    def _ask_to_reset(self) -> None:
        text = "Everything on this page goes back to how the game came."
        self.app.push(Confirm(self.app, f"Reset “{self.tab}”?", text, "Reset", self._reset))

    def _reset(self) -> None:
        for name in TABS[self.tab]:
            self._set(name, getattr(Settings(), name))


class SettingsMenu(SettingsScreen, Menu):
    """In front of the title's scene."""


def _row(ui: Canvas, column: Column, label: str, about: str = "") -> Rect:
    """Words a setting, and returns the room for its control."""
    words, field = split(column.take(52 if about else 42), 0, 300, gap=16)
    ui.text(label, words.move_to(height=30) if about else words, theme.STRONG)
    if about:
        ui.text(about, words.move_to(top=words.top + 26, height=20), theme.SMALL, theme.MUTED)
    return field.inflate(0, 34 - field.height)
