"""The lines of the log, oldest first."""

from collections import deque
from collections.abc import Iterable
from copy import copy

from game.engine.messages.events import Event, FightEnded, RoundBegan, Spotted
from game.views.narration import tell_sightings
from game.views.phrases import Line
from game.views.roll_words import Names

KEPT = 500


class MessageLog:
    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self.lines: deque[Line] = deque(lines, maxlen=KEPT)
        self.written = len(self.lines)  # goes up with every change
        self._sightings: list[str] = []  # what the last line lists, if it tells what came into sight
        self._round_just_began = False

    def copy(self) -> "MessageLog":
        twin = copy(self)
        twin.lines = self.lines.copy()
        return twin

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.written += 1
        self._sightings, self._round_just_began = [], False

    def add_event(self, event: Event, line: Line, names: Names) -> None:
        """Sightings share a line, and a round in which nothing happened gives way to the end of the fight."""
        if isinstance(event, Spotted):
            self._add_sighting(names(event.subject))
            return
        if isinstance(event, FightEnded) and self._round_just_began:
            self.lines.pop()
        self.add(line)
        self._round_just_began = isinstance(event, RoundBegan)

    def _add_sighting(self, name: str) -> None:
        if self._sightings:
            self.lines.pop()
        sightings = list(dict.fromkeys([*self._sightings, name]))
        self.add(tell_sightings(sightings))
        self._sightings = sightings
