"""The results of `starvault sim --sweep` and `--find-weight`, as tables and as JSON."""

from collections.abc import Mapping

import typer

from game.cli.output import print_table
from game.cli.sim_output import interval_in_words, runs_in_words, show_doubts
from game.sim.reports import Report
from game.sim.sweeps import Value, WeightSearch


def show_sweep(title: str, key: str, reports: Mapping[Value, Report]) -> None:
    rows = (
        (
            f"{value:,}",
            f"{report.win_rate:.1%}",
            interval_in_words(report),
            f"{report.draws:,}" + (f" ({report.stuck:,} stuck)" if report.stuck else ""),
            f"{report.mean_rounds:.2f}",
            f"{report.hero_deaths / report.runs:.2f}",
        )
        for value, report in reports.items()
    )
    first = next(iter(reports.values()))
    header = (key, "Win rate", "95% interval", "Draws", "Rounds", "Hero deaths")
    print_table(f"{title}: {runs_in_words(first.runs)} for each value, seed {first.seed}", header, rows)


def show_search(title: str, search: WeightSearch) -> None:
    show_sweep(title, "weight", search.tried)
    show_doubts(search.report)
    found = (
        f"weight = {search.weight} the party wins {search.report.win_rate:.1%} ({interval_in_words(search.report)})."
    )
    typer.echo(f"With {found}" if search.reached else f"No weight gives {search.wanted:.1%}. Nearest: with {found}")


def sweep_record(key: str, reports: Mapping[Value, Report]) -> dict[str, object]:
    return {"key": key, "points": [{"value": value, **report.as_dict()} for value, report in reports.items()]}


def search_record(search: WeightSearch) -> dict[str, object]:
    found = {"wanted": search.wanted, "weight": search.weight, "reached": search.reached}
    return found | search.report.as_dict() | sweep_record("weight", search.tried)
