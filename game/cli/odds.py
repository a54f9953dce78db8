"""`starvault odds`."""

import re
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from game.cli.output import plain, print_json, print_table
from game.content.encounters import catalog_of_encounter, read_encounter
from game.core.dice import Formula
from game.core.errors import InputError, blaming
from game.core.forms import as_id
from game.defs.map_names import MAP_SUFFIXES
from game.maps.files.finding import shipped_maps
from game.sim.odds.duel_odds import Blow, Duel, Opening, duel_odds
from game.views.records import Forecast
from game.views.roll_words import response_name


def command(
    encounter: Annotated[Path, typer.Argument(metavar="ENCOUNTER", help="An encounter file.", readable=False)],
    weapon: Annotated[str | None, typer.Option(metavar="ID", help="The hero uses this one of their weapons.")] = None,
    spell: Annotated[str | None, typer.Option(metavar="ID", help="The hero uses this spell.")] = None,
    sneak: Annotated[
        bool, typer.Option("--sneak", help="A sneak attack: the target is engaged. 3d6: it is undefended.")
    ] = False,
    hidden: Annotated[bool, typer.Option("--hidden", help="D20: the hero attacks from hiding.")] = False,
    pool: Annotated[
        list[str] | None, typer.Option(metavar="N|POOL=N", help="D20: the hero adds pool dice, as in 2 or finesse=2.")
    ] = None,
    effort: Annotated[int, typer.Option(metavar="N", help="3d6: the hero trades N Attack for N damage.")] = 0,
    rolled: Annotated[bool, typer.Option("--rolled", help="3d6: the hero rolls for damage.")] = False,
    hero: Annotated[int, typer.Option(metavar="N", help="Which [[hero]] table.")] = 1,
    monster: Annotated[int, typer.Option(metavar="N", help="Which [[monster]] table.")] = 1,
    rules: Annotated[str | None, typer.Option(metavar="R", help="The ruleset: d20 or 3d6.")] = None,
    party: Annotated[str | None, typer.Option(metavar="FILE", help="A party file, or a ready-made party.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the exact odds of one attack by a hero on a monster, and the reverse."""
    if encounter.suffix.casefold() in MAP_SUFFIXES or (str(encounter) in shipped_maps() and not encounter.is_file()):
        raise InputError(f"{encounter}: this is a map. Give an encounter file, or rate its fights with `check`.")
    if weapon and spell:
        raise InputError("--weapon and --spell each say what the hero attacks with. Give one.")
    pools = _read_pools(pool or [])
    any_pool = pools.pop("", 0)
    dials = pools | {"effort": effort, "rolled": int(rolled)}
    blow = Blow(
        weapon=as_id(weapon or ""),
        spell=as_id(spell or ""),
        opening=Opening.HIDDEN if hidden else Opening.SNEAK if sneak else Opening.NONE,
        dials=tuple((name, value) for name, value in dials.items() if value),
        pool_dice=any_pool,
    )
    fight = read_encounter(encounter, catalog_of_encounter(encounter), rules, party)
    with blaming(encounter):
        duel = duel_odds(fight, blow, hero, monster)
    print_json(_record(duel)) if as_json else _show(duel)


def _read_pools(texts: list[str]) -> Counter[str]:
    """Dice by the name of their pool, which is empty for any."""
    dice: Counter[str] = Counter()
    for text in texts:
        for part in text.split(","):
            match = re.fullmatch(r"(?:([^=]+)=)?\s*([0-9]{1,3})\s*", part)
            if not match or as_id(match[1] or "") in ("effort", "rolled", "stretch", "shrink"):
                raise InputError(f'can\'t read --pool "{text}". Give a number of dice, or a pool too: finesse=2.')
            dice[as_id(match[1] or "")] += int(match[2])
    return dice


def _record(duel: Duel) -> dict[str, object]:
    return {
        "hero": _figures(duel.hero),
        "monster": _figures(duel.monster),
        "sneak_attack": _figures(duel.sneak_attack) if duel.sneak_attack else None,
        "others": [{"attacker": one.attacker, "attack": one.label, **_figures(one.forecast)} for one in duel.others],
    }


def _figures(forecast: Forecast) -> dict[str, float]:
    odds = forecast.odds
    return {"hit": float(odds.hit), "mean_damage": float(odds.mean_damage), "knockout": float(odds.knockout)}


def _show(duel: Duel) -> None:
    columns = [(duel.hero_name, duel.hero), (duel.monster_name, duel.monster)]
    if duel.sneak_attack:
        columns.insert(1, (f"{duel.hero_name}, sneak attack", duel.sneak_attack))
    labels = ("Attack", "Roll", "Against", "Damage", "Hit", "Mean damage", "Knockout", "Kills outright")
    rows = zip(labels, *(_column(forecast) for _, forecast in columns), strict=True)
    print_table("One attack each way", ("", *(name for name, _ in columns)), rows)
    notes = list(duel.hero.plan.notes)
    if duel.sneak_attack:
        notes.append("It is a sneak attack whenever a friend is next to the target, or the target is unaware.")
    if notes:
        typer.echo(plain("\n".join(notes)) + "\n")
    if duel.others:
        others = ((one.attacker, one.label, *_column(one.forecast)[3:7]) for one in duel.others)
        print_table("What else each could do", ("", "Attack", *labels[3:7]), others)


def _column(forecast: Forecast) -> tuple[str, ...]:
    plan, odds = forecast.plan, forecast.odds
    chances = (
        f"{float(odds.hit):.2%}",
        f"{float(odds.mean_damage):.2f}",
        f"{float(odds.knockout):.2%}",
        f"{float(odds.kill):.2%}",
    )
    damage = ", ".join([str(plan.damage or "none"), *map(response_name, plan.responses)])
    return plan.name, _words(plan.roll), _words(plan.against), damage, *chances


def _words(formula: Formula | None) -> str:
    if formula is None:
        return "none"
    edge = {1: ", advantage", -1: ", disadvantage"}.get(formula.edge, "")
    return f"{formula.name} {formula}{edge}"
