"""`starvault odds`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import print_json, print_table
from game.content.catalog import shipped_catalog
from game.content.encounters import read_encounter
from game.core.dice import Formula
from game.core.errors import InputError, blaming
from game.maps.files.finding import MAP_SUFFIXES, shipped_maps
from game.sim.duel_odds import duel_odds
from game.views.records import Forecast


def command(
    encounter: Annotated[Path, typer.Argument(metavar="ENCOUNTER", help="An encounter file.", readable=False)],
    spell: Annotated[str | None, typer.Option(metavar="ID", help="The hero uses this spell.")] = None,
    effort: Annotated[int, typer.Option(metavar="N", help="3d6: the hero trades N Attack for N damage.")] = 0,
    hero: Annotated[int, typer.Option(metavar="N", help="Which [[hero]] table.")] = 1,
    monster: Annotated[int, typer.Option(metavar="N", help="Which [[monster]] table.")] = 1,
    rules: Annotated[str | None, typer.Option(metavar="R", help="The ruleset: d20 or 3d6.")] = None,
    party: Annotated[str | None, typer.Option(metavar="FILE", help="A party file, or a ready-made party.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the exact odds of one attack by a hero on a monster, and the reverse."""
    if encounter.suffix.casefold() in MAP_SUFFIXES or (str(encounter) in shipped_maps() and not encounter.is_file()):
        raise InputError(f"{encounter}: this is a map. Give an encounter file, or rate its fights with `check`.")
    fight = read_encounter(encounter, shipped_catalog(), rules, party)
    with blaming(encounter):
        duel = duel_odds(fight, spell, effort, hero, monster)
    if as_json:
        print_json({"hero": _figures(duel.hero), "monster": _figures(duel.monster)})
        return
    labels = ("Attack", "Roll", "Against", "Damage", "Hit", "Mean damage", "Knockout", "Kills outright")
    rows = zip(labels, _column(duel.hero), _column(duel.monster), strict=True)
    print_table("One attack each way", ("", duel.hero_name, duel.monster_name), rows)


def _figures(forecast: Forecast) -> dict[str, float]:
    odds = forecast.odds
    return {"hit": float(odds.hit), "mean_damage": float(odds.mean_damage), "knockout": float(odds.knockout)}


def _column(forecast: Forecast) -> tuple[str, ...]:
    plan, odds = forecast.plan, forecast.odds
    chances = (
        f"{float(odds.hit):.2%}",
        f"{float(odds.mean_damage):.2f}",
        f"{float(odds.knockout):.2%}",
        f"{float(odds.kill):.2%}",
    )
    return plan.name, _words(plan.roll), _words(plan.against), str(plan.damage or "none"), *chances


def _words(formula: Formula | None) -> str:
    if formula is None:
        return "none"
    edge = {1: ", advantage", -1: ", disadvantage"}.get(formula.edge, "")
    return f"{formula.name} {formula}{edge}"
