"""Routes the window's events to the top scene and its focus."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.defs.adventures import PACK_SUFFIX
from game.ui.devices.gamepad import MOVES, Gamepad, PadPress
from game.ui.devices.keymap import REPEATING, Command
from game.ui.devices.text_input import TextInput
from game.ui.shell.screen_keyboard import ScreenKeyboard
from game.ui.widgets.focus import Control, Point

if TYPE_CHECKING:
    from game.ui.shell.app import App

_LEAVE_A_FIELD = {pygame.K_TAB, pygame.K_UP, pygame.K_DOWN}
_SOUNDS = {Command.BACK: "back", Command.NEXT_TAB: "page", Command.PREVIOUS_TAB: "page"}


class InputRouter:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.gamepad = Gamepad()
        self.text_input = TextInput()
        self.mouse: Point | None = None  # in layout units; None while the keys are in use
        self.attended = True  # the window has the keyboard
        self.repeating = False  # the command in hand comes from a key that is held down
        self.just_clicked = False  # and not moved since: a tooltip would hide what the click did
        self.last_listed = Command.SHEET  # where the list of commands opens
        self.stale = False  # input may have changed the controls since they were drawn
        self._held: set[int] = set()
        self.dragged: Control | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.DROPFILE):
            self._begin_act()
        scene = self.app.top
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.app.quit()
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held.discard(_place(event))
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self.text_input.handle(event)
            case pygame.KEYMAPCHANGED:
                self.app.rebind()
            case pygame.MOUSEMOTION:
                self._motion(event)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._click(event)
            case pygame.MOUSEBUTTONUP:
                self.dragged = None
            case pygame.MOUSEWHEEL:
                point = self.mouse or self._point(pygame.mouse.get_pos())
                if not scene.focus.wheel(point, event.y):
                    scene.on_mouse(event)
            case pygame.DROPFILE if event.file.casefold().endswith(PACK_SUFFIX) and not os.path.isdir(event.file):  # noqa: PTH112
                self.app.main_screens.install(self.app, Path(event.file))
            case pygame.DROPFILE:
                scene.on_drop(Path(event.file))
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self.attended = event.type == pygame.WINDOWFOCUSGAINED
                self.gamepad.let_go()
            case pygame.CONTROLLERDEVICEADDED:
                if name := self.gamepad.plug_in(event.device_index):
                    self._use_pad(True)
                    self.app.notify(f"{name} is connected.")
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepad.unplug(event.instance_id)
                self._use_pad(self.app.keymap.on_pad and bool(self.gamepad.plugged))
                self.app.notify("The gamepad is disconnected.")
            case kind if kind in MOVES and self.attended:
                self.gamepad.diagonals = not scene.always_focused
                self._pad(self.gamepad.read(event))

    def update(self, seconds: float) -> None:
        self._pad(self.gamepad.update(seconds))
        if self.app.scenes:
            scene = self.app.top
            editor = scene.editor if isinstance(scene, ScreenKeyboard) else scene.focus.editor
            if editor and not editor.area:
                self.app.draw()  # so that the input method knows from the start where the field is
            self.text_input.serve(editor)

    def command(self, command: Command) -> None:
        """Where every device's input ends up."""
        self.mouse, self.just_clicked = None, False
        if command is Command.FULL_SCREEN:
            self.app.toggle_full_screen()
        elif not (scene := self.app.top).on_command(command):
            scene.focus.command(command)
        elif command in _SOUNDS and scene.always_focused:
            self.app.audio.play(_SOUNDS[command])

    def _begin_act(self) -> None:
        if self.stale:
            self.app.draw()  # so that quick input meets the controls that the last input brought up
        self.stale = True

    def _give(self, command: Command | None, repeated: bool) -> None:
        if command and (command in REPEATING or not repeated):
            self.repeating = repeated
            self.command(command)
            self.repeating = False

    def _use_pad(self, on_pad: bool) -> None:
        if on_pad != self.app.keymap.on_pad:
            self.app.rebind(on_pad)
            pygame.mouse.set_visible(not on_pad)

    def _pad(self, presses: list[PadPress]) -> None:
        for what, repeated in presses:
            command = what if isinstance(what, Command) else self.app.keymap.buttons.get(what)
            if not self.app.scenes or (repeated and command not in REPEATING):
                continue
            self._begin_act()
            self._use_pad(True)
            scene = self.app.top
            if not (scene.focus.editor or (isinstance(what, str) and not repeated and scene.on_button(what))):
                self._give(command, repeated)
            self._offer_keyboard()

    def _offer_keyboard(self) -> None:
        focus = self.app.top.focus if self.app.scenes else None
        if focus and focus.editor and (focus.editor.on_screen or self.app.keymap.on_pad):
            editor, focus.editor = focus.editor, None
            self.app.push(ScreenKeyboard(self.app, editor))

    def _key(self, event: pygame.Event) -> None:
        repeated = _place(event) in self._held
        self._held.add(_place(event))
        self._use_pad(False)
        if not repeated and self.app.top.on_key(event):
            return
        focus = self.app.top.focus
        if focus.editor and focus.editor.composing:  # Enter, Esc and the arrows are the input method's
            if event.key == pygame.K_ESCAPE:
                focus.editor.composing = ""
            return
        if focus.editor and event.key not in _LEAVE_A_FIELD:
            if event.key == pygame.K_ESCAPE:
                focus.editor = None
            elif event.key not in (pygame.K_RETURN, pygame.K_KP_ENTER):
                focus.editor.key(event.key)
            elif not repeated:
                self._finish_typing()
            return
        self._finish_typing()
        self._give(self.app.keymap.command(event), repeated)

    def _motion(self, event: pygame.Event) -> None:
        scene = self.app.top
        self._use_pad(False)
        self.mouse, self.just_clicked = self._point(event.pos), False
        if self.dragged:
            if (control := scene.focus.find(self.dragged.name)) and control.drag:
                control.drag(self.mouse)
        elif not scene.focus.editor:
            scene.focus.hover(self.mouse)
        scene.on_mouse(event)

    def _click(self, event: pygame.Event) -> None:
        self._use_pad(False)
        if self._finish_typing():
            self.app.draw()
        scene = self.app.top
        self.mouse, self.just_clicked = self._point(event.pos), True
        scene.focus.hover(self.mouse)
        control = scene.focus.at(self.mouse)
        if not scene.focus.covers(self.mouse):
            scene.on_mouse(event)
        elif control and event.button == pygame.BUTTON_LEFT:
            if control.drag:
                self.dragged = control
                control.drag(self.mouse)
            scene.focus.press(control)
            self._offer_keyboard()

    def _finish_typing(self) -> bool:
        focus = self.app.top.focus
        editor, focus.editor = focus.editor, None
        if editor:
            editor.finish()
        return editor is not None

    def _point(self, pixel: Point) -> Point:
        return int(pixel[0] / self.app.scale), int(pixel[1] / self.app.scale)


def _place(event: pygame.Event) -> int:
    """Which key it is, even if the layout changes while it is down. A posted event may have only its name."""
    place: int = getattr(event, "scancode", 0) or event.key
    return place
