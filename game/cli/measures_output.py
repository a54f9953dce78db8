"""The measures of a report, each beside its aim."""

from collections.abc import Sequence

from game.cli.output import print_figures, print_paragraph
from game.sim.measures import FATAL_BLOW_AIM, FatalBlow, Measure

MOST_ALIKE = 6  # rows for one measure, where an encounter has dozens of heroes
MOST_BLOWS = 5
_VERDICTS = {True: "met", False: "MISSED", None: "unsure"}


def show_measures(title: str, measures: Sequence[Measure], note: str = "") -> None:
    rows = []
    for measure in measures:
        alike = sorted((one for one in measures if one.id == measure.id), key=lambda one: one.met is not False)
        if measure in alike[:MOST_ALIKE]:
            verdict = "" if measure.value is None else _VERDICTS[measure.met]
            rows.append((measure.name, measure.shown, measure.aim, verdict, measure.detail))
    if len(rows) < len(measures):
        note = f"{note} There are {len(measures) - len(rows):,} more rows in --json.".strip()
    if rows:
        print_figures(title, ("Measure", "Value", "Aim", "", ""), rows, text_columns=(0, 2, 4), note=note)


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
