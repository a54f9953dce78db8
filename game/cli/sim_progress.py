"""While `starvault sim` plays: the progress bar and timings on stderr, and the CSV's rows."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import typer
from rich.markup import escape

from game.cli.output import plain
from game.sim.batches import Batch, Watcher
from game.sim.files.checksums import open_with_receipt
from game.sim.files.outputs import writing
from game.sim.files.tables_and_logs import RunTable
from game.sim.reporting.reports import Report, runs_in_words
from game.sim.running.workers import Crew, hire
from game.sim.scoring.tally import Run, Tally

if TYPE_CHECKING:
    from rich.progress import Progress

_REDRAW_SECONDS = 0.1


@dataclass(slots=True)
class Watch:
    crew: Crew
    bar: "Progress"
    table: RunTable | None
    lengths: Counter[tuple[str, int]] = field(default_factory=Counter)  # runs, by outcome and rounds
    attacks: int = 0
    drawn_at: float = 0

    def play(self, batch: Batch, watcher: Watcher | None = None) -> Report:
        return Report.of(self.tally(batch, watcher), batch.seed)

    def tally(self, batch: Batch, watcher: Watcher | None = None) -> Tally:
        changes, (task,) = batch.setup.changes, self.bar.task_ids
        if self.bar.finished:  # a search can't know how many batches it needs, so each has the whole bar
            self.bar.reset(task)
        if changes:
            self.bar.update(task, description=escape(plain(" ".join(f"{key}={value}" for key, value in changes))))

        def note(runs: Sequence[Run]) -> None:
            if watcher:
                watcher(runs)
            if self.table:
                self.table.add(runs, changes)
            self.lengths.update((run.outcome, run.rounds) for run in runs)
            self.bar.advance(task, len(runs))
            if time.monotonic() > self.drawn_at + _REDRAW_SECONDS:
                self.bar.refresh()
                self.drawn_at = time.monotonic()

        tally = batch.tally(self.crew, note)
        self.attacks += tally.attacks
        return tally


@contextmanager
def watching(jobs: int, runs: int, csv: Path | None) -> Iterator[Watch]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console, began = Console(stderr=True), time.perf_counter()
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # It is redrawn by hand, as a thread of its own would be copied into each forked worker.
    bar = Progress(*columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal)
    bar.add_task("Simulating", total=runs)
    with ExitStack() as stack:
        crew, table = stack.enter_context(hire(jobs, None)), None
        if csv:
            stack.enter_context(writing(csv))
            table = RunTable(stack.enter_context(open_with_receipt(csv, newline="")))
        watch = Watch(crew, stack.enter_context(bar), table)
        try:
            yield watch
        except KeyboardInterrupt:
            stack.close()
            typer.echo(f"Stopped after {runs_in_words(watch.lengths.total())}.", err=True)
            raise typer.Exit(130) from None
    seconds, played = time.perf_counter() - began, runs_in_words(watch.lengths.total())
    typer.echo(f"{played} in {seconds:.1f} s: {watch.attacks / seconds:,.0f} attacks/s", err=True)
