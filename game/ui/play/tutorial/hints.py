"""Picks the first-time hint to show: one at a time, each once, with a rest between them."""

from game.content.teaching import Hint, hints_for
from game.ui.play.input.pointer import Pointer
from game.ui.play.tutorial.hint_triggers import is_triggered
from game.ui.shell.app import App

READING_SECONDS = 9  # before one may give way to another, or go because its moment has passed
LONGEST_SECONDS = 40
REST_SECONDS = 3
LOOK_EVERY = 0.5  # seconds


class HintPicker:
    def __init__(self, app: App, pointer: Pointer) -> None:
        self.app, self.pointer = app, pointer
        self.hint: Hint | None = None
        self._age = 0.0
        self._wait = 0.0
        self._shown_at = 0  # the number of actions taken by then
        self._in_fight = False

    def update(self, seconds: float) -> None:
        state = self.pointer.state
        self._age += seconds
        self._wait -= seconds
        overtaken, self._in_fight = self._in_fight != bool(state.stage.round), bool(state.stage.round)
        if overtaken or state.view.outcome or not self.app.settings.hints:
            self._withdraw()
        elif self._wait <= 0 and not state.playback.busy:
            self._wait = LOOK_EVERY
            if self.hint is None:
                self._show(self._due())
            elif self._has_had_its_time(self.hint):
                self.dismiss()

    def dismiss(self) -> bool:
        """True if there was one."""
        shown, self.hint, self._wait = self.hint, None, REST_SECONDS
        return shown is not None

    def _withdraw(self) -> None:
        """One that there was no time to read will come again."""
        if self.hint and self._age < READING_SECONDS / 2:
            self.app.settings.hints_seen.discard(self.hint.id)
        self.hint = None

    def _has_had_its_time(self, hint: Hint) -> bool:
        """A player who hasn't acted since may still be reading."""
        if self._age < READING_SECONDS or self.pointer.state.actions_taken == self._shown_at:
            return False
        return self._age > LONGEST_SECONDS or not is_triggered(hint.when, self.pointer) or self._due() is not None

    def _due(self) -> Hint | None:
        unseen = (one for one in hints_for(self.pointer.state.view.rules) if one.id not in self.app.settings.hints_seen)
        return next((hint for hint in unseen if is_triggered(hint.when, self.pointer)), None)

    def _show(self, hint: Hint | None) -> None:
        if hint:
            self.hint, self._age, self._shown_at = hint, 0, self.pointer.state.actions_taken
            self.app.settings.hints_seen.add(hint.id)
            self.app.save_settings()
