"""A ruleset, joined to a catalog's content."""

from functools import lru_cache

from game.core.errors import InputError, unknown
from game.defs.catalog import Catalog
from game.engine.ecs.ruleset import Ruleset
from game.rules.registry import DEFAULT, RULEBOOKS


def ruleset_ids() -> tuple[str, ...]:
    return tuple(RULEBOOKS)


def load_ruleset(name: str, catalog: Catalog) -> Ruleset:
    ruleset_id = name.strip().casefold()
    if ruleset_id not in RULEBOOKS:
        raise InputError(unknown("rules", name, RULEBOOKS))
    return _joined(ruleset_id, catalog)


def chosen_ruleset(name: str | None, catalog: Catalog) -> Ruleset:
    """The one that a user asked to play under or, with none, the usual one for this content."""
    adventure = catalog.adventure
    ruleset = load_ruleset((adventure.rules[0] if adventure else DEFAULT) if name is None else name, catalog)
    if adventure and ruleset.id not in adventure.rules:
        only = " and ".join(adventure.rules)
        raise InputError(f'"{adventure.title}" is only for the {only} rules, not {ruleset.id}. Leave the rules out.')
    return ruleset


@lru_cache(maxsize=16)
def _joined(ruleset_id: str, catalog: Catalog) -> Ruleset:
    return RULEBOOKS[ruleset_id](catalog)
