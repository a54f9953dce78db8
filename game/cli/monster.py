"""`starvault monster`."""

from typing import Annotated

import typer

from game.cli.output import print_json, print_table
from game.content.catalog import shipped_catalog
from game.content.monsters import build_monster
from game.content.rulesets import load_ruleset
from game.rules.registry import DEFAULT

_LABELS = {
    "hp": "HP",
    "ac": "AC",
    "xp": "XP",
    "to_hit": "To-hit",
    "weight": "Weight (lb)",
    "dice": "Hit Dice",
    "die": "Damage die",
}


def command(
    what: Annotated[str, typer.Argument(metavar="WEIGHT|KIND", help="A weight in pounds, or a kind such as goblin.")],
    ac: Annotated[str | None, typer.Option(metavar="N", help="Its Armour Class, up to 20.")] = None,
    die: Annotated[str | None, typer.Option(metavar="N", help="The sides of its damage die.")] = None,
    rules: Annotated[str, typer.Option(help="The ruleset: d20 or 3d6.")] = DEFAULT,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the monster that a weight or a kind gives."""
    given = {"kind" if what[:1].isalpha() else "weight": what, "ac": ac, "die": die}
    monster = build_monster({key: value for key, value in given.items() if value is not None}, shipped_catalog())
    figures = load_ruleset(rules, shipped_catalog()).making.monster_figures(monster)
    if as_json:
        print_json(figures)
        return
    shown = {key: ("yes" if value else "no") if isinstance(value, bool) else value for key, value in figures.items()}
    print_table(
        f"{monster.name}. {monster.text}".strip(),
        ("", ""),
        ((_LABELS.get(key, key.title()), value) for key, value in shown.items()),
    )
