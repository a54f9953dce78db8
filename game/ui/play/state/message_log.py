"""The lines of the log, oldest first."""

from collections import deque

from game.views.narration import Line, joined

KEPT = 500


class MessageLog:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=KEPT)
        self.written = 0  # goes up with every change

    def add(self, line: Line) -> None:
        if self.lines and (both := joined(self.lines[-1], line)):
            self.lines[-1] = both
        else:
            self.lines.append(line)
        self.written += 1
