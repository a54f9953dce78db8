"""`starvault sim`."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from game.ai.heroes.styles import STYLES, TACTICAL, style_named
from game.cli.comparison import read_other, show_comparison
from game.cli.measures_progress import MeasuresProgress
from game.cli.output import plain, print_json
from game.cli.sim_output import show_report
from game.cli.sim_progress import Watch, watching
from game.cli.sim_values import read_search, read_sweep
from game.cli.start_options import At, Challenges, Deeds, Difficulty, Give, Level, Relics, read_square
from game.cli.sweep_output import search_record, show_search, show_sweep, sweep_record
from game.core.errors import InputError
from game.defs.difficulty import STANDARD
from game.session.vault import run_options
from game.sim.batches import Batch, checked_jobs
from game.sim.comparisons import compare_batches, paired_batches
from game.sim.files.edited_files import is_log, is_run_table
from game.sim.files.outputs import Output, check_outputs
from game.sim.files.replays import FirstLoss, replay_outputs, write_replay
from game.sim.files.tables_and_logs import write_log
from game.sim.measuring.measurer import PARTS, Measurer, Schedule
from game.sim.plots.batch_plots import check_plot, is_plot, plot_batch
from game.sim.plots.sweep_plots import plot_study
from game.sim.running.processes import collect_garbage_seldom
from game.sim.running.setups import Setup
from game.sim.running.workers import cores
from game.sim.scoring.tally import Run
from game.sim.sweeps import Point, Swept, search_start, search_weight, sweep_batches, weight_key

File = Path | None


def command(
    source: Annotated[
        str, typer.Argument(metavar="ENCOUNTER|MAP", help="An encounter file, a Tiled map or a shipped level.")
    ],
    runs: Annotated[
        int | None, typer.Option("-n", "--runs", metavar="RUNS", help="1,000 for an encounter, 20 for a map.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same results.")] = 0,
    rules: Annotated[str | None, typer.Option(metavar="R", help="The ruleset: d20 or 3d6.")] = None,
    party: Annotated[str | None, typer.Option(metavar="FILE", help="A party file, or a ready-made party.")] = None,
    stock: Annotated[int | None, typer.Option(metavar="DEPTH", help="Fill an empty map for this depth.")] = None,
    bot: Annotated[str, typer.Option(metavar="NAME", help=f"Who plays the heroes: {', '.join(STYLES)}.")] = "tactical",
    never: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="A spell, move, item or family that the bot may not use. It may be repeated."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Processes. One for each core unless given.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    csv: Annotated[File, typer.Option(metavar="FILE", help="Write a row for each run.", readable=False)] = None,
    log: Annotated[File, typer.Option(metavar="FILE", help="Write the first run die by die.", readable=False)] = None,
    replay: Annotated[
        File, typer.Option(metavar="FILE", help="Keep the first run, for starvault replay.", readable=False)
    ] = None,
    replay_lost: Annotated[
        File, typer.Option(metavar="FILE", help="Keep the first lost run, for starvault replay.", readable=False)
    ] = None,
    plot: Annotated[File, typer.Option(metavar="FILE", help="Draw a PNG, SVG or PDF.", readable=False)] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUES", help="Vary a value: weight=200:1200:100 or kind=orc,ogre. Give one or two."),
    ] = None,
    find_weight: Annotated[
        str | None,
        typer.Option(metavar="[NAME=]RATE", help="Find a monster's weight for a win rate: 70% or Troll=70%."),
    ] = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="OTHER", help="Play another on the same seeds: a file, or a change such as party=FILE."),
    ] = None,
    measures: Annotated[
        bool, typer.Option("--measures", help="Also measure each family, one-trick bot and other party. It is slow.")
    ] = False,
    only: Annotated[
        list[str] | None, typer.Option(metavar="PART", help=f"With --measures, add only these: {', '.join(PARTS)}.")
    ] = None,
    depths: Annotated[
        int | None, typer.Option(metavar="N", help="With --measures, compare on this many levels. 3 unless given.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are not earlier outputs.")] = False,
    at: At = None,
    deeds: Deeds = None,
    give: Give = None,
    level: Level = None,
    difficulty: Difficulty = STANDARD,
    relics: Relics = None,
    challenges: Challenges = None,
) -> None:
    """Play an encounter or a map many times, and report how the party fares."""
    collect_garbage_seldom()
    if sweep and find_weight is not None:
        raise InputError("--sweep and --find-weight each vary the fight. Give one at a time.")
    if compare and (sweep or find_weight is not None):
        raise InputError("--compare plays two setups, and can't be joined to a sweep or a search. Give one at a time.")
    if compare and (csv or log or plot):
        raise InputError("--csv, --log and --plot are for one setup. Run sim on each, with the same --seed, for those.")
    if measures and (compare or sweep or find_weight is not None):
        raise InputError("--measures can't be joined to --compare, a sweep or a search. Give one at a time.")
    if measures and style_named(bot) is not TACTICAL:
        raise InputError("--measures sets the other bots against the tactical one. Leave out --bot.")
    if not measures and (only or depths is not None):
        raise InputError("--only and --depths say what --measures plays. Add --measures.")
    if compare and replay:
        raise InputError("--replay is for one setup. Run sim on each, with the same --seed, for that.")
    if replay_lost and (compare or sweep or measures or find_weight is not None):
        raise InputError("--replay-lost is for one setup. Leave out the comparison, sweep, search or measures.")
    setup = Setup(source, rules, party, stock, bot, never=tuple(never or ()), difficulty=difficulty)
    setup = replace(setup, at=read_square(at), deeds=tuple(deeds or ()), give=tuple(give or ()), level=level)
    setup = replace(setup, options=run_options(relics, challenges or ()))
    bench = _Bench(
        plain(Path(source).name), checked_jobs(jobs) or cores(), as_json, csv, log, plot, replay, replay_lost, force
    )
    if measures:
        bench.measure(Schedule.of(setup, runs, seed, only or (), depths))
    elif compare:
        bench.compare(*paired_batches(setup, read_other(setup, compare), runs, seed), compare)
    elif sweep:
        sweeps = list(map(read_sweep, sweep))
        bench.sweep(tuple(key for key, _ in sweeps), sweep_batches(setup, sweeps, runs, seed))
    elif find_weight is not None:
        monster, wanted = read_search(find_weight)
        bench.search(Batch.of(setup, runs, seed), weight_key(monster), wanted)
    else:
        bench.single(Batch.of(setup, runs, seed))


@dataclass(frozen=True, slots=True)
class _Bench:
    """Plays each kind of study, and sends its results where they were asked for."""

    title: str
    jobs: int
    as_json: bool
    csv: File
    log: File
    plot: File
    replay: File
    replay_lost: File
    force: bool

    def single(self, batch: Batch) -> None:
        with self._watching(batch) as watch:
            self._keep_first_run(batch)
            report = watch.play(batch, loss := FirstLoss())
        try:
            print_json(report.as_dict()) if self.as_json else show_report(self.title, report)
        finally:  # a reader such as `head` may have closed the pipe
            if self.plot:
                plot_batch(self.plot, self.title, report, watch.lengths)
            if self.replay_lost:
                _keep_lost_run(batch, loss.run, self.replay_lost)

    def measure(self, schedule: Schedule) -> None:
        with self._watching(schedule.first) as watch:
            self._keep_first_run(schedule.first)
            progress = MeasuresProgress(watch)
            report = Measurer(schedule, progress.play).report()
        try:
            print_json(report.as_dict()) if self.as_json else show_report(self.title, report)
        finally:
            if self.plot:
                plot_batch(self.plot, self.title, report, progress.first_lengths)

    def compare(self, a: Batch, b: Batch, words: list[str]) -> None:
        with self._watching(a, 2) as watch:
            found = compare_batches(a, b, watch.play)
        print_json(found.as_dict()) if self.as_json else show_comparison(str(a.setup.source), ", ".join(words), found)

    def sweep(self, keys: tuple[str, ...], batches: dict[Point, Batch]) -> None:
        first = next(iter(batches.values()))
        with self._watching(first, len(batches)) as watch:
            self._keep_first_run(first)
            swept = Swept(keys, {point: watch.play(batch) for point, batch in batches.items()})
        try:
            print_json(sweep_record(swept)) if self.as_json else show_sweep(self.title, swept)
        finally:
            if self.plot:
                plot_study(self.plot, f"{self.title}: {first.runs:,} runs for each {swept.noun}", swept)

    def search(self, batch: Batch, key: str, wanted: float) -> None:
        start = search_start(batch, wanted, key)
        with self._watching(batch) as watch:
            found = search_weight(batch, wanted, start, watch.play, key)
            self._keep_first_run(batch.changing(key, found.weight))
        try:
            print_json(search_record(key, found)) if self.as_json else show_search(self.title, key, found)
        finally:
            if self.plot:
                title = f"{self.title}: the nearest is {found.weight:,} lb"
                plot_study(self.plot, title, Swept.of_one(key, found.tried), wanted)

    def _watching(self, first: Batch, batches: int = 1) -> AbstractContextManager[Watch]:
        outputs = replay_outputs(self.replay, self.replay_lost)
        if self.csv:
            outputs.append(Output(self.csv, "table of runs", is_run_table))
        if self.log:
            outputs.append(Output(self.log, "log", is_log))
        if self.plot:
            check_plot(self.plot)
            outputs.append(Output(self.plot, "plot", is_plot))
        if outputs:
            check_outputs(outputs, first.setup.files(first.trial), self.force)
        return watching(min(self.jobs, first.runs), first.runs * batches, self.csv)

    def _keep_first_run(self, batch: Batch) -> None:
        if self.log:
            write_log(batch, self.log)
        if self.replay:
            write_replay(batch, batch.seed, self.replay)


def _keep_lost_run(batch: Batch, run: Run | None, path: Path) -> None:
    if run:
        write_replay(batch, run.seed, path)
        news = f"{path} holds the run with seed {run.seed} ({run.outcome}). Watch it with starvault replay."
    else:
        news = f"Every run was won, so {path} was {'left as it was' if path.exists() else 'not written'}."
    typer.echo(plain(news), err=True)
