"""What is wrong with a map, worded for its maker."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.content.adventures.packs import as_packed
from game.core.text import JOINERS, without_controls

Severity = Literal["error", "warning"]
NO_START = "no-start"
_LONGEST_MESSAGE = 1500


@dataclass(frozen=True, slots=True)
class Problem:
    level: Severity  # an error stops the map from being played
    message: str
    about: str = ""  # set for a problem that a later check may take back


@dataclass(slots=True)
class Report:
    """Gathers one map's problems, and the files that were looked for on the way."""

    path: Path
    problems: dict[Problem, None] = field(default_factory=dict)  # an ordered set
    files: dict[Path, None] = field(default_factory=dict)
    project: str = ""  # the Tiled project that the map is opened through, if any

    @property
    def failed(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)

    def wording(self, place: str, text: str) -> str:
        return printable(as_packed(": ".join(filter(None, (str(self.path), place, text))))[:_LONGEST_MESSAGE])

    def add(self, level: Severity, place: str, text: str, about: str = "") -> None:
        self.problems[Problem(level, self.wording(place, text), about)] = None

    def error(self, place: str, text: str) -> None:
        self.add("error", place, text)

    def warn(self, place: str, text: str) -> None:
        self.add("warning", place, text)


def out_of_reach(map_id: int) -> str:
    """What the warning is `about` that this object can't be reached from the start."""
    return f"out-of-reach:{map_id}"


def printable(text: str) -> str:
    """Keeps a map's text from steering the terminal."""
    return without_controls(text, JOINERS)


def quoted(value: object) -> str:
    text = as_packed(str(value))
    return f'"{text}"' if len(text) <= 120 else f'"…{text[-120:]}"'
