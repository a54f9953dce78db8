"""A ruleset, loaded with its content from assets/<id>/."""

from functools import cache

from game.content.files import shipped
from game.content.monsters import bestiary
from game.content.toml_files import by_id, read_asset, read_toml
from game.content.traits import traits
from game.core.errors import InputError, unknown
from game.defs.catalog import Book
from game.defs.gear import Gear
from game.defs.spells import Spell
from game.engine.ecs.ruleset import Ruleset
from game.rules.registry import RULEBOOKS


def ruleset_ids() -> tuple[str, ...]:
    return tuple(RULEBOOKS)


def load_ruleset(name: str) -> Ruleset:
    ruleset_id = name.strip().casefold()
    if ruleset_id not in RULEBOOKS:
        raise InputError(unknown("rules", name, RULEBOOKS))
    return _loaded(ruleset_id)


@cache
def _loaded(ruleset_id: str) -> Ruleset:
    tables = {path.stem: read_toml(path) for path in sorted((shipped("assets") / ruleset_id).glob("*.toml"))}
    gear, spells = by_id(Gear, tables.pop("gear")), by_id(Spell, tables.pop("spells", {}))
    shared = bestiary(), traits(), read_asset("guises.toml")
    return RULEBOOKS[ruleset_id](Book(gear, spells, *shared, tables.pop("stand-ins", {}), tables))
