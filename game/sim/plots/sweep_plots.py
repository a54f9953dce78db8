"""Charts of a sweep, or of a search for a weight."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.text import without_controls
from game.sim.plots.batch_plots import new_figure, save_figure
from game.sim.plots.panels import BLUE, GREY, ORANGE, PLUM
from game.sim.reporting.reports import Report
from game.sim.sweeps import Swept, Value, value_in_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# A grid has at most 200 points, and so its shorter side has at most 14 values.
_COLOURS = (
    *(BLUE, ORANGE, PLUM, "#3a9a5c", "#c23b4b", GREY, "#1fa8b8"),
    *("#8c6239", "#d66fb0", "#9aa520", "#20304a", "#7fb2e5", "#e8c22e", "#12583a"),
)
MOST_BANDS = 4  # with more lines than this, their intervals would hide them
MOST_LEVEL_LABELS, LONGEST_LABEL = 8, 28

Series = Mapping[Value, Report]  # by the value along the bottom


def plot_study(path: Path, title: str, swept: Swept, wanted: float | None = None) -> None:
    """The key with more values goes along the bottom, and each value of the other has its own colour."""
    figure = new_figure(title)
    axes = figure.subplots()
    along, series = _series_of(swept)
    values = list(next(iter(series.values())))
    has_words = any(isinstance(value, str) for value in values)
    if has_words:
        _draw_bars(axes, series, values)
    else:
        _draw_lines(axes, series, sorted(map(float, values)))
    if wanted is not None:
        axes.axhline(wanted, color=ORANGE, linestyle="--", label="Wanted")
    axes.set_xlabel(_label(along), parse_math=False)
    axes.set(ylabel="The party wins", ylim=(0 if has_words else -0.02, 1.02))
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.grid(alpha=0.3, axis="y" if has_words else "both")
    axes.set_axisbelow(True)
    for text in axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False).get_texts():
        text.set_parse_math(False)
    save_figure(figure, path)


def _series_of(swept: Swept) -> tuple[str, dict[str, Series]]:
    """The key along the bottom, and each series by its label."""
    if len(swept.keys) == 1:
        return swept.keys[0], {"Win rate": {value: report for (value,), report in swept.reports.items()}}

    def claim(side: int) -> tuple[int, bool]:
        values = {point[side] for point in swept.reports}
        return len(values), not any(isinstance(value, str) for value in values)

    along = max((0, 1), key=claim)
    series: dict[str, dict[Value, Report]] = {}
    for point, report in swept.reports.items():
        label = f"{_label(swept.keys[1 - along])} = {without_controls(value_in_words(point[1 - along]))}"
        series.setdefault(label, {})[point[along]] = report
    return swept.keys[along], dict(series)


def _draw_lines(axes: "Axes", series: Mapping[str, Series], values: list[float]) -> None:
    for colour, (label, by_value) in zip(_COLOURS, series.items(), strict=False):
        reports = [by_value[value] for value in values]
        axes.plot(values, [report.win_rate for report in reports], "o-", color=colour, label=label)
        if len(series) <= MOST_BANDS:
            lows, highs = zip(*(report.interval for report in reports), strict=True)
            axes.fill_between(values, lows, highs, color=colour, alpha=0.2, linewidth=0)
        if any(report.routs for report in reports):
            axes.plot(values, list(map(_outright, reports)), "o:", color=colour, markerfacecolor="white")
    key_colour = BLUE if len(series) == 1 else GREY
    if _has_routs(series):
        axes.plot([], [], "o:", color=key_colour, markerfacecolor="white", label="Without the routs")
    if len(series) <= MOST_BANDS:
        axes.fill_between([], [], [], color=key_colour, alpha=0.2, linewidth=0, label="95% interval")
    if values[0] > 0 and values[-1] >= 30 * values[0] and values[len(values) // 2] < values[-1] / 4:
        axes.set_xscale("log")
    else:
        axes.locator_params("x", integer=all(value % 1 == 0 for value in values))
    axes.xaxis.set_major_formatter("{x:,.10g}")


def _draw_bars(axes: "Axes", series: Mapping[str, Series], values: list[Value]) -> None:
    width = 0.8 / len(series)
    for index, (colour, (label, by_value)) in enumerate(zip(_COLOURS, series.items(), strict=False)):
        places = [place - 0.4 + width * (index + 0.5) for place in range(len(values))]
        reports = [by_value[value] for value in values]
        outright = list(map(_outright, reports))
        axes.bar(places, outright, width, color=colour, label=label)
        routs = [report.routs / report.runs for report in reports]
        axes.bar(places, routs, width, outright, facecolor="white", edgecolor=colour, hatch="////", linewidth=0)
        axes.vlines(places, *zip(*(report.interval for report in reports), strict=True), color="black", linewidth=1.2)
    if _has_routs(series):
        axes.fill_between([], [], [], facecolor="white", edgecolor=GREY, hatch="////", linewidth=0, label="By rout")
    axes.plot([], [], "|", color="black", markersize=12, label="95% interval")
    slant: dict[str, Any] = {"rotation": 45, "ha": "right"} if len(values) > MOST_LEVEL_LABELS else {}
    axes.set_xticks(range(len(values)), [_label(value_in_words(value)) for value in values], parse_math=False, **slant)


def _outright(report: Report) -> float:
    return (report.wins - report.routs) / report.runs


def _has_routs(series: Mapping[str, Series]) -> bool:
    return any(report.routs for by_value in series.values() for report in by_value.values())


def _label(text: str) -> str:
    text = without_controls(text)
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL // 2]}…{text[-LONGEST_LABEL // 2 :]}"
