"""Routes the window's events to the top scene and its focus."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.focus import Control, Point
from game.ui.keymap import REPEATING, Command

if TYPE_CHECKING:
    from game.ui.app import App

_LEAVE_A_FIELD = {pygame.K_TAB, pygame.K_UP, pygame.K_DOWN}


class Input:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.mouse: Point | None = None  # in layout units; None while the keys are in use
        self.attended = True  # the window has the keyboard
        self.repeating = False  # the command in hand comes from a key that is held down
        self.just_clicked = False  # and not moved since: a tooltip would hide what the click did
        self._held: set[int] = set()
        self._commanded = False  # the key that opened a field must not type in it too
        self._dragged: Control | None = None

    @staticmethod
    def acts(event: pygame.Event) -> bool:
        """Whether an event may change which controls there are."""
        return event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.DROPFILE)

    def handle(self, event: pygame.Event) -> None:
        scene = self.app.top
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.app.quit()
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._commanded = False
            case pygame.TEXTINPUT if scene.focus.editor and not self._commanded:
                scene.focus.editor.insert(event.text)
            case pygame.MOUSEMOTION:
                self._motion(event)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._click(event)
            case pygame.MOUSEBUTTONUP:
                self._dragged = None
            case pygame.MOUSEWHEEL:
                point = self.mouse or self._point(pygame.mouse.get_pos())
                if not scene.focus.wheel(point, event.y):
                    scene.on_mouse(event)
            case pygame.DROPFILE:
                scene.on_drop(Path(event.file))
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self.attended = event.type == pygame.WINDOWFOCUSGAINED

    def command(self, command: Command) -> None:
        """Where every device's input ends up."""
        self.mouse, self.just_clicked = None, False
        if command is Command.FULL_SCREEN:
            self.app.toggle_full_screen()
        elif not (scene := self.app.top).on_command(command):
            scene.focus.command(command)

    def _key(self, event: pygame.Event) -> None:
        repeated = event.key in self._held
        self._held.add(event.key)
        focus = self.app.top.focus
        self._commanded = focus.editor is None
        if focus.editor and event.key not in _LEAVE_A_FIELD:
            if event.key == pygame.K_ESCAPE:
                focus.editor = None
            elif event.key not in (pygame.K_RETURN, pygame.K_KP_ENTER):
                focus.editor.key(event.key)
            elif not repeated:
                self._finish_typing()
            return
        self._finish_typing()
        command = self.app.keymap.command(event)
        if command and (command in REPEATING or not repeated):
            self.repeating = repeated
            self.command(command)
            self.repeating = False

    def _motion(self, event: pygame.Event) -> None:
        scene = self.app.top
        self.mouse, self.just_clicked = self._point(event.pos), False
        if self._dragged and self._dragged.drag:
            self._dragged.drag(self.mouse)
        elif not scene.focus.editor:
            scene.focus.hover(self.mouse)
        scene.on_mouse(event)

    def _click(self, event: pygame.Event) -> None:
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
                self._dragged = control
                control.drag(self.mouse)
            scene.focus.press(control)

    def _finish_typing(self) -> bool:
        focus = self.app.top.focus
        editor, focus.editor = focus.editor, None
        if editor:
            editor.commit(editor.text)
        return editor is not None

    def _point(self, pixel: Point) -> Point:
        return int(pixel[0] / self.app.scale), int(pixel[1] / self.app.scale)
