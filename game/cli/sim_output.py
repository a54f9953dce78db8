"""The results of `starvault sim`, as tables and as JSON."""

import typer

from game.cli.map_output import show_losses, show_map, show_stuck
from game.cli.measures_output import show_comparisons, show_fatal_blows, show_measures, show_parties
from game.cli.output import print_figures, print_table
from game.engine.ecs.terms import IN_AN_ENCOUNTER
from game.sim.measuring.rows import MeasuredReport
from game.sim.reporting.reports import Report, runs_in_words

MOST_MONSTERS = 10  # kinds, in the table for a map


def show_report(title: str, report: Report) -> None:
    stuck = f" ({report.stuck:,} stuck)" if report.stuck else ""
    summary = [
        ("Win rate", f"{report.win_rate:.1%} (95% interval {interval_in_words(report)})"),
        ("Won, lost, drawn", f"{report.wins:,}, {report.losses:,}, {report.draws:,}{stuck}"),
        ("Won with all alive", f"{report.wins_all_alive:,} ({report.wins_all_alive / report.runs:.1%} of runs)"),
        ("Rounds", f"{report.mean_rounds:.2f} a run"),
        ("Hero deaths", f"{report.hero_deaths:,} ({report.hero_deaths / report.runs:.2f} a run)"),
        ("Attacks", f"{report.attacks:,}"),
    ]
    if report.bosses and report.wins:
        summary.append(("Bosses left standing", f"{report.bosses_left_standing:.2f} a win"))
    if report.quests:
        summary.append(("Quests done", f"{report.quests_done:.2f} a run, of {len(report.quests):,}"))
    print_table(f"{title}: {runs_in_words(report.runs)}, seed {report.seed}", ("", ""), summary)
    show_doubts(report)
    _show_combatants(report)
    if report.levels:  # it ends with what matters most, which is what stays on the screen
        show_map(report)
        show_losses(report)
        show_stuck(report)
    if isinstance(report, MeasuredReport):
        show_comparisons(report.comparisons)
        show_parties(report.parties)
    show_measures(report.measures)
    show_fatal_blows(report.fatal_blows)


def _show_combatants(report: Report) -> None:
    monsters = [one for one in report.combatants if one.side == "monsters"]
    left_out = sorted(monsters, key=lambda one: -one.damage_dealt)[MOST_MONSTERS:] if report.levels else []
    rows = (
        (
            one.name,
            *(f"{mean:.1f}" for mean in (one.attacks, one.damage_dealt, one.damage_taken)),
            *(f"{mean:.2f}" for mean in (one.falls, one.deaths)),
            ", ".join(f"{resource} {mean:.2f}" for resource, mean in one.resources.items()),
        )
        for one in report.combatants
        if one not in left_out
    )
    note = f"The {MOST_MONSTERS} kinds of monster that dealt most, of {len(monsters):,}: --json has them all."
    header = ("", "Attacks", "Dealt", "Taken", "Falls", "Deaths", "Used")
    print_figures("Means for a run", header, rows, text_columns=(0, 6), note=note if left_out else "")


def show_doubts(report: Report) -> None:
    """What the win rate alone would hide."""
    if report.routs:
        typer.echo(f"In {report.routs:,} of the wins a foe never fell: it fled, or was charmed.\n")
    if report.draws > report.stuck:
        typer.echo(
            f"A draw is {IN_AN_ENCOUNTER.most_rounds} rounds with no result. Can each side hurt the other? See --log.\n"
        )


def interval_in_words(report: Report) -> str:
    return "{:.1%} to {:.1%}".format(*report.interval)
