"""The results of `starvault sim --sweep` and `--find-weight`, as tables and as JSON."""

import typer

from game.cli.output import plain, print_figures
from game.cli.sim_output import interval_in_words, show_doubts
from game.content.changes import Change
from game.core.forms import as_id
from game.sim.reporting.reports import Report, runs_in_words
from game.sim.sweeps import Swept, WeightSearch, value_in_words

_ROUTS = "The win rate includes the routs: runs that were won though a foe never fell, as it fled or was charmed."
_FELLED = "Felled is how many of the named monsters fell in a run. The rest fled, were charmed or were passed by."


def show_sweep(title: str, swept: Swept) -> None:
    reports = list(swept.reports.values())
    has_routs = any(report.routs for report in reports)
    felled = _felled(swept)
    header = [*swept.keys, "Win rate", *["By rout"] * has_routs, "95% interval", "Draws", "Rounds", "Hero deaths"]
    rows = [[*map(value_in_words, point), *_figures(report, has_routs)] for point, report in swept.reports.items()]
    note = _ROUTS if has_routs else ""
    if felled:
        header, note = [*header, "Felled"], _FELLED
        rows = [[*row, f"{mean:.2f}"] for row, mean in zip(rows, felled, strict=True)]
    title = f"{title}: {runs_in_words(reports[0].runs)} for each {swept.noun}, seed {reports[0].seed}"
    print_figures(title, header, rows, range(len(swept.keys)), note)


def _felled(swept: Swept) -> list[float]:
    """For each point, the falls of the monsters that the keys name. Empty unless it is a map, and they name some."""
    means = []
    for report in swept.reports.values():
        falls = {as_id(one.name): one.falls for one in report.combatants if one.side == "monsters"}
        names = {found[0] for key in swept.keys if (found := Change(key, 0).named(falls))}
        if not report.levels or not names:
            return []
        means.append(sum(falls[name] for name in names))
    return means


def _figures(report: Report, has_routs: bool) -> list[str]:
    return [
        f"{report.win_rate:.1%}",
        *[f"{report.routs / report.runs:.1%}"] * has_routs,
        interval_in_words(report),
        f"{report.draws:,}" + (f" ({report.stuck:,} stuck)" if report.stuck else ""),
        f"{report.mean_rounds:.2f}",
        f"{report.hero_deaths / report.runs:.2f}",
    ]


def show_search(title: str, key: str, search: WeightSearch) -> None:
    show_sweep(title, Swept.of_one(key, search.tried))
    show_doubts(search.report)
    found = f"{key} = {search.weight} the party wins {search.report.win_rate:.1%} ({interval_in_words(search.report)})."
    verdict = f"With {found}" if search.reached else f"No weight gives {search.wanted:.1%}. Nearest: with {found}"
    typer.echo(plain(verdict))


def sweep_record(swept: Swept) -> dict[str, object]:
    """A sweep over one key also has it as `key`, and each point's as `value`."""
    is_single = len(swept.keys) == 1
    points = [
        ({"value": point[0]} if is_single else {})
        | {"values": dict(zip(swept.keys, point, strict=True))}
        | report.as_dict()
        for point, report in swept.reports.items()
    ]
    return {**({"key": swept.keys[0]} if is_single else {}), "keys": list(swept.keys), "points": points}


def search_record(key: str, search: WeightSearch) -> dict[str, object]:
    found = {"wanted": search.wanted, "weight": search.weight, "reached": search.reached}
    return found | search.report.as_dict() | sweep_record(Swept.of_one(key, search.tried))
