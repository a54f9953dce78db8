"""`starvault monster`."""

from pathlib import Path
from typing import Annotated

import typer

from game.ai.simple import SimpleBrain
from game.cli.output import print_json, print_table
from game.content.adventures.finding import catalog_around, lent_catalog
from game.content.encounters import Encounter
from game.content.monsters import build_monster
from game.content.parties import find_party
from game.content.rulesets import chosen_ruleset
from game.content.traits import trait_facts
from game.core.dice import Dice
from game.core.forms import as_id
from game.defs.adventures import MANIFEST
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
    adventure: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Whose monsters to know. Inside an adventure, that one's.")
    ] = None,
) -> None:
    """Show the monster that a weight or a kind gives."""
    catalog = lent_catalog(adventure) if adventure else catalog_around(Path(MANIFEST))
    is_a_kind = what[:1].isalpha() or as_id(what) in catalog.bestiary
    given = {"kind" if is_a_kind else "weight": what, "ac": ac, "die": die, "boss_dice": boss_dice}
    monster = build_monster({key: value for key, value in given.items() if value is not None}, catalog)
    lacks_the_default = rules == DEFAULT and catalog.adventure and DEFAULT not in catalog.adventure.rules
    ruleset = chosen_ruleset(None if lacks_the_default else rules, catalog)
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
