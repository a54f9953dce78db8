"""Charts of a sweep, or of a search for a weight."""

from collections.abc import Mapping
from pathlib import Path

from game.sim.plot_panels import BLUE, ORANGE
from game.sim.plots import new_figure, save_figure
from game.sim.reports import Report
from game.sim.sweeps import Value


def plot_study(path: Path, title: str, key: str, reports: Mapping[Value, Report], wanted: float | None = None) -> None:
    figure, values = new_figure(title), sorted(reports)
    axes = figure.subplots()
    lows, highs = zip(*(reports[value].interval for value in values), strict=True)
    axes.fill_between(values, lows, highs, color=BLUE, alpha=0.2, linewidth=0, label="95% interval")
    axes.plot(values, [reports[value].win_rate for value in values], "o-", color=BLUE, label="Win rate")
    if wanted is not None:
        axes.axhline(wanted, color=ORANGE, linestyle="--", label="Wanted")
    if values[0] > 0 and values[-1] >= 30 * values[0] and values[len(values) // 2] < values[-1] / 4:
        axes.set_xscale("log")
    else:
        axes.locator_params("x", integer=all(value % 1 == 0 for value in values))
    axes.set_xlabel(key, parse_math=False)
    axes.set(ylabel="The party wins", ylim=(-0.02, 1.02))
    axes.xaxis.set_major_formatter("{x:,.10g}")
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.grid(alpha=0.3)
    axes.legend()
    save_figure(figure, path)
