"""The files that a simulation writes: a row for each run, and one run die by die."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from game.content.changes import Change
from game.engine.ecs.world import World
from game.engine.messages.events import Event
from game.sim.batches import Batch
from game.sim.files.checksums import open_with_receipt
from game.sim.files.log_lines import LogLines
from game.sim.files.outputs import writing
from game.sim.running.chunks import RunCrashed, play_one
from game.sim.scoring.tally import Run, Tally

COLUMNS = ("run", *Run._fields)


class RunTable:
    """CSV, written as the runs come in. A sweep or a search adds a last column for each of its keys."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._writer, self._count = file, csv.writer(file), 0

    def add(self, runs: Sequence[Run], changes: Sequence[Change]) -> None:
        if not self._count:
            self._writer.writerow((*COLUMNS, *(_as_text(change.key) for change in changes)))
        swept = [_as_text(value) if isinstance(value, str) else value for _, value in changes]
        self._writer.writerows(
            (number, *run[:-1], _as_text(", ".join(run.fallen)), *swept)
            for number, run in enumerate(runs, self._count + 1)
        )
        self._count += len(runs)
        self._file.flush()


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    return text if not text or text[0].isalpha() else f"'{text}"


def write_log(batch: Batch, path: Path) -> None:
    """The batch's first run. It always ends with an outcome, by which `is_log` knows it."""
    with batch.setup.replayable(), writing(path), open_with_receipt(path) as file:
        lines = LogLines()

        def listen(events: list[Event], world: World) -> None:
            with writing(path):
                file.writelines(lines.tell(events, world))

        file.write(f"Seed {batch.seed}\n")
        outcome = "stopped"
        try:
            outcome = play_one(batch.trial, batch.seed, Tally(), listen).outcome
            file.writelines(lines.walks())
        except RunCrashed as crash:
            outcome = "crashed"
            file.write(f"\n{crash.details}")
            raise
        finally:
            file.write(f"\nOutcome: {outcome}\n")
