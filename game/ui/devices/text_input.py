"""SDL's text input, which is on only while a field takes typing. At other times an input method would take the keys."""

import pygame

from game.ui.devices.line_editor import LineEditor


class TextInput:
    def __init__(self) -> None:
        self.editor: LineEditor | None = None
        self._area: pygame.Rect | None = None
        pygame.key.stop_text_input()  # SDL starts with it on

    def serve(self, editor: LineEditor | None) -> None:
        """Call every frame, with the field that takes typing, if any."""
        changed = editor is not self.editor
        if changed and self.editor:
            pygame.key.stop_text_input()  # which also makes the input method forget what it was composing
        if editor and editor.area and (changed or editor.area != self._area):
            self._area = editor.area
            pygame.key.set_text_input_rect(editor.area)
        if changed and editor:
            pygame.key.start_text_input()
        self.editor = editor

    def handle(self, event: pygame.Event) -> None:
        """Takes a TEXTINPUT or a TEXTEDITING."""
        if not self.editor:
            return
        if event.type == pygame.TEXTINPUT:
            self.editor.insert(event.text)
        elif event.text and event.length == len(event.text):  # IBus and Fcitx send a long text in pieces
            self.editor.composing = self.editor.composing[: event.start] + event.text
        else:
            self.editor.composing = event.text
