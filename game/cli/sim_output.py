"""What `starvault sim` shows: progress and timings on stderr, results on stdout."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from game.cli.output import print_table
from game.sim.batches import Batch
from game.sim.crews import Crew, hire
from game.sim.records import RunTable, writing
from game.sim.reports import Report
from game.sim.studies import WeightSearch
from game.sim.tally import Run

if TYPE_CHECKING:
    from rich.progress import Progress

Value = TypeVar("Value", bound=float)
_REDRAW_SECONDS = 0.1


@dataclass(slots=True)
class Watch:
    crew: Crew
    bar: "Progress"
    table: RunTable | None
    lengths: Counter[tuple[str, int]] = field(default_factory=Counter)  # runs, by outcome and rounds
    attacks: int = 0
    drawn_at: float = 0

    def play(self, batch: Batch) -> Report:
        def note(runs: Sequence[Run]) -> None:
            if self.table:
                self.table.add(runs, batch.setup.change)
            self.lengths.update((run.outcome, run.rounds) for run in runs)
            self.bar.advance(self.bar.task_ids[0], len(runs))
            if time.monotonic() > self.drawn_at + _REDRAW_SECONDS:
                self.bar.refresh()
                self.drawn_at = time.monotonic()

        report = batch.play(self.crew, note)
        self.attacks += report.attacks
        return report


@contextmanager
def watching(jobs: int, runs: int, csv: Path | None) -> Iterator[Watch]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console, began = Console(stderr=True), time.perf_counter()
    columns = ("Simulating", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # It is redrawn by hand, as a thread of its own would be copied into each forked worker.
    bar = Progress(*columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal)
    bar.add_task("", total=runs)
    with ExitStack() as stack:
        crew, table = stack.enter_context(hire(jobs, None)), None
        if csv:
            stack.enter_context(writing(csv))
            table = RunTable(stack.enter_context(csv.open("w", encoding="utf-8", newline="")))
        watch = Watch(crew, stack.enter_context(bar), table)
        try:
            yield watch
        except KeyboardInterrupt:
            stack.close()
            typer.echo(f"Stopped after {watch.lengths.total():,} runs.", err=True)
            raise typer.Exit(130) from None
    seconds = time.perf_counter() - began
    typer.echo(f"{_runs(watch.lengths.total())} in {seconds:.1f} s: {watch.attacks / seconds:,.0f} attacks/s", err=True)


def show_report(title: str, report: Report) -> None:
    stuck = f" ({report.stuck:,} stuck: the bot found no way on)" if report.stuck else ""
    summary = (
        ("Win rate", f"{report.win_rate:.1%} (95% interval {_interval(report)})"),
        ("Won, lost, drawn", f"{report.wins:,}, {report.losses:,}, {report.draws:,}{stuck}"),
        ("Rounds", f"{report.mean_rounds:.2f} a run"),
        ("Hero deaths", f"{report.hero_deaths:,} ({report.hero_deaths / report.runs:.2f} a run)"),
        ("Attacks", f"{report.attacks:,}"),
    )
    print_table(f"{title}: {_runs(report.runs)}, seed {report.seed}", ("", ""), summary)
    if report.routs:
        typer.echo(f"In {report.routs:,} of the wins a foe never fell: it fled, or was charmed.\n")
    if report.draws > report.stuck:
        typer.echo("A draw is 200 rounds with no result. Can the sides reach and hurt each other? See --log.\n")
    rows = (
        (
            one.name,
            *(f"{mean:.1f}" for mean in (one.attacks, one.damage_dealt, one.damage_taken)),
            *(f"{mean:.2f}" for mean in (one.falls, one.deaths)),
            ", ".join(f"{resource} {mean:.2f}" for resource, mean in one.resources.items()),
        )
        for one in report.combatants
    )
    print_table("Means for a run", ("", "Attacks", "Dealt", "Taken", "Falls", "Deaths", "Used"), rows)


def show_sweep(title: str, key: str, reports: Mapping[Value, Report]) -> None:
    rows = (
        (
            f"{value:,}",
            f"{report.win_rate:.1%}",
            _interval(report),
            f"{report.draws:,}" + (f" ({report.stuck:,} stuck)" if report.stuck else ""),
            f"{report.mean_rounds:.2f}",
            f"{report.hero_deaths / report.runs:.2f}",
        )
        for value, report in reports.items()
    )
    first = next(iter(reports.values()))
    header = (key, "Win rate", "95% interval", "Draws", "Rounds", "Hero deaths")
    print_table(f"{title}: {_runs(first.runs)} for each value, seed {first.seed}", header, rows)


def show_search(title: str, search: WeightSearch) -> None:
    show_sweep(title, "weight", search.tried)
    found = f"{search.weight:,} lb the party wins {search.report.win_rate:.1%} ({_interval(search.report)})."
    typer.echo(f"At {found}" if search.reached else f"No weight gives {search.wanted:.1%}. Nearest: at {found}")


def sweep_record(key: str, reports: Mapping[Value, Report]) -> dict[str, object]:
    return {"key": key, "points": [{"value": value, **report.as_dict()} for value, report in reports.items()]}


def search_record(search: WeightSearch) -> dict[str, object]:
    found = {"wanted": search.wanted, "weight": search.weight, "reached": search.reached}
    return found | search.report.as_dict() | sweep_record("weight", search.tried)


def _interval(report: Report) -> str:
    return "{:.1%} to {:.1%}".format(*report.interval)


def _runs(number: int) -> str:
    return f"{number:,} run{'' if number == 1 else 's'}"
