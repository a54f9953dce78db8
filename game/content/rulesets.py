"""A ruleset, joined to a catalog's content."""

from functools import lru_cache

from game.core.errors import InputError, unknown
from game.defs.catalog import Catalog
from game.engine.ecs.ruleset import Ruleset
from game.rules.registry import RULEBOOKS


def ruleset_ids() -> tuple[str, ...]:
    return tuple(RULEBOOKS)


def load_ruleset(name: str, catalog: Catalog) -> Ruleset:
    ruleset_id = name.strip().casefold()
    if ruleset_id not in RULEBOOKS:
        raise InputError(unknown("rules", name, RULEBOOKS))
    return _joined(ruleset_id, catalog)


@lru_cache(maxsize=16)
def _joined(ruleset_id: str, catalog: Catalog) -> Ruleset:
    return RULEBOOKS[ruleset_id](catalog)
