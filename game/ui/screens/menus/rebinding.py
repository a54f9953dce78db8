"""The table of keys or of buttons, and the dialog that listens for a new one."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.core.errors import InputError
from game.ui.devices.command_groups import GROUPS
from game.ui.devices.keymap import DESKTOP_MODIFIERS, PAD_NAMES, Bindings, Command, key_name
from game.ui.graphics import theme
from game.ui.graphics.layout import split, stack
from game.ui.settings.bindings import MOST, bind, owner, renamed, unbind
from game.ui.shell.app import App
from game.ui.shell.dialogs import Dialog
from game.ui.widgets import button, heading, scrolling
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.focus import Control

LISTENING = "listening"


def draw_bindings(ui: Canvas, rect: Rect, app: App, on_pad: bool) -> None:
    bindings = app.settings.pad if on_pad else app.settings.keys
    remark, table = stack(rect, 20, 0)
    ui.text(_about_pads(app) if on_pad else "Choose a key to change it.", remark, theme.SMALL, theme.STAR)
    with scrolling(ui, table, "pad" if on_pad else "keys", gap=3) as column:
        for title, commands in GROUPS.items():
            heading(ui, column.take(28), title)
            for command in filter(bindings.__contains__, commands):
                label, *cells = split(column.take(32), 0, *[140] * MOST, gap=6)
                ui.text(command.value, label)
                names = [_shown(app, name, on_pad) for name in bindings[command]]
                for place, (cell, name) in enumerate(zip(cells, [*names, "Add…"], strict=False)):
                    listen = partial(_listen, app, command, place, on_pad)
                    style = theme.STRONG if place < len(names) else theme.TINY
                    button(ui, cell, name, listen, style=style, name=f"{command.name} {place}")


def _about_pads(app: App) -> str:
    names = ", ".join(pad.name for pad in app.input.gamepad.plugged.values())
    return (
        f"The d-pad and the left stick always steer. {f'Connected: {names}' if names else 'No gamepad is connected'}."
    )


def _listen(app: App, command: Command, place: int, on_pad: bool) -> None:
    app.push(Listener(app, command, place, on_pad))


def _shown(app: App, name: str, on_pad: bool) -> str:
    return PAD_NAMES[name] if on_pad else app.keymap.shown(name)


class Listener(Dialog):
    def __init__(self, app: App, command: Command, place: int, on_pad: bool) -> None:
        super().__init__(app)
        self.command, self.place, self.on_pad = command, place, on_pad
        self.bindings = app.settings.pad if on_pad else app.settings.keys

    def on_key(self, event: pygame.Event) -> bool:
        name = key_name(event.key)
        if self.on_pad:
            return False
        if event.key == pygame.K_ESCAPE and self.command is not Command.BACK:
            self.close()
        elif event.key == pygame.K_DELETE:
            self._clear()
        elif event.mod & DESKTOP_MODIFIERS:
            self.app.notify("Ctrl, Alt and the system key are left to the desktop. Shift can be used.")
        elif not name:
            self.app.notify("That key types nothing by itself, so it can’t be used.")
        elif event.key not in (pygame.K_LSHIFT, pygame.K_RSHIFT):
            self._bind_key(f"shift+{name}" if event.mod & pygame.KMOD_SHIFT else name)
        return True

    def on_button(self, name: str) -> bool:
        listening = self.on_pad and self.focus.name == LISTENING
        if listening:
            self._bind(name)
        return listening

    def draw(self, ui: Canvas) -> None:
        body, foot = self.frame(ui, self.command.value, 520, 260, ours=False)
        ear, remark = stack(body, 72, 0)
        lit = ui.control(Control(LISTENING, ear)) or not self.on_pad
        ui.box(ear, theme.WELL, theme.GOLD if lit else theme.EDGE, line=2)
        ask = "Press a button on the gamepad" if self.on_pad else "Press a key"
        ui.text(ask, ear, theme.LARGE, theme.PALE_GOLD if lit else theme.FAINT, "centre")
        ways_out = "Delete clears it." if self.command is Command.BACK else "Delete clears it. Esc cancels."
        ui.text(
            "Steer down to clear or cancel." if self.on_pad else ways_out, remark, theme.SMALL, theme.MUTED, "centre"
        )
        clear, cancel = split(foot, 0, 0, gap=12)
        button(ui, clear, "Clear", self._clear)
        button(ui, cancel, "Cancel", self.close)

    def _bind_key(self, typed: str) -> None:
        keymap = self.app.keymap
        self.bindings = keymap.keys
        acts_for = next((key for key, stand_in in keymap.stand_ins.items() if stand_in == typed), None)
        name = keymap.layout.legend(typed)  # a Latin name goes on working when the layout is switched
        if owner(self.bindings, typed) or (owner(self.bindings, name) and name != acts_for):
            name = typed
        if acts_for:  # it is in use, so the two commands swap
            self.bindings = renamed(self.bindings, acts_for, name)
        self._bind(name)

    def _bind(self, name: str) -> None:
        rival = owner(self.bindings, name)
        if self._change(partial(bind, name=name)) and rival and rival is not self.command:
            left = " and ".join(_shown(self.app, each, self.on_pad) for each in self.bindings[rival]) or "nothing"
            taken = _shown(self.app, name, self.on_pad)
            self.app.notify(f"{taken} was taken from “{rival.value}”, which now has {left}.")

    def _clear(self) -> None:
        self._change(unbind)

    def _change(self, change: Callable[[Bindings, Command, int], Bindings]) -> bool:
        try:
            self.bindings = change(self.bindings, self.command, self.place)
        except InputError as error:
            self.app.notify(str(error))
            return False
        setattr(self.app.settings, "pad" if self.on_pad else "keys", self.bindings)
        self.close()
        self.app.rebind()
        self.app.save_settings()
        return True
