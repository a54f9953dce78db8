"""The measures of a report, each beside its aim."""

from collections.abc import Sequence

from game.cli.output import print_figures, print_paragraph
from game.sim.measuring.rows import ComparisonRow, PartyRow
from game.sim.reporting.measures import FATAL_BLOW_AIM, FatalBlow, Measure

MOST_ALIKE = 6  # rows for one measure, where an encounter has dozens of heroes
MOST_BLOWS = 5
_DEPTH_NOTE = "A level is played from the party's arrival, and is won by coming through it."


def show_measures(measures: Sequence[Measure], most_alike: int = MOST_ALIKE) -> None:
    moves = sorted((one for one in measures if one.id == "most-used-move"), key=lambda one: one.met is not False)
    left_out = moves[most_alike:]
    note = f"There are {len(left_out):,} more rows in --json." if left_out else ""
    _show("Measures", [one for one in measures if not one.interval and one not in left_out], "", note)
    changes = [one for one in measures if one.interval and one.id != "wins"]
    _show("Measures: the change in win rate, and in damage taken", changes, "95% interval")
    _show("Measures: whole runs won", [one for one in measures if one.id == "wins"], "95% interval")
    if not all(one.sure for one in measures):
        print_paragraph("A verdict with a ? could be luck. More runs would settle it.")


def _show(title: str, measures: Sequence[Measure], last_heading: str, note: str = "") -> None:
    if rows := [(one.name, one.shown, one.aim, one.verdict, one.detail) for one in measures]:
        print_figures(title, ("Measure", "Value", "Aim", "", last_heading), rows, text_columns=(0, 2, 4), note=note)


def show_comparisons(comparisons: Sequence[ComparisonRow]) -> None:
    rows: list[tuple[str, ...]] = []
    for level in dict.fromkeys(one.level for one in comparisons):
        here = [one for one in comparisons if one.level == level]
        rows += [(level,)] if level else []
        rows.append(("as given", f"{here[0].runs:,}", f"{here[0].win_rate.a:.0%}", f"{here[0].damage_taken.a:,.1f}"))
        rows += [
            (one.change, f"{one.runs:,}", f"{one.win_rate.b:.0%}", f"{one.damage_taken.b:,.1f}", f"{one.stuck or ''}")
            for one in here
        ]
    if rows:
        note = _DEPTH_NOTE if comparisons[0].level else ""
        print_figures("Comparisons, on the same seeds", ("", "Runs", "Won", "Taken", "Stuck"), rows, note=note)


def show_parties(parties: Sequence[PartyRow]) -> None:
    rows = [
        (
            one.heroes,
            f"{one.wins:,} of {one.runs:,}",
            f"{sum(place.runs for place in one.stuck_at) or ''}",
            f"{one.worst_place} ({one.lost_there:,})" if one.lost_there else "",
        )
        for one in parties
    ]
    if rows:
        print_figures("Other parties", ("Heroes", "Won", "Stuck", "Most often lost at"), rows, text_columns=(0, 3))


def show_fatal_blows(blows: Sequence[FatalBlow]) -> None:
    over = [blow for blow in blows if blow.chance >= FATAL_BLOW_AIM]
    told = [
        f"{one.monster}{f' ({one.level})' if one.level else ''} with {one.blow}, {one.chance:.0%} on {one.hero}"
        for one in over[:MOST_BLOWS]
    ]
    if len(over) > MOST_BLOWS:
        told.append(f"and {len(over) - MOST_BLOWS:,} more in --json")
    if len(over) > 1:
        print_paragraph(f"These can kill an unhurt hero with one unsignalled blow: {'; '.join(told)}.")
