"""Charts of a batch or a study. matplotlib is an optional extra, and slow to import."""

import sys
import warnings
from collections import Counter
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.errors import InputError
from game.sim.files.outputs import writing
from game.sim.files.picture_signatures import is_signed, write_signed
from game.sim.plots.panels import (
    BLUE,
    GREY,
    MOST_MEASURES,
    ORANGE,
    PLUM,
    draw_fight_lengths,
    draw_fights,
    draw_levels,
    draw_losses,
    draw_measures,
)
from game.sim.reporting.reports import Report, runs_in_words

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure, SubFigure

FORMATS = (".png", ".svg", ".pdf")
MOST_BARS = 16
_OUTCOMES = {"won": BLUE, "lost": ORANGE, "draw": GREY, "stuck": PLUM}


def check_plot(path: Path) -> None:
    if find_spec("matplotlib") is None:
        raise InputError(f'--plot needs matplotlib. Install it with: "{sys.executable}" -m pip install matplotlib')
    if path.suffix.casefold() not in FORMATS:
        raise InputError(f"{path}: a plot's name says its format. End it in one of: {', '.join(FORMATS)}.")


def is_plot(path: Path) -> bool:
    return is_signed(path, "plot")


def plot_batch(path: Path, title: str, report: Report, lengths: Counter[tuple[str, int]]) -> None:
    """`lengths` counts the runs by outcome and rounds."""
    low, high = report.interval
    runs = runs_in_words(report.runs)
    heading = f"{title}: the party wins {report.win_rate:.1%} ({low:.1%} to {high:.1%}) of {runs}"
    figure = new_figure(f"{heading}\n{_how_well(report)}")
    measures_height = max(3, 0.7 + 0.21 * min(len(report.measures), MOST_MEASURES))  # inches, as are all heights
    if report.levels:
        panels = stacked_panels(figure, 14, 3.8, 4.8, measures_height)
        losses, levels = panels[0].subplots(1, 2)
        draw_losses(losses, report)
        draw_levels(levels, report)
        draw_fights(panels[1].subplots(), report)
        rounds, measures = panels[2].subplots(1, 2, width_ratios=(1, 2.6))
        draw_fight_lengths(rounds, report.fight_lengths)
    else:
        panels = stacked_panels(figure, 10, 4.5, measures_height)
        left, right = panels[0].subplots(1, 2)
        _draw_lengths(left, lengths)
        _draw_damage(right, report)
        measures = panels[1].subplots()
    draw_measures(measures, report.measures)
    save_figure(figure, path)


def _how_well(report: Report) -> str:
    parts = [f"Won with all alive: {report.wins_all_alive:,}"]
    if report.bosses and report.wins:
        parts.append(f"Bosses left standing: {report.bosses_left_standing:.1f} a win")
    if report.quests:
        parts.append(f"Quests done: {report.quests_done:.1f} a run, of {len(report.quests):,}")
    return ".  ".join(parts)


def _draw_lengths(axes: "Axes", lengths: Counter[tuple[str, int]]) -> None:
    rounds = sorted({length for _, length in lengths})
    below = [0] * len(rounds)
    for outcome, colour in _OUTCOMES.items():
        counts = [lengths[outcome, length] for length in rounds]
        if any(counts):
            axes.bar(rounds, counts, bottom=below, color=colour, label=outcome.capitalize())
            below = [sum(pair) for pair in zip(below, counts, strict=True)]
    axes.set(title="How long it lasts", xlabel="Rounds", ylabel="Runs", ylim=(0, max(below) * 1.05))
    axes.locator_params(integer=True)
    axes.legend()


def _draw_damage(axes: "Axes", report: Report) -> None:
    busiest = sorted(report.combatants, key=lambda one: -one.damage_dealt - one.damage_taken)[:MOST_BARS]
    shown = sorted(busiest, key=report.combatants.index)
    rows = range(len(shown))
    axes.barh([row - 0.2 for row in rows], [one.damage_dealt for one in shown], 0.4, color=PLUM, label="Dealt")
    axes.barh([row + 0.2 for row in rows], [one.damage_taken for one in shown], 0.4, color=GREY, label="Taken")
    axes.set_yticks(rows, [one.name[:24] for one in shown], parse_math=False)
    axes.invert_yaxis()
    some = f" (the busiest {MOST_BARS})" if len(report.combatants) > MOST_BARS else ""
    axes.set(title=f"Damage{some}", xlabel="Mean for a run")
    axes.legend()


def new_figure(title: str) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4.5), dpi=110, layout="constrained")
    figure.suptitle(title, parse_math=False)
    return figure


def stacked_panels(figure: "Figure", width: float, *heights: float) -> list["SubFigure"]:
    figure.set_size_inches(width, sum(heights))
    grid = figure.add_gridspec(len(heights), 1, height_ratios=heights)
    return [figure.add_subfigure(grid[row, 0]) for row in range(len(heights))]


def save_figure(figure: "Figure", path: Path) -> None:
    """With no date and no random ids, so that the same seed gives the same bytes."""
    from matplotlib import rc_context

    picture, suffix = BytesIO(), path.suffix.casefold()
    undated = {".svg": {"Date": None}, ".pdf": {"CreationDate": None}}.get(suffix)
    # An SVG keeps its text as text, so the viewer's fonts draw the scripts that matplotlib's font lacks.
    with writing(path), warnings.catch_warnings(), rc_context({"svg.hashsalt": "starvault", "svg.fonttype": "none"}):
        warnings.filterwarnings("ignore", "Glyph")
        figure.savefig(picture, format=suffix.removeprefix("."), metadata=undated)
        write_signed(path, picture.getvalue(), "plot")
