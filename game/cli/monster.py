"""`starvault monster`."""

from typing import Annotated

import typer

from game.ai.simple import SimpleBrain
from game.cli.output import print_json, print_table
from game.content.catalog import shipped_catalog
from game.content.encounters import Encounter
from game.content.monsters import build_monster
from game.content.parties import find_party
from game.content.rulesets import load_ruleset
from game.content.traits import trait_facts
from game.core.dice import Dice
from game.defs.behaviours import role_of
from game.defs.monsters import Monster
from game.engine.ecs.ruleset import Ruleset
from game.rules.registry import DEFAULT
from game.session.encounter import Stage, set_stage

_LABELS = {
    "hp": "HP",
    "ac": "AC",
    "xp": "XP",
    "to_hit": "To-hit",
    "weight": "Weight (lb)",
    "dice": "Hit Dice",
    "die": "Damage die",
    "boss_dice": "Boss dice",
    "caster_level": "Caster level",
}


def command(
    what: Annotated[str, typer.Argument(metavar="WEIGHT|KIND", help="A weight in pounds, or a kind such as goblin.")],
    ac: Annotated[str | None, typer.Option(metavar="N", help="Its Armour Class, up to 20.")] = None,
    die: Annotated[str | None, typer.Option(metavar="N", help="The sides of its damage die.")] = None,
    boss_dice: Annotated[str | None, typer.Option(metavar="N", help="Its extra Hit Dice, as a boss.")] = None,
    rules: Annotated[str, typer.Option(help="The ruleset: d20 or 3d6.")] = DEFAULT,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show the monster that a weight or a kind gives."""
    given = {"kind" if what[:1].isalpha() else "weight": what, "ac": ac, "die": die, "boss_dice": boss_dice}
    catalog = shipped_catalog()
    monster = build_monster({key: value for key, value in given.items() if value is not None}, catalog)
    ruleset = load_ruleset(rules, catalog)
    figures = ruleset.making.monster_figures(monster) | {
        "boss_dice": monster.boss_dice,
        "caster_level": monster.caster_level,
    }
    behaviour = monster.behaviour or catalog.defaults.behaviours[role_of(monster)]
    traits, spells = trait_facts(monster, catalog), _spells(monster, ruleset)
    if as_json:
        listed = [{"name": trait.name, "text": trait.tip} for trait in traits]
        print_json(figures | {"behaviour": behaviour, "traits": listed, "spells": list(spells)})
        return
    rows: list[tuple[str, object]] = [
        (_LABELS.get(key, key.title()), ("yes" if value else "no") if isinstance(value, bool) else value)
        for key, value in figures.items()
        if value or key not in ("boss_dice", "caster_level")
    ]
    if spells:
        rows.append(("Spells", ", ".join(spells.values())))
    rows.append(("Behaviour", f"{behaviour.capitalize()}. {catalog.behaviour_of(monster).text}"))
    rows += [(trait.name, trait.tip) for trait in traits]
    print_table(f"{monster.name}. {monster.text}".strip(), ("", ""), rows)


def _spells(monster: Monster, rules: Ruleset) -> dict[str, str]:
    """The names of those that it has in play, by id. Under 3d6 they are weapons."""
    stage = Stage(Encounter(rules.catalog, rules.id, find_party(None, rules), ((monster, 1),)))
    with set_stage(stage, SimpleBrain(), Dice(0)) as world:
        caster = next(one for one in world.creatures.values() if one.mind)
        learnt = {weapon.id: weapon.name for weapon in world.rules.contests.weapons(caster)[1:]}
        known = world.rules.spells_of(world, caster)
        return learnt | {spell.id: spell.name for spell in known if spell.level <= monster.caster_level}
