"""The panels of a batch's plot that say where the party is lost, and how the measures stand."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from game.core.text import without_controls
from game.sim.reporting.map_rows import LevelRow, costliest, places_of_loss
from game.sim.reporting.measures import LONG_FIGHT, USUAL_ROUNDS, Measure
from game.sim.reporting.reports import Report

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE, ORANGE, GREY, PLUM = "#2a6fb0", "#e0802b", "#8a8f98", "#8e4a8b"
DARK_ORANGE = "#b85a00"  # for text
MOST_PLACES, MOST_LEVELS, MOST_FIGHTS, MOST_MEASURES = 8, 14, 90, 32
_INKS = {True: BLUE, False: DARK_ORANGE, None: GREY}


def draw_losses(axes: "Axes", report: Report) -> None:
    bars = [(one.losses, one.name, one.worst_harm, ORANGE) for one in places_of_loss(report.levels, report.fights)]
    bars += [(one.runs, f"{one.level} {one.square}", f"Stuck, lacking {one.lacking}", PLUM) for one in report.stuck_at]
    bars = sorted(bars, key=lambda bar: -bar[0])[:MOST_PLACES]
    axes.set_title("Where runs end, and what does most harm there")
    if not bars:
        _say(axes, "No run was lost or stuck.")
        return
    runs, names, causes, colours = zip(*bars, strict=True)
    axes.barh(range(len(bars)), runs, 0.7, color=colours)
    axes.set_yticks(range(len(bars)), [_cut(name, 42) for name in names], parse_math=False, fontsize=9)
    for row, cause in enumerate(causes):
        axes.text(runs[row], row, f" {_cut(cause, 46)}", va="center", fontsize=8, parse_math=False, clip_on=True)
    axes.set(xlabel="Runs", xlim=(0, runs[0] * 3), ylim=(max(len(bars), 4) - 0.5, -0.5))
    axes.locator_params("x", integer=True)


def draw_levels(axes: "Axes", report: Report) -> None:
    levels = [level for level in report.levels if level.runs][:MOST_LEVELS]
    rows, left = range(len(levels)), [0] * len(levels)
    parts = (
        ("Came through", BLUE, [level.runs - level.losses - level.stuck for level in levels]),
        ("Lost", ORANGE, [level.losses for level in levels]),
        ("Stuck", PLUM, [level.stuck for level in levels]),
    )
    for label, colour, runs in parts:
        if any(runs):
            axes.barh(rows, runs, 0.7, left=left, color=colour, label=label)
            left = [sum(pair) for pair in zip(left, runs, strict=True)]
    for row, level in enumerate(levels):
        axes.text(report.runs, row, f" {_arrival(level)}", va="center", fontsize=8)
    axes.set_yticks(rows, [_cut(level.name, 26) for level in levels], parse_math=False, fontsize=9)
    axes.set(title="Each level, and the party on arrival", xlabel="Runs", xlim=(0, report.runs * 1.7))
    axes.set_ylim(max(len(levels), 4) + 0.5, -0.5)
    axes.locator_params("x", integer=True)
    axes.legend(loc="lower left", ncols=3, fontsize=8, frameon=False)


def _arrival(level: LevelRow) -> str:
    if level.arrival is None:
        return ""
    party = level.arrival
    growth = f"level {party.level:.1f}" if party.level else f"{party.points or 0:.0f} points"
    return f"{growth}, {party.health:.0%} health, {party.gold:,.0f} gold"


def draw_fights(axes: "Axes", report: Report) -> None:
    met = [fight for fight in report.fights if fight.fights]
    fights = costliest(met, MOST_FIGHTS)
    some = f" (the costliest {MOST_FIGHTS})" if len(met) > MOST_FIGHTS else ""
    axes.set_title(f"Each fight{some}: orange where runs were lost, with their number", pad=16)
    if not fights:
        _say(axes, "There was no fight.")
        return
    places = range(len(fights))
    colours = [ORANGE if fight.losses else GREY for fight in fights]
    bars = axes.bar(places, [fight.damage_taken for fight in fights], color=colours)
    axes.bar_label(bars, [f"{fight.losses:,}" if fight.losses else "" for fight in fights], fontsize=8)
    size = 7 if len(fights) > 30 else 9
    axes.set_xticks(places, [_cut(one.label, 24) for one in fights], rotation=90, fontsize=size, parse_math=False)
    axes.set(ylabel="Damage taken in one fight", xlim=(-0.6, max(len(fights), 12) - 0.4))
    axes.set_ylim(0, max(1, *(fight.damage_taken for fight in fights)) * 1.2)
    for number, (level, group) in enumerate(groupby(places, key=lambda place: fights[place].level)):
        span = list(group)
        axes.axvspan(span[0] - 0.5, span[-1] + 0.5, color=GREY, alpha=0.12 * (number % 2), linewidth=0)
        name, middle = _cut(level, max(6, 190 * len(span) // len(fights))), (span[0] + span[-1]) / 2
        axes.text(middle, 1.01, name, transform=axes.get_xaxis_transform(), ha="center", fontsize=8, parse_math=False)
    health = axes.twinx()
    health.plot(places, [one.arrival.health if one.arrival else 0 for one in fights], ".-", color=BLUE, linewidth=1)
    health.set_ylabel("Health on arrival", color=BLUE)
    health.set_ylim(0, 1.05)
    health.yaxis.set_major_formatter("{x:.0%}")


def draw_fight_lengths(axes: "Axes", lengths: Sequence[int]) -> None:
    fights = [*lengths[:LONG_FIGHT], *[0] * (LONG_FIGHT - len(lengths)), sum(lengths[LONG_FIGHT:])]
    rounds = range(1, LONG_FIGHT + 2)
    shortest, longest = USUAL_ROUNDS
    axes.axvspan(shortest - 0.5, longest + 0.5, color=BLUE, alpha=0.12, linewidth=0, label="Aim for the median")
    axes.bar(rounds, fights, color=BLUE)
    axes.set_xticks(rounds, [*map(str, rounds[:-1]), f"{LONG_FIGHT + 1}+"], fontsize=9)
    axes.set(title="Rounds in a fight", ylabel="Fights", ylim=(0, max(1, *fights) * 1.2))
    axes.locator_params("y", integer=True)
    axes.legend(fontsize=8, frameon=False)


def draw_measures(axes: "Axes", measures: Sequence[Measure]) -> None:
    axes.set_title("Measures")
    shown = measures[:MOST_MEASURES]
    if not shown:
        _say(axes, "There was nothing to measure.")
        return
    axes.set_axis_off()
    axes.set_ylim(max(len(shown), 9), -0.7)
    for row, measure in enumerate(shown):
        colour = _INKS[measure.met]
        cells = (
            (0.0, _cut(measure.name, 30), "black"),
            (0.21, measure.shown, colour),
            (0.41, measure.aim, "black"),
            (0.64, measure.verdict, colour),
            (0.72, _cut(measure.detail, 42), "dimgrey"),
        )
        for x, text, ink in cells:
            axes.text(x, row, text, color=ink, fontsize=8.5, va="center", parse_math=False, in_layout=False)


def _say(axes: "Axes", text: str) -> None:
    axes.set_axis_off()
    axes.text(0.5, 0.5, text, ha="center", color="dimgrey", transform=axes.transAxes)


def _cut(text: str, most: int) -> str:
    """Its end is kept too, where an object's ID is."""
    text = without_controls(text)
    return text if len(text) <= most else f"{text[: most - 6]}…{text[-5:]}" if most > 12 else f"{text[: most - 1]}…"
