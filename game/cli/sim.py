"""`starvault sim`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli import sim_output
from game.cli.output import plain, print_json
from game.cli.sim_values import read_rate, read_sweep
from game.engine.errors import InputError
from game.sim import plots
from game.sim.batches import Batch, checked_jobs
from game.sim.chunks import RunCrashed
from game.sim.crews import cores
from game.sim.records import check_outputs, write_log
from game.sim.setups import Setup
from game.sim.studies import MOST_PROBES, check_search, search_weight, sweep_batches

Output = Path | None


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
    bot: Annotated[str, typer.Option(metavar="simple|tactical", help="How well the fight is fought.")] = "tactical",
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Processes. One for each core unless given.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    csv: Annotated[Output, typer.Option(metavar="FILE", help="Write a row for each run.", readable=False)] = None,
    log: Annotated[Output, typer.Option(metavar="FILE", help="Write the first run die by die.", readable=False)] = None,
    plot: Annotated[Output, typer.Option(metavar="FILE", help="Draw a PNG, SVG or PDF.", readable=False)] = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="KEY=VALUES", help="Vary a value: weight=200:1200:100 or count=1,2,4.")
    ] = None,
    find_weight: Annotated[
        str | None, typer.Option(metavar="RATE", help="Find the first monster's weight for a win rate, such as 70%.")
    ] = None,
) -> None:
    """Play an encounter or a map many times, and report how the party fares."""
    if sweep is not None and find_weight is not None:
        raise InputError("--sweep and --find-weight each vary the fight. Give one at a time.")
    setup, wanted = Setup(source, rules, party, stock, bot), None if find_weight is None else read_rate(find_weight)
    key, values = ("", []) if sweep is None else read_sweep(sweep)
    swept = sweep_batches(setup, key, values, runs, seed) if key else {}
    first = next(iter(swept.values())) if key else Batch.of(setup, runs, seed)
    if wanted is not None:
        check_search(first, wanted)
    total = first.runs * (len(swept) or (MOST_PROBES if wanted else 1))
    workers = min(checked_jobs(jobs) or cores(), first.runs)
    if plot:
        plots.check_plot(plot)
    if outputs := [path for path in (csv, log, plot) if path]:
        check_outputs(outputs, setup.files(first.trial))

    title = Path(source).name
    try:
        if log and not wanted:
            write_log(first, log)
        with sim_output.watching(workers, total, csv) as watch:
            search = search_weight(first, wanted, watch.play) if wanted else None
            reports = {value: watch.play(batch) for value, batch in swept.items()}
            report = None if search or swept else watch.play(first)
        if log and search:
            write_log(sweep_batches(setup, "weight", [search.weight], runs, seed)[search.weight], log)
    except RunCrashed as crash:
        typer.echo(plain(str(crash)), err=True)
        raise typer.Exit(1) from None

    if report:
        print_json(report.as_dict()) if as_json else sim_output.show_report(title, report)
        if plot:
            plots.plot_batch(plot, title, report, watch.lengths)
    elif search:
        print_json(sim_output.search_record(search)) if as_json else sim_output.show_search(title, search)
        if plot:
            tried = {float(weight): report for weight, report in search.tried.items()}
            plots.plot_study(plot, f"{title}: the nearest is {search.weight:,} lb", "weight", tried, wanted)
    else:
        print_json(sim_output.sweep_record(key, reports)) if as_json else sim_output.show_sweep(title, key, reports)
        if plot:
            plots.plot_study(plot, f"{title}: {first.runs:,} runs for each value", key, reports)
