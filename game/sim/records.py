"""The files that a simulation writes: a row for each run, and one run die by die."""

import csv
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from game.content.changes import Change
from game.core.text import JOINERS, without_controls
from game.engine.messages.events import Event
from game.sim.batches import Batch
from game.sim.chunks import RunCrashed, play_one
from game.sim.outputs import writing
from game.sim.tally import Run, Tally
from game.views.narration import narrate

_COLUMNS = ("run", *Run._fields)
_SAMPLE = 65_536  # bytes, which hold a table's header and its first row
# A sweep's column holds numbers, unlike a column of notes that somebody has added.
_TABLE_START = re.compile(",".join(_COLUMNS) + r"(\r?\n|,[^,\n]+\n.*,-?\d[\d.e+-]*\r?\n)")
_LOG_START = re.compile(r"Seed -?\d+\r?\n")
_LOG_END = re.compile(r"\nOutcome: (won|lost|draw|stuck|crashed|stopped)\r?\n\Z")


class RunTable:
    """CSV, written as the runs come in. A sweep or a search adds a last column for its value."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._writer, self._count = file, csv.writer(file), 0

    def add(self, runs: Sequence[Run], change: Change | None) -> None:
        if not self._count:
            self._writer.writerow((*_COLUMNS, *([_as_text(change.key)] if change else [])))
        swept = [change.value] if change else []
        self._writer.writerows(
            (number, *run[:-1], _as_text(", ".join(run.fallen)), *swept)
            for number, run in enumerate(runs, self._count + 1)
        )
        self._count += len(runs)
        self._file.flush()


def is_run_table(path: Path) -> bool:
    start, _ = _both_ends(path)
    return bool(_TABLE_START.match(start))


def is_log(path: Path) -> bool:
    start, end = _both_ends(path)
    return bool(_LOG_START.match(start) and _LOG_END.search(end))


def _both_ends(path: Path) -> tuple[str, str]:
    with path.open("rb") as file:
        start = file.read(_SAMPLE)
        file.seek(-len(start), os.SEEK_END)
        return start.decode("utf-8-sig", "replace"), file.read().decode("utf-8", "replace")


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return text if not text or text[0].isalpha() else f"'{text}"


def write_log(batch: Batch, path: Path) -> None:
    """The batch's first run. It always ends with an outcome, by which `is_log` knows it."""
    with batch.setup.replayable(), writing(path), path.open("w", encoding="utf-8") as file:

        def listen(events: list[Event], names: Callable[[int], str]) -> None:
            with writing(path):
                file.writelines(_lines(events, names))

        file.write(f"Seed {batch.seed}\n")
        outcome = "stopped"
        try:
            outcome = play_one(batch.trial, batch.seed, Tally(), listen).outcome
        except RunCrashed as crash:
            outcome = "crashed"
            file.write(f"\n{crash.details}")
            raise
        finally:
            file.write(f"\nOutcome: {outcome}\n")


def _lines(events: list[Event], names: Callable[[int], str]) -> Iterator[str]:
    for event in events:
        if line := narrate(event, names):
            text = without_controls(line.text, JOINERS)
            yield f"\n{text}\n" if line.tone == "heading" else f"  {text}\n"
