"""`starvault check`."""

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import plain, print_json
from game.cli.refresh import refresh_and_say
from game.content.adventures.packs import as_packed
from game.maps.checks.inspection import Inspection
from game.sim.batches import checked_jobs
from game.sim.checking.checker import CheckedMap, Checker, content_of, unopened
from game.sim.checking.results import ArrivingParty, FightRating, StoryEnding
from game.sim.running.workers import cores

MOST_MAPS_NAMED = 3  # of those that a party has cleared
UNFINISHED = "The search for pitfalls was not finished: it reached its limit, so some may have been missed."


def command(
    maps: Annotated[
        list[str], typer.Argument(metavar="MAP...", help="Tiled maps, adventures, or names of shipped levels.")
    ],
    rules: Annotated[str | None, typer.Option(help="The ruleset to rate the fights under: d20 or 3d6.")] = None,
    party: Annotated[
        str | None, typer.Option(metavar="FILE", help="Who sets out: a party file, or a ready-made party.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Processes. One for each core unless given.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each map.")] = False,
) -> None:
    """Find every problem in maps and in those that they lead to, and rate each fight."""
    jobs = checked_jobs(jobs) or cores()
    groups = [(content, list(names)) for content, names in groupby(maps, content_of)]
    for catalog in dict.fromkeys(content for content, _ in groups if not isinstance(content, str)):
        refresh_and_say(catalog)
    checkers = [Checker(names, rules, party) for content, names in groups if not isinstance(content, str)]
    waiting = iter(checkers)
    for content, names in groups:
        if isinstance(content, str):
            _show_unopened(names, content, as_json)
        elif as_json:
            for record in next(waiting).records(jobs):
                print_json(record)
        else:
            checker = next(waiting)
            with closing(checker.rated(jobs)) as rated:
                _show_all(checker.maps, rated)
            _show_endings(checker.endings(), checker.may_have_missed_pitfalls)
    if len(checkers) < len(groups) or not all(one.inspection.ok for checker in checkers for one in checker.maps):
        raise typer.Exit(1)


def _show_unopened(names: list[str], fault: str, as_json: bool) -> None:
    if as_json:
        for name in names:
            print_json(unopened(name, fault))
    else:
        typer.echo(f"{typer.style('error:', 'red', bold=True)} {fault}")
        typer.echo(plain(f"{names[0]}: can't be played (1 error). Its maps are checked once this is mended."))


def _show_endings(endings: list[StoryEnding], may_have_missed_pitfalls: bool) -> None:
    if endings:
        summary = f"Endings: {sum(bool(ending.rules) for ending in endings):,} of {len(endings):,} proved."
        typer.echo(f"{summary} {UNFINISHED}" if may_have_missed_pitfalls else summary)
    for ending in endings:
        way = f"the exit at {tuple(ending.square)}" if ending.square else "overcoming its monsters"
        name = f' "{ending.name}"' if ending.name else ""
        rules = f", under {' and '.join(ending.rules)}" if ending.rules else ""
        typer.echo(plain(f"  {ending.verdict:12}{Path(ending.map).name}: {way}{name}{rules}"))


def _show_all(maps: list[CheckedMap], rated: Iterator[list[FightRating]]) -> None:
    any_routs = False
    for checked in maps:
        _show_problems(checked.inspection)  # before the fights, which take a while
        fights = next(rated)
        if fights or checked.traps:
            _show_party(checked.party)
        for fight in fights:
            _show_fight(fight)
            any_routs |= fight.routs > 0
    if any_routs:
        typer.echo("A rout is a win in which a foe never fell: it fled, or was charmed.")


def _show_problems(inspection: Inspection) -> None:
    for problem in sorted(inspection.problems, key=lambda problem: problem.level):
        label = typer.style(f"{problem.level}:", "red" if problem.level == "error" else "yellow", bold=True)
        typer.echo(f"{label} {problem.message}")
    errors = sum(problem.level == "error" for problem in inspection.problems)
    counts = [_count(errors, "error"), _count(len(inspection.problems) - errors, "warning")]
    if inspection.rows:
        counts[:0] = [f"{len(inspection.rows[0])} × {len(inspection.rows)}", _count(len(inspection.drawn), "object")]
    verdict = "ready to play" if inspection.ok else "can't be played"
    typer.echo(f"{plain(as_packed(str(inspection.path)))}: {verdict} ({', '.join(counts)})")


def _show_party(party: ArrivingParty) -> None:
    names = [Path(path).name for path in party.after]
    if not names:
        when = "as it sets out"
    elif len(names) <= MOST_MAPS_NAMED:
        when = f"after {', '.join(names)}"
    else:
        when = f"after {len(names):,} maps, from {names[0]} to {names[-1]}"
    typer.echo(plain(f"  The party {when}: {party.text}"))


def _show_fight(fight: FightRating) -> None:
    sentences = [f"{fight.rating:8}at {tuple(fight.square)}: {fight.monsters}."]
    if fight.win_rate is not None:
        routs = f" ({fight.routs} by rout)" if fight.routs else ""
        sentences.append(f"Won {round(fight.win_rate * fight.runs)} of {fight.runs}{routs}.")
    if fight.fatal_runs:
        sentences.append(f"A hero died in {fight.fatal_runs}.")
    typer.echo(plain(f"  {' '.join(sentences)} {fight.warning}").rstrip())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
