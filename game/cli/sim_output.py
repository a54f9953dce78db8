"""The results of `starvault sim`, as tables and as JSON."""

import typer

from game.cli.output import print_table
from game.engine.ecs.terms import IN_AN_ENCOUNTER
from game.sim.reports import Report


def show_report(title: str, report: Report) -> None:
    stuck = f" ({report.stuck:,} stuck: the bot found no way on)" if report.stuck else ""
    summary = (
        ("Win rate", f"{report.win_rate:.1%} (95% interval {interval_in_words(report)})"),
        ("Won, lost, drawn", f"{report.wins:,}, {report.losses:,}, {report.draws:,}{stuck}"),
        ("Rounds", f"{report.mean_rounds:.2f} a run"),
        ("Hero deaths", f"{report.hero_deaths:,} ({report.hero_deaths / report.runs:.2f} a run)"),
        ("Attacks", f"{report.attacks:,}"),
    )
    print_table(f"{title}: {runs_in_words(report.runs)}, seed {report.seed}", ("", ""), summary)
    show_doubts(report)
    rows = (
        (
            one.name,
            *(f"{mean:.1f}" for mean in (one.attacks, one.damage_dealt, one.damage_taken)),
            *(f"{mean:.2f}" for mean in (one.falls, one.deaths)),
            ", ".join(f"{resource} {mean:.2f}" for resource, mean in one.resources.items()),
        )
        for one in report.combatants
    )
    print_table("Means for a run", ("", "Attacks", "Dealt", "Taken", "Falls", "Deaths", "Used"), rows)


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


def runs_in_words(number: int) -> str:
    return f"{number:,} run{'' if number == 1 else 's'}"
