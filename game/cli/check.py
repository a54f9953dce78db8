"""`starvault check`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.output import plain
from game.content.catalog import shipped_catalog
from game.content.rulesets import load_ruleset
from game.core.grid import Terrain
from game.defs.level import MapObject
from game.maps.routes.flood_fill import UNWALKABLE

if TYPE_CHECKING:
    from game.maps.checks.inspection import Inspection
    from game.sim.rating import FightRating

_GRID = str.maketrans({terrain.value: "#" if terrain in UNWALKABLE else "." for terrain in Terrain})


def command(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Tiled maps, or names of shipped levels.")],
    rules: Annotated[str, typer.Option(help="The ruleset to rate the fights under: d20 or 3d6.")] = "d20",
    party: Annotated[str | None, typer.Option(metavar="FILE", help="A party file, or a ready-made party.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each map.")] = False,
) -> None:
    """Find every problem in maps and in those that they lead to, and rate each fight."""
    from game.maps.checks.linked_maps import LinkedMaps
    from game.maps.files.finding import find_map, project_named_by

    def fights(inspection: "Inspection") -> list["FightRating"]:
        if inspection.level is None or not inspection.ok:
            return []
        from game.sim.rating import rate_fights

        return rate_fights(inspection.level, load_ruleset(rules, shipped_catalog()), party)

    paths = [find_map(name) for name in maps]
    projects = {find_map(name): project for name in maps if (project := project_named_by(name))}
    linked = LinkedMaps(paths, shipped_catalog(), projects)
    chains = [linked.chain(path) for path in paths]
    if as_json:
        for chain in chains:
            typer.echo(json.dumps(_record(chain) | {"fights": [asdict(fight) for fight in fights(chain[0])]}))
    else:
        for inspection in {inspection.path: inspection for chain in chains for inspection in chain}.values():
            _show(inspection)  # before the fights, which take a while
            _show_fights(fights(inspection))
    if not all(inspection.ok for chain in chains for inspection in chain):
        raise typer.Exit(1)


def _record(chain: list["Inspection"]) -> dict[str, object]:
    """The first map, with the problems of all that it leads to."""
    first = chain[0]
    return {
        "map": str(first.path),
        "ok": all(inspection.ok for inspection in chain),
        "width": len(first.rows[0]) if first.rows else 0,
        "height": len(first.rows),
        "grid": [row.translate(_GRID) for row in first.rows],
        "objects": [_object(thing) for thing in first.drawn],
        "problems": [
            {"level": problem.level, "message": problem.message}
            for inspection in chain
            for problem in inspection.problems
        ],
        "leads_to": [str(inspection.path.resolve()) for inspection in chain[1:]],
    }


def _object(thing: MapObject) -> dict[str, object]:
    weight = {"weight": thing.monster.weight} if thing.monster else {}
    return {"class": thing.fixture, "x": thing.square[0], "y": thing.square[1], **weight}


def _show(inspection: "Inspection") -> None:
    for problem in sorted(inspection.problems, key=lambda problem: problem.level):
        label = typer.style(f"{problem.level}:", "red" if problem.level == "error" else "yellow", bold=True)
        typer.echo(f"{label} {problem.message}")
    errors = sum(problem.level == "error" for problem in inspection.problems)
    counts = [_count(errors, "error"), _count(len(inspection.problems) - errors, "warning")]
    if inspection.rows:
        counts[:0] = [f"{len(inspection.rows[0])} × {len(inspection.rows)}", _count(len(inspection.drawn), "object")]
    verdict = "ready to play" if inspection.ok else "can't be played"
    typer.echo(f"{plain(str(inspection.path))}: {verdict} ({', '.join(counts)})")


def _show_fights(fights: list["FightRating"]) -> None:
    for fight in fights:
        won = "" if fight.win_rate is None else f" Won {round(fight.win_rate * fight.runs)} of {fight.runs}."
        won += f" A hero died in {fight.fatal_runs}." if fight.fatal_runs else ""
        typer.echo(plain(f"  {fight.rating:8}at {fight.square}: {fight.monsters}.{won} {fight.warning}").rstrip())


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
